#include "api/runs.h"

#include "api/importing.h"
#include "data/classes.h"
#include "data/splits.h"
#include "evaluation/outside_predictions.h"
#include "training/machine.h"

namespace rl {

std::vector<Run> queueRuns(const Project& project, const Dataset& dataset, std::span<const RunRequest> requests) {
    std::vector<Run> runs = planRuns(project, dataset, requests);
    for (const Run& run : runs)
        requireFittingMachine(run, dataset);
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
