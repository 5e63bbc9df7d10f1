#include "evaluation/comparison.h"

#include "evaluation/findings.h"
#include "metrics/statistics.h"
#include "store/datasets.h"

#include <set>

namespace rl {

namespace {

void requireComparable(const std::vector<Run>& runs) {
    if (runs.empty())
        throw UsageError(Tr::tr("There are no finished runs to compare. Train one first."));
    const Run& first = runs.front();
    for (const Run& run : runs) {
        if (run.status != RunStatus::Finished)
            throw Error(Tr::tr("Run %1 has not finished, so it has no scores. Resume it first."), run.id);
        const QString why = run.dataset != first.dataset ? Tr::tr("they were trained on different datasets")
                            : taskOf(run.model) != taskOf(first.model) ? Tr::tr("they answer different questions")
                            : run.settings.integer("sampled_evaluation") != first.settings.integer("sampled_evaluation")
                                ? Tr::tr("they rank different numbers of items")
                            : run.splitMethod != first.splitMethod || run.splitSeed != first.splitSeed
                                ? Tr::tr("they use different splits, so each was scored on other rows")
                            : run.settings.text("classes") != first.settings.text("classes")
                                ? Tr::tr("they predict different classes")
                                : QString();
        if (!why.isEmpty())
            throw Error(
                Tr::tr("Runs %1 and %2 cannot be ranked together: %3. Train one of them again to match the other."),
                first.id, run.id, why);
    }
}

bool areSeedsOfOne(const Run& a, const Run& b) {
    return a.model == b.model && a.settings == b.settings && (a.progress.step > 0 || a.name == b.name);
}

/// Groups runs into entries, each with its predictions on the rows that all of them scored.
std::vector<Entry> gather(const Project& project, const std::vector<Run>& runs, Comparison& comparison) {
    std::vector<Entry> entries;
    std::optional<std::vector<Row>> common;
    for (const Run& run : runs) {
        ScoredRows scored = loadPredictions(project, run.id, comparison.classes.get())[comparison.options.part];
        if (scored.rows.empty()) {
            comparison.findings << fill(Tr::tr("%1 is left out: it has no predictions for these rows."), run.name);
            continue;
        }
        common = common ? scored.restrictedTo(*common).rows : scored.rows;
        auto entry = std::ranges::find_if(entries, [&](const Entry& other) {
            return comparison.options.groupSeeds && areSeedsOfOne(other.first(), run);
        });
        if (entry == entries.end())
            entry = entries.insert(entry, Entry());
        // The same seed gives the same run, and a copy is no further evidence.
        if (run.progress.step > 0 && std::ranges::count(entry->runs, run.seed, &Run::seed) > 0)
            continue;
        entry->runs.push_back(run);
        entry->scored.push_back(std::move(scored));
    }
    if (!common || common->empty())
        throw Error(Tr::tr("These runs have no scored rows in common here. Compare them on the other held-out rows, or "
                           "choose other runs."));
    for (Entry& entry : entries)
        for (ScoredRows& scored : entry.scored)
            scored = scored.restrictedTo(*common);
    return entries;
}

void summarise(Entry& entry, const Comparison& comparison) {
    for (const Metric& metric : metricsOf(comparison.task)) {
        std::vector<double> values;
        for (const ScoredRows& scored : entry.scored)
            values.push_back(scored.statistic(metric.key, comparison.classes.get())({}));
        entry.scores[metric.key] = {mean(values), std::sqrt(variance(values))};
    }
    for (const Run& run : entry.runs)
        entry.seconds += run.progress.seconds / static_cast<double>(entry.runs.size());
}

QStringList differingSettings(const std::vector<Entry>& entries) {
    std::map<QString, std::set<QString>> values;
    for (const Entry& entry : entries)
        for (const QString& key : entry.first().settings.json().keys())
            values[key].insert(settingText(entry.first().settings.json()[key]));
    QStringList keys;
    for (const auto& [key, distinct] : values)
        if (distinct.size() > 1)
            keys << key;
    return keys;
}

} // namespace

QString labelOf(Verdict verdict) {
    return QStringList{Tr::tr("reference"), Tr::tr("better"), Tr::tr("worse"),
                       Tr::tr("no clear difference")}[static_cast<int>(verdict)];
}

Verdict verdictOn(const Interval& difference, const Metric& metric) {
    if (difference.low <= 0 && difference.high >= 0)
        return Verdict::Unclear;
    return (difference.estimate < 0) == metric.lowerIsBetter ? Verdict::Better : Verdict::Worse;
}

Comparison compareRuns(const Project& project, std::vector<Run> runs, const CompareOptions& options,
                       const Progress& progress) {
    requireComparable(runs);
    const Dataset dataset = loadDataset(project, runs.front().dataset);
    const Task task = taskOf(runs.front().model);
    const auto classes = task == Task::Sentiment
                             ? std::make_shared<ClassScheme>(dataset, runs.front().settings.text("classes"))
                             : nullptr;
    Comparison comparison{dataset, task, classes, options, findMetric(task, options.metric)};
    const Metric& metric = comparison.metric;
    if (classes && !classes->ordered() && metric.key == "rmse")
        throw UsageError(Tr::tr("These classes have no order, so they have no RMSE. Rank by accuracy or macro_f1."));
    std::vector<Entry>& entries = comparison.entries = gather(project, runs, comparison);
    for (Entry& entry : entries)
        summarise(entry, comparison);
    std::ranges::stable_sort(entries, {}, [&](const Entry& entry) {
        return entry.scores.at(metric.key).mean * (metric.lowerIsBetter ? 1 : -1);
    });

    const ScoredRows& rows = entries.front().scored.front();
    const PairedBootstrap bootstrap(rows.rows.size());
    std::vector<std::vector<PairedBootstrap::Scores>> scores(entries.size());
    for (std::size_t index = 0; index < entries.size(); ++index) {
        progress.report(Tr::tr("Comparing runs"), static_cast<double>(index) / static_cast<double>(entries.size()));
        for (const ScoredRows& scored : entries[index].scored)
            scores[index].push_back(bootstrap.score(scored.statistic(metric.key, classes.get())));
        if (std::ranges::count(entries[index].runs, options.reference, &Run::id) > 0)
            comparison.reference = index;
    }
    for (std::size_t index = 0; index < entries.size(); ++index) {
        if (index == comparison.reference)
            continue;
        Entry& entry = entries[index];
        entry.difference = PairedBootstrap::difference(scores[index], scores[comparison.reference],
                                                       static_cast<int>(entries.size()) - 1);
        entry.verdict = verdictOn(entry.difference, metric);
    }

    std::optional<PairedBootstrap::Scores> majority;
    const QJsonObject& result = entries.front().first().result;
    comparison.trivial = result[yardsticksOf(task).trivialKey][keyOf(options.part)].toObject();
    if (classes) { // a taste cluster leaves only some of a run's rows
        const ScoredRows constant =
            constantGuess(rows, std::clamp(result["majority_class"].toInt(), 0, classes->size() - 1));
        comparison.trivial = metricsOf(constant.confusion(), *classes);
        majority = bootstrap.score(constant.statistic(metric.key, classes.get()));
    }
    comparison.differingSettings = differingSettings(entries);
    comparison.findings += findingsOf(project, comparison, scores, majority);
    return comparison;
}

std::vector<Board> boardsOf(std::span<const Run> runs, DatasetId dataset) {
    const auto titleOf = [](const Run& run, const Run& clusterOf) {
        const Task task = taskOf(run.model);
        QString title =
            fill(Tr::tr("%1 · split: %2"), task == Task::Sentiment ? run.settings.text("classes") : labelOf(task),
                 splitLabel(run.splitMethod).toLower());
        if (const int sampled = run.settings.integer("sampled_evaluation"))
            title += fill(Tr::tr(" · among %1 sampled items"), sampled);
        if (run.splitSeed != 0)
            title += fill(Tr::tr(", seed %1"), run.splitSeed);
        if (const QString user = clusterOf.settings.text("cluster_user"); !user.isEmpty())
            title += fill(Tr::tr(" · cluster of %1 (%2)"), user, clusterOf.settings.integer("cluster_reviews"));
        return title;
    };
    std::vector<Run> finished;
    std::ranges::copy_if(runs, std::back_inserter(finished),
                         [&](const Run& run) { return run.dataset == dataset && run.status == RunStatus::Finished; });
    std::vector<Board> boards;
    for (auto founder = finished.rbegin(); founder != finished.rend(); ++founder) {
        Board board{titleOf(*founder, *founder), taskOf(founder->model)};
        if (std::ranges::count(boards, board.title, &Board::title) > 0)
            continue;
        std::ranges::copy_if(finished, std::back_inserter(board.runs), [&](const Run& run) {
            return titleOf(run, run.settings.text("cluster_user").isEmpty() ? *founder : run) == board.title;
        });
        boards.push_back(std::move(board));
    }
    return boards;
}

std::vector<Slice> sliceBy(const Project& project, const Comparison& comparison, const Field& field,
                           std::size_t limit) {
    const std::vector<Review> reviews = loadReviews(project, comparison.dataset.id, comparison.rows());
    std::map<Group, std::vector<Row>> groups;
    for (std::size_t index = 0; index < reviews.size(); ++index)
        groups[groupOf(reviews[index], field)].push_back(comparison.rows()[index]);
    const Items items = field.kind == Field::Kind::Item ? loadItems(project, comparison.dataset.id) : Items();
    std::vector<Slice> slices;
    for (auto& [group, rows] : groups)
        slices.push_back({itemName(items, group.name.toStdString()), std::move(rows)});
    if (slices.size() > limit) {
        std::ranges::stable_sort(slices, std::greater(), [](const Slice& slice) { return slice.rows.size(); });
        slices.resize(limit);
    }
    for (Slice& slice : slices)
        for (const Entry& entry : comparison.entries) {
            std::vector<double> scores;
            for (const ScoredRows& scored : entry.scored)
                scores.push_back(
                    scored.restrictedTo(slice.rows).statistic(comparison.metric.key, comparison.classes.get())({}));
            slice.scores.push_back(mean(scores));
        }
    return slices;
}

} // namespace rl
