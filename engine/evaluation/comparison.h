#pragma once

#include "core/progress.h"
#include "data/field.h"
#include "evaluation/predictions.h"
#include "metrics/bootstrap.h"

namespace rl {

enum class Metric { Accuracy, MacroF1 };
QString keyOf(Metric metric);
QString labelOf(Metric metric);

enum class Verdict { Reference, Better, Worse, Unclear };
QString labelOf(Verdict verdict);

struct CompareOptions {
    Part part = Part::Valid;
    Metric metric = Metric::Accuracy;
    /// Treats runs that differ only in their seed as one entry.
    bool groupSeeds = true;
    /// Differences are taken to this run's entry; to the best entry if it is none of the runs.
    RunId reference{};
};

struct Spread {
    double mean = 0;
    double deviation = 0; ///< between seeds
};

/// One line of a leaderboard: a configuration and its seeds.
struct Entry {
    std::vector<Run> runs;
    std::vector<ScoredRows> scored; ///< by run, on the comparison's rows
    Spread accuracy, macroF1, rmse;
    double seconds = 0;
    Interval difference;
    Verdict verdict = Verdict::Reference;

    const Run& first() const { return runs.front(); }
    const Spread& score(Metric metric) const { return metric == Metric::Accuracy ? accuracy : macroF1; }
};

struct Comparison {
    Dataset dataset;
    ClassScheme classes;
    CompareOptions options;
    std::vector<Entry> entries; ///< best first
    std::size_t reference = 0;
    /// Always answering training's commonest class.
    Confusion majority;
    /// The settings in which the entries differ.
    QStringList differingSettings;
    /// What a careful reader would want pointed out.
    QStringList findings;

    /// The rows that every run scored.
    const std::vector<Row>& rows() const { return entries.front().scored.front().rows; }
};

/// Throws Error, saying why, unless the runs are finished and share a dataset, split and classes.
Comparison compareRuns(const Project& project, std::vector<Run> runs, const CompareOptions& options,
                       const Progress& progress = {});

/// Finished runs that can be ranked together.
struct Board {
    QString title;
    std::vector<Run> runs;
};
/// A taste cluster has a board of its own, which also holds the shared models. The newest run's board comes first.
std::vector<Board> boardsOf(std::span<const Run> runs, DatasetId dataset);

/// The accuracy of each entry on one group of rows.
struct Slice {
    QString name;
    std::vector<Row> rows;
    std::vector<double> accuracies; ///< by entry
};
/// At most `limit` groups, the largest if there are more.
std::vector<Slice> sliceBy(const Project& project, const Comparison& comparison, const Field& field, std::size_t limit);

} // namespace rl
