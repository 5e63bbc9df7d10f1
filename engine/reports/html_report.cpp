#include "reports/html_report.h"

#include "models/registry.h"
#include "reports/highlighted_text.h"
#include "reports/html.h"
#include "reports/summaries.h"

namespace rl {

namespace {

constexpr std::size_t kMostModelsPerReview{4};

using html::element;
using html::quiet;

QString curvesSection(const Project& project, const Comparison& comparison) {
    QString charts;
    for (const Plot& plot : plotsOf(project, comparison))
        if (!plot.curves.empty())
            charts += curvesAsSvg(plot.curves, plot.xLabel, plot.title);
    return charts.isEmpty() ? charts : element("h2", Tr::tr("Curves")) + charts;
}

/// The surest right answer for the lowest and the highest class, and the two surest mistakes.
std::vector<Row> tellingRows(const ScoredRows& scored) {
    std::vector<int> order(scored.rows.size());
    std::iota(order.begin(), order.end(), 0);
    std::ranges::stable_sort(order, std::greater(),
                             [&](int index) { return std::ranges::max(scored.probabilities[index]); });
    std::vector<Row> rows;
    const auto take = [&](int count, const auto& wanted) {
        for (const int index : order)
            if (wanted(scored.truth[index], argmax(scored.probabilities[index])) && count-- > 0)
                rows.push_back(scored.rows[index]);
    };
    for (const int label : {static_cast<int>(scored.probabilities.columns) - 1, 0})
        take(1, [&](int truth, int guess) { return truth == label && guess == label; });
    take(2, std::not_equal_to());
    return rows;
}

QString reviewsSection(const Project& project, const Comparison& comparison, std::span<const Row> rows,
                       const Progress& progress) {
    std::vector<std::shared_ptr<const TrainedModel>> trained;
    for (const Entry& entry : comparison.entries)
        if (lookUpModel(entry.first().model) && trained.size() < kMostModelsPerReview)
            trained.push_back(TrainedModel::load(project, entry.first().id));
    if (trained.empty())
        return {};
    const Split split =
        ensureSplit(project, comparison.dataset, trained.front()->run.splitMethod, trained.front()->run.splitSeed);
    QString html = element("h2", Tr::tr("Reviews"));
    for (const Row row : rows) {
        progress.report(Tr::tr("Writing the report"));
        if (row < 0 || row >= comparison.dataset.rows)
            throw UsageError(Tr::tr("The dataset has no row %1. Its rows count from 1 to %2."), row + 1,
                             comparison.dataset.rows);
        const Review review = loadReviews(project, comparison.dataset.id, {&row, 1}).front();
        QStringList facts{fill(Tr::tr("Row %1"), row + 1), labelOf(split.parts[row]),
                          itemName(trained.front()->items, review.item),
                          fill(Tr::tr("true class: %1"),
                               comparison.classes->names().value(comparison.classes->classOf(review), Tr::tr("none")))};
        facts.removeAll("");
        html += "<div class=review>" + element("h3", facts.join(" · "));
        for (const auto& model : trained) {
            const Highlight found = highlight(*model, review, methodsOf(*model->classifier).front(), {}, progress);
            html += quiet(model->run.name + ": " + describePrediction(found.probabilities, model->classes)) +
                    highlightAsHtml(found) + legendAsHtml(found);
        }
        html += "</div>\n";
    }
    return html;
}

} // namespace

QString htmlReport(const Project& project, const Comparison& comparison, std::vector<Row> chosen,
                   const Progress& progress) {
    const Entry& best = comparison.entries.front();
    const Run& run = best.first();
    const bool alone = comparison.entries.size() == 1 && best.runs.size() == 1;
    const QString title = alone ? run.name : Tr::tr("Comparison of models");
    QString html = element("h1", title) + quiet(comparison.dataset.name);
    if (comparison.dataset.synthetic)
        html += quiet(Tr::tr("These reviews are synthetic: a program wrote them."));
    if (!run.note.isEmpty() && alone)
        html += element("p", run.note);

    html += element("h2", Tr::tr("Scores"));
    html +=
        alone ? toHtml(scoreTable(run)) : toHtml(leaderboardTable(comparison)) + quiet(leaderboardCaption(comparison));
    if (const TextTable texts = explanationTable(comparison); !texts.isEmpty())
        html += element("h3", Tr::tr("Explanations")) + toHtml(texts);
    if (comparison.classes)
        html +=
            element("h3", fill(Tr::tr("By class: %1, %2 rows"), run.name, labelOf(comparison.options.part).toLower())) +
            toHtml(perClassTable(best.scored.front().confusion(), *comparison.classes));
    html += "<ul>";
    for (const QString& finding : comparison.findings)
        html += element("li", finding);
    html += "</ul>" + curvesSection(project, comparison);

    if (comparison.classes && chosen.empty()) {
        chosen = loadPins(project, comparison.dataset.id);
        std::ranges::copy_if(tellingRows(best.scored.front()), std::back_inserter(chosen),
                             [pins = chosen](Row row) { return std::ranges::count(pins, row) == 0; });
    }
    if (comparison.classes)
        html += reviewsSection(project, comparison, chosen, progress);
    html += element("h2", Tr::tr("Data and split")) +
            element("p", describeRows(run) + ' ' + splitDescription(run.splitMethod));
    if (!alone)
        html += element("h2", Tr::tr("Settings that differ")) + toHtml(settingsDiffTable(comparison));
    return html::page(title,
                      html + element("h2", fill(Tr::tr("Settings of %1"), run.name)) + toHtml(settingsTable(run)));
}

} // namespace rl
