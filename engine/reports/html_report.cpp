#include "reports/html_report.h"

#include "models/registry.h"
#include "reports/highlighted_text.h"
#include "reports/summaries.h"

namespace rl {

namespace {

constexpr std::size_t kMostModelsPerReview = 4;

constexpr const char* kHead = R"(<!DOCTYPE html>
<html><head><meta charset="utf-8"><meta name="viewport" content="width=device-width">
<meta http-equiv="Content-Security-Policy" content="default-src 'none'; style-src 'unsafe-inline'">
<style>
body{font:15px/1.55 Inter,system-ui,sans-serif;color:#1b1e28;background:#fff;max-width:960px;margin:40px auto;padding:0 24px}
h1{font-size:26px;margin-bottom:4px}h2{font-size:18px;margin-top:36px}h3{font-size:14px;margin:0}
table{border-collapse:collapse;margin:12px 0;font-size:14px}th,td{text-align:left;padding:5px 18px 5px 0;border-bottom:1px solid #e3e5ec}
th,.quiet{color:#5d6477;font-weight:500}svg{width:49%}
.review{border:1px solid #e3e5ec;border-radius:10px;padding:14px 18px;margin:12px 0;break-inside:avoid}.review p{margin:6px 0}
span[title]{border-radius:3px}*{print-color-adjust:exact}
</style>)";

QString element(const QString& tag, const QString& text) {
    return '<' + tag + '>' + text.toHtmlEscaped() + "</" + tag.section(' ', 0, 0) + ">\n";
}

QString quiet(const QString& text) {
    return element("p class=quiet", text);
}

QString curvesSection(const Project& project, const Comparison& comparison) {
    const auto [loss, accuracy] = curvesOf(project, comparison);
    if (loss.empty())
        return {};
    return element("h2", Tr::tr("Curves")) + curvesAsSvg(loss, labelOf(Axis::Epoch), Tr::tr("Loss")) +
           curvesAsSvg(accuracy, labelOf(Axis::Epoch), Tr::tr("Accuracy"));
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
                               comparison.classes.names().value(comparison.classes.classOf(review), Tr::tr("none")))};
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
    QString html =
        kHead + element("title", title) + "</head><body>\n" + element("h1", title) + quiet(comparison.dataset.name);
    if (comparison.dataset.synthetic)
        html += quiet(Tr::tr("These reviews are synthetic: a program wrote them."));
    if (!run.note.isEmpty() && alone)
        html += element("p", run.note);

    html += element("h2", Tr::tr("Scores"));
    html +=
        alone ? toHtml(scoreTable(run)) : toHtml(leaderboardTable(comparison)) + quiet(leaderboardCaption(comparison));
    html += element("h3", fill(Tr::tr("By class: %1, %2 rows"), run.name, labelOf(comparison.options.part).toLower())) +
            toHtml(perClassTable(best.scored.front().confusion(), comparison.classes)) + "<ul>";
    for (const QString& finding : comparison.findings)
        html += element("li", finding);
    html += "</ul>" + curvesSection(project, comparison);

    if (chosen.empty()) {
        chosen = loadPins(project, comparison.dataset.id);
        std::ranges::copy_if(tellingRows(best.scored.front()), std::back_inserter(chosen),
                             [pins = chosen](Row row) { return std::ranges::count(pins, row) == 0; });
    }
    html += reviewsSection(project, comparison, chosen, progress);
    html += element("h2", Tr::tr("Data and split")) +
            element("p", describeRows(run) + ' ' + splitDescription(run.splitMethod));
    if (!alone)
        html += element("h2", Tr::tr("Settings that differ")) + toHtml(settingsDiffTable(comparison));
    return html + element("h2", fill(Tr::tr("Settings of %1"), run.name)) + toHtml(settingsTable(run)) +
           "</body></html>\n";
}

} // namespace rl
