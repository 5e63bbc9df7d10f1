#include "evaluation/findings.h"

#include "core/format.h"

namespace rl {

namespace {

/// Whether the validation loss ended well above its lowest.
bool overfitted(const Project& project, const Run& run) {
    constexpr double kRise = 1.2;
    double lowest = INFINITY, last = 0;
    for (const Point& point : loadPoints(project, run.id, -1, series::kValid + "loss"))
        lowest = std::min(lowest, last = point.value);
    return run.settings.has("epochs") && last > kRise * lowest;
}

} // namespace

QStringList findingsOf(const Project& project, const Comparison& comparison,
                       std::span<const std::vector<PairedBootstrap::Scores>> scores,
                       const std::optional<PairedBootstrap::Scores>& majority) {
    const std::vector<Entry>& entries = comparison.entries;
    const QString simple = yardsticksOf(comparison.task).simpleModel;
    const auto isBaseline = [&](const Entry& entry) { return entry.first().model == simple; };
    const auto baseline = static_cast<std::size_t>(std::ranges::find_if(entries, isBaseline) - entries.begin());
    QStringList trivial, behindBaseline, single, overfit;
    int repeats = 0;
    for (std::size_t index = 0; index < entries.size(); ++index) {
        const Entry& entry = entries[index];
        const auto beats = [&](std::span<const PairedBootstrap::Scores> rival) {
            return verdictOn(PairedBootstrap::difference(scores[index], rival, static_cast<int>(entries.size()) - 1),
                             comparison.metric) == Verdict::Better;
        };
        if (majority && !beats({&*majority, 1}))
            trivial << entry.first().name;
        else if (baseline < entries.size() && !isBaseline(entry) && !beats(scores[baseline]))
            behindBaseline << entry.first().name;
        if (entry.runs.size() == 1 && entry.first().settings.has("epochs"))
            single << entry.first().name;
        if (overfitted(project, entry.first()))
            overfit << entry.first().name;
        repeats = std::max(repeats, entry.first().result["repeated_test_texts"].toInt());
    }
    QStringList findings;
    const auto raise = [&](const QString& pattern, const QStringList& names) {
        constexpr int kMostNames = 3;
        const int more = static_cast<int>(names.size()) - kMostNames;
        if (!names.isEmpty())
            findings << fill(pattern, names.mid(0, kMostNames).join("; ") +
                                          (more > 0 ? Tr::tr(" and %Ln more", nullptr, more) : QString()));
    };
    raise(Tr::tr("Not clearly better than always answering the commonest class: %1."), trivial);
    raise(fill(Tr::tr("Not clearly better than the baseline %1: %2."), simple, QStringLiteral("%1")), behindBaseline);
    if (baseline == entries.size())
        findings << fill(Tr::tr("There is no baseline here. Train %1 to see what a simple model gets."), simple);
    const Run& best = entries.front().first();
    if (best.settings.integer("sampled_evaluation") > 0)
        findings << Tr::tr(
            "The true item is ranked among a sample only. That flatters every score, and can reorder the models.");
    if (const int tied = best.result["rows"][keyOf(comparison.options.part) + "_tied_in_time"].toInt())
        findings << Tr::tr("%Ln of the events to predict share their time with the one before, so only the file's "
                           "order makes them the next.",
                           nullptr, tied);
    if (repeats > 0)
        findings << Tr::tr("%Ln test review(s) have a text that also occurs in training, which flatters every score.",
                           nullptr, repeats);
    raise(Tr::tr("One seed only, so the interval leaves out the luck of training: %1."), single);
    raise(Tr::tr("Overfitted after its best point, which is the one kept: %1."), overfit);
    return findings;
}

} // namespace rl
