#pragma once

#include "models/registry.h"
#include "store/runs.h"

namespace rl {

struct RunRequest {
    QString model;
    SettingTexts settings;
    int seed = 1;
    /// defaultSplit() if empty.
    QString splitMethod;
    int splitSeed = 0;
    /// Made from the model and the settings that were changed, if empty.
    QString name;
    /// 0 leaves it to the machine.
    int threads = 0;
};

/// The file's own column, or else the split that suits the task.
QString defaultSplit(const Dataset& dataset, Task task);

/// Checks a request against the model and the dataset, and returns the run without storing it.
/// Throws UsageError or Error that names what to change.
Run planRun(const Project& project, const Dataset& dataset, const RunRequest& request);

/// The same for a sweep, whose runs share the cores.
std::vector<Run> planRuns(const Project& project, const Dataset& dataset, std::span<const RunRequest> requests);

/// One request for each model, seed and combination of values: "layers" → "1,2,3". `base.seed` is the first seed.
/// A setting that only some of the models have applies to those.
std::vector<RunRequest> expandSweep(const QStringList& models, const RunRequest& base, int seeds);

/// The request that repeats a run.
RunRequest requestOf(const Run& run);

} // namespace rl
