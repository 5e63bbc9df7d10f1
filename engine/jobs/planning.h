#pragma once

#include "data/dataset.h"
#include "store/runs.h"

namespace rl {

struct RunRequest {
    QString model;
    SettingTexts settings;
    int seed = 1;
    /// The dataset's default if empty.
    QString splitMethod;
    int splitSeed = 0;
    /// Made from the model and the settings that were changed, if empty.
    QString name;
};

/// Checks a request against the model and the dataset, and returns the run without storing it.
/// Throws UsageError or Error that names what to change.
Run planRun(const Project& project, const Dataset& dataset, const RunRequest& request);

/// One request for each model, seed and combination of values: "layers" → "1,2,3". `base.seed` is the first seed.
/// A setting that only some of the models have applies to those.
std::vector<RunRequest> expandSweep(const QStringList& models, const RunRequest& base, int seeds);

/// Liu & Singh's ten networks: GRU, LSTM, and BiGRU with and without attention at one to four layers.
std::vector<RunRequest> tenArchitectures(const RunRequest& base, int seeds);

/// The request that repeats a run.
RunRequest requestOf(const Run& run);

} // namespace rl
