#pragma once

#include "core/progress.h"
#include "data/field.h"
#include "evaluation/predictions.h"
#include "metrics/bootstrap.h"

namespace rl {

enum class Verdict { Reference, Better, Worse, Unclear };
QString labelOf(Verdict verdict);
Verdict verdictOn(const Interval& difference, const Metric& metric);

struct CompareOptions {
    Part part = Part::Valid;
    /// The task's default if empty.
    QString metric;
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
    std::vector<ScoredRows> scored;   ///< by run, on the comparison's rows
    std::map<QString, Spread> scores; ///< by metric
    double seconds = 0;
    Interval difference;
    Verdict verdict = Verdict::Reference;

    const Run& first() const { return runs.front(); }
};

struct Comparison {
    Dataset dataset;
    Task task;
    /// Only for sentiment.
    std::shared_ptr<const ClassScheme> classes;
    CompareOptions options;
    Metric metric;
    std::vector<Entry> entries; ///< best first
    std::size_t reference = 0;
    /// By metric, the scores of the answer that takes no learning.
    QJsonObject trivial;
    /// The settings in which the entries differ.
    QStringList differingSettings;
    /// What a careful reader would want pointed out.
    QStringList findings;

    /// The rows that every run scored.
    const std::vector<Row>& rows() const { return entries.front().scored.front().rows; }
};

/// Throws Error, saying why, unless the runs are finished and share a task, dataset, split and classes.
Comparison compareRuns(const Project& project, std::vector<Run> runs, const CompareOptions& options,
                       const Progress& progress = {});

/// Finished runs that can be ranked together.
struct Board {
    QString title;
    Task task;
    std::vector<Run> runs;
};
/// A taste cluster has a board of its own, which also holds the shared models. The newest run's board comes first.
std::vector<Board> boardsOf(std::span<const Run> runs, DatasetId dataset);

/// The score of each entry on one group of rows.
struct Slice {
    QString name;
    std::vector<Row> rows;
    std::vector<double> scores; ///< by entry
};
/// At most `limit` groups, the largest if there are more.
std::vector<Slice> sliceBy(const Project& project, const Comparison& comparison, const Field& field, std::size_t limit);

} // namespace rl
