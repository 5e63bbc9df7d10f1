#pragma once

#include "core/progress.h"
#include "store/runs.h"

namespace rl {

/// Trains queued runs in order until none is left or `progress` is stopped. A run that fails does not hold up the
/// others. `onRun` is called as each starts and ends. Throws Error if another process is working on the queue.
/// Given the path of reviewlens-cli, it trains as many side by side as there are cores and memory for.
void workThroughQueue(const Project& project, const Progress& progress, const std::function<void(const Run&)>& onRun,
                      const QString& program = {});
bool isQueueBeingWorked(const Project& project);

} // namespace rl
