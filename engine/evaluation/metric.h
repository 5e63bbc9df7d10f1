#pragma once

#include "models/registry.h"

namespace rl {

/// A score that runs can be ranked by.
struct Metric {
    QString key;
    QString label;
    QString help;
    /// Shown as a percentage, and its differences in points.
    bool isShare = true;
    bool lowerIsBetter = false;

    QString text(double value) const;
    /// With its sign.
    QString differenceText(double difference) const;
};

/// Those of a task's leaderboard, the default first.
const std::vector<Metric>& metricsOf(Task task);
/// The default for an empty key. Throws UsageError that lists the task's.
const Metric& findMetric(Task task, const QString& key);

/// What a model of the task is first held against: the answer that takes no learning, and the simple model.
struct Yardsticks {
    QString trivialKey; ///< in a run's result
    QString trivialLabel;
    QString simpleModel;
};

Yardsticks yardsticksOf(Task task);

} // namespace rl
