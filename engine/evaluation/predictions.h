#pragma once

#include "data/classes.h"
#include "metrics/classification.h"
#include "store/runs.h"

namespace rl {

/// A model's answers on some rows, in rising order of row.
struct ScoredRows {
    std::vector<Row> rows;
    std::vector<int> truth;
    Matrix probabilities;

    Confusion confusion() const { return {static_cast<int>(probabilities.columns), truth, decide(probabilities)}; }
    /// Only those of `wanted` (rising) that are here.
    ScoredRows restrictedTo(std::span<const Row> wanted) const;
};

/// What a finished run predicted for its held-out rows.
using Predictions = std::map<Part, ScoredRows>;

QByteArray toBytes(const Predictions& predictions);
/// Empty if the run has not finished.
Predictions loadPredictions(const Project& project, RunId id, const ClassScheme& classes);

/// accuracy, macro_f1 and, for ordered classes, rmse. Empty for no rows.
QJsonObject metricsOf(const Confusion& confusion, const ClassScheme& classes);
/// The result of always answering `label`.
Confusion constantGuess(const ScoredRows& scored, int label);
/// The part of a run's result that follows from its predictions. `majority` is training's commonest class.
QJsonObject resultOf(const Predictions& predictions, const ClassScheme& classes, int majority);

} // namespace rl
