#pragma once

#include "jobs/planning.h"
#include "training/driver.h"

namespace rl {

/// Checks every request, then queues them all.
std::vector<Run> queueRuns(const Project& project, const Dataset& dataset, std::span<const RunRequest> requests);

/// Queues and trains one run. One that fails before its first step is removed again, since bad input changes nothing.
Run trainNewRun(const Project& project, const Dataset& dataset, const RunRequest& request,
                const Progress& progress = {});

/// Trains queued runs in order until none is left or `progress` is stopped. A run that fails does not hold up the
/// others. `onRun` is called as each starts and ends. Throws Error if another process is working on the queue.
void workThroughQueue(const Project& project, const Progress& progress, const std::function<void(const Run&)>& onRun);
bool isQueueBeingWorked(const Project& project);

/// Stores another program's predictions as a run. Of the request's settings only `classes` counts.
Run addOutsideRun(const Project& project, const Dataset& dataset, const RunRequest& request, const QString& path,
                  const Progress& progress = {});

} // namespace rl
