#pragma once

#include "data/classes.h"
#include "evaluation/metric.h"
#include "metrics/bootstrap.h"
#include "metrics/classification.h"
#include "store/runs.h"

namespace rl {

/// A model's answers on some rows, in rising order of row.
struct ScoredRows {
    std::vector<Row> rows;
    /// A classifier's.
    std::vector<int> truth;
    Matrix probabilities;
    /// Any other model's: each row's error, or the rank of its true item.
    std::vector<float> measures;

    Confusion confusion() const { return {static_cast<int>(probabilities.columns), truth, decide(probabilities)}; }
    /// `classes` is null unless a classifier answered.
    PairedBootstrap::Statistic statistic(const QString& metric, const ClassScheme* classes) const;
    /// Only those of `wanted` (rising) that are here.
    ScoredRows restrictedTo(std::span<const Row> wanted) const;
};

/// What a finished run predicted for its held-out rows.
using Predictions = std::map<Part, ScoredRows>;

QByteArray toBytes(const Predictions& predictions);
/// Empty if the run has not finished. `classes` is null unless it is a classifier's.
Predictions loadPredictions(const Project& project, RunId id, const ClassScheme* classes);

/// Of the measures. Empty for no rows.
QJsonObject rowMetrics(const ScoredRows& scored, const QStringList& keys);

/// accuracy, macro_f1 and, for ordered classes, rmse. Empty for no rows.
QJsonObject metricsOf(const Confusion& confusion, const ClassScheme& classes);
/// The same rows, all answered with `label`.
ScoredRows constantGuess(const ScoredRows& scored, int label);
/// The part of a run's result that follows from its predictions. `majority` is training's commonest class.
QJsonObject resultOf(const Predictions& predictions, const ClassScheme& classes, int majority);

} // namespace rl
