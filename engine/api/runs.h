#pragma once

#include "jobs/planning.h"
#include "jobs/queue_worker.h"
#include "training/driver.h"

namespace rl {

/// Checks every request against this machine too, then queues them all.
std::vector<Run> queueRuns(const Project& project, const Dataset& dataset, std::span<const RunRequest> requests);

/// Queues and trains one run. One that fails before its first step is removed again, since bad input changes nothing.
Run trainNewRun(const Project& project, const Dataset& dataset, const RunRequest& request,
                const Progress& progress = {});

/// Stores another program's predictions as a run. Of the request's settings only `classes` counts.
Run addOutsideRun(const Project& project, const Dataset& dataset, const RunRequest& request, const QString& path,
                  const Progress& progress = {});

} // namespace rl
