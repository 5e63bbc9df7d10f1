#pragma once

#include "core/progress.h"
#include "store/runs.h"

namespace rl {

/// The model name of runs that hold another program's predictions.
inline const QString kOutsideModel = "outside";

/// Stores a table of predictions as a finished run. `run` gives the dataset, split, name and `classes`.
/// The table has `prediction` or `probabilities`, and either a `row` column (from 1) or one line per row of the
/// dataset.
Run importPredictions(const Project& project, Run run, const QString& path, const Progress& progress = {});

} // namespace rl
