#include "api/runs.h"

#include "api/importing.h"
#include "core/platform.h"
#include "data/classes.h"
#include "data/splits.h"
#include "evaluation/outside_predictions.h"
#include "jobs/run_queue.h"

namespace rl {

std::vector<Run> queueRuns(const Project& project, const Dataset& dataset, std::span<const RunRequest> requests) {
    std::vector<Run> runs;
    for (const RunRequest& request : requests)
        runs.push_back(planRun(project, dataset, request));
    return addRuns(project, std::move(runs));
}

Run trainNewRun(const Project& project, const Dataset& dataset, const RunRequest& request, const Progress& progress) {
    Run run = planRun(project, dataset, request);
    run.status = RunStatus::Stopped; // not queued, or a process that works through the queue could take it first
    const RunId id = addRuns(project, {run}).front().id;
    try {
        return trainRun(project, id, progress);
    } catch (const Error&) {
        if (loadRun(project, id).progress.step == 0)
            deleteRun(project, id);
        throw;
    }
}

void workThroughQueue(const Project& project, const Progress& progress, const std::function<void(const Run&)>& onRun) {
    const platform::FileLock lock(project.lockPath("queue", 0));
    if (!lock.acquired())
        throw Error(Tr::tr("Another process is working through this project's queue, and will train these runs too."));
    while (!progress.stop.stop_requested()) {
        const std::optional<RunId> id = nextQueuedRun(project);
        if (!id)
            break;
        onRun(loadRun(project, *id));
        try {
            trainRun(project, *id, progress);
        } catch (const std::exception&) {
            // A run records its own failure. If it could not, going on would meet the same run again.
            if (nextQueuedRun(project) == id)
                throw;
        }
        onRun(loadRun(project, *id));
    }
}

bool isQueueBeingWorked(const Project& project) {
    return platform::FileLock::isHeld(project.lockPath("queue", 0));
}

Run addOutsideRun(const Project& project, const Dataset& dataset, const RunRequest& request, const QString& path,
                  const Progress& progress) {
    return importPredictions(
        project,
        {.dataset = dataset.id,
         .splitMethod = request.splitMethod.isEmpty() ? splitMethods(dataset).first() : request.splitMethod,
         .splitSeed = request.splitSeed,
         .name = request.name.isEmpty() ? datasetNameFor(path) : request.name,
         .seed = request.seed,
         .settings = Settings({{"classes", request.settings.value("classes", ClassScheme::defaultKind(dataset))}})},
        path, progress);
}

} // namespace rl
