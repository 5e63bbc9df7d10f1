#include "reports/summaries.h"

#include "core/format.h"

namespace rl {

namespace {

QString withSpread(const Entry& entry, const Metric& metric) {
    const auto [mean, deviation] = entry.scores.at(metric.key);
    return metric.text(mean) +
           (entry.runs.size() > 1 && !std::isnan(mean) ? " ± " + metric.differenceText(deviation).mid(1) : QString());
}

QStringList labelsOf(Task task) {
    QStringList labels;
    for (const Metric& metric : metricsOf(task))
        labels << metric.label;
    return labels;
}

QStringList textsOf(Task task, const QJsonValue& scores) {
    QStringList texts;
    for (const Metric& metric : metricsOf(task))
        texts << metric.text(scores[metric.key].toDouble(NAN));
    return texts;
}

} // namespace

TextTable scoreTable(const Run& run) {
    const Task task = taskOf(run.model);
    const Yardsticks yardsticks = yardsticksOf(task);
    return {QStringList{""} + labelsOf(task), QStringList{labelOf(Part::Valid)} + textsOf(task, run.result["valid"]),
            QStringList{labelOf(Part::Test)} + textsOf(task, run.result["test"]),
            QStringList{fill(Tr::tr("%1, on test"), yardsticks.trivialLabel)} +
                textsOf(task, run.result[yardsticks.trivialKey]["test"])};
}

TextTable explanationTable(std::span<const Run> runs, Part part) {
    TextTable table{{Tr::tr("Text"), Tr::tr("Perplexity"), Tr::tr("TF-IDF"), Tr::tr("BLEU-1"), Tr::tr("BLEU-4"),
                     Tr::tr("ROUGE-1"), Tr::tr("ROUGE-L"), Tr::tr("Distinct"), Tr::tr("Right item")}};
    const auto add = [&](const QString& name, const QJsonValue& scores) {
        table.append({name, decimal(scores["perplexity"].toDouble(NAN), 1), decimal(scores["tfidf"].toDouble(NAN), 3)});
        for (const QString key : {"bleu1", "bleu4", "rouge1", "rouge_l", "distinct", "right_item"})
            table.last() << percent(scores[key].toDouble(NAN));
    };
    QJsonObject baselines;
    for (const Run& run : runs)
        if (const QJsonObject scores = run.result["explanations"][keyOf(part)].toObject(); !scores.isEmpty()) {
            add(run.name, scores["generated"]);
            baselines = baselines.isEmpty() ? scores : baselines;
        }
    if (baselines.isEmpty())
        return {};
    add(Tr::tr("A trigram model"), baselines.value("trigram"));
    add(Tr::tr("Another review of the item"), baselines.value("random_review"));
    return table;
}

TextTable explanationTable(const Comparison& comparison) {
    std::vector<Run> firsts;
    std::ranges::transform(comparison.entries, std::back_inserter(firsts), &Entry::first);
    return explanationTable(firsts, comparison.options.part);
}

TextTable perClassTable(const Confusion& confusion, const ClassScheme& classes) {
    TextTable table{{Tr::tr("Class"), Tr::tr("Reviews"), Tr::tr("Precision"), Tr::tr("Recall"), Tr::tr("F1")}};
    for (int label = 0; label < classes.size(); ++label)
        table.append({classes.names()[label], toQt(confusion.actual(label)), percent(confusion.precision(label)),
                      percent(confusion.recall(label)), percent(confusion.f1(label))});
    return table;
}

TextTable settingsTable(const Run& run) {
    TextTable table{{Tr::tr("Setting"), Tr::tr("Value")}, {"model", run.model}, {"seed", QString::number(run.seed)}};
    const SettingTexts texts = run.settings.shareableTexts();
    for (const QString& key : texts.keys())
        if (!texts[key].isEmpty())
            table.append({key, texts[key]});
    return table;
}

TextTable leaderboardTable(const Comparison& comparison) {
    TextTable table{QStringList{Tr::tr("Run"), Tr::tr("Seeds")} + labelsOf(comparison.task) +
                    QStringList{Tr::tr("Parameters"), Tr::tr("Time"), Tr::tr("Difference"), Tr::tr("Verdict")}};
    const Metric& ranked = comparison.metric;
    for (const Entry& entry : comparison.entries) {
        const Interval& difference = entry.difference;
        const bool trainedHere = entry.first().progress.step > 0;
        table.append({entry.first().name, toQt(entry.runs.size())});
        for (const Metric& metric : metricsOf(comparison.task))
            table.last() << withSpread(entry, metric);
        table.last() << compact(trainedHere ? static_cast<double>(entry.first().progress.parameters) : NAN)
                     << duration(trainedHere ? entry.seconds : NAN)
                     << (entry.verdict == Verdict::Reference
                             ? QString()
                             : fill(Tr::tr("%1 (%2 to %3)"), ranked.differenceText(difference.estimate),
                                    ranked.differenceText(difference.low), ranked.differenceText(difference.high)))
                     << labelOf(entry.verdict);
    }
    table.append(QStringList{yardsticksOf(comparison.task).trivialLabel, ""} +
                 textsOf(comparison.task, comparison.trivial));
    table.last().resize(table.first().size());
    return table;
}

QString leaderboardCaption(const Comparison& comparison) {
    const int count = static_cast<int>(comparison.rows().size());
    const QString rows = comparison.options.part == Part::Valid ? Tr::tr("%Ln validation row(s)", nullptr, count)
                                                                : Tr::tr("%Ln test row(s)", nullptr, count);
    return fill(
        comparison.metric.isShare
            ? Tr::tr(
                  "%1 on %2. Differences to “%3” are in points, with 95% intervals that hold for all of them at once.")
            : Tr::tr("%1 on %2. Differences to “%3” have 95% intervals that hold for all of them at once."),
        comparison.metric.label, rows, comparison.entries[comparison.reference].first().name);
}

TextTable settingsDiffTable(const Comparison& comparison) {
    TextTable table{QStringList{Tr::tr("Run"), "model"} + comparison.differingSettings};
    for (const Entry& entry : comparison.entries) {
        table.append({entry.first().name, entry.first().model});
        for (const QString& key : comparison.differingSettings)
            table.last() << entry.first().settings.shareableTexts().value(key, "–");
    }
    return table;
}

TextTable methodTable(std::span<const MethodScore> scores) {
    const bool marks = !std::isnan(scores.front().auprc);
    TextTable table{marks ? QStringList{Tr::tr("Method"), Tr::tr("AUPRC ↑"), Tr::tr("Reviews")}
                          : QStringList{Tr::tr("Method"), Tr::tr("Comprehensiveness ↑"), Tr::tr("Sufficiency ↓"),
                                        Tr::tr("Reviews")}};
    for (const MethodScore& score : scores)
        table.append(marks ? QStringList{score.label(), decimal(score.auprc, 3), toQt(score.reviews)}
                           : QStringList{score.label(), decimal(score.comprehensiveness, 3),
                                         decimal(score.sufficiency, 3), toQt(score.reviews)});
    return table;
}

TextTable likedItemsTable(std::span<const LikedItem> liked, const Items& items) {
    TextTable table{{Tr::tr("Item"), Tr::tr("Chance of a like"), Tr::tr("Reviews read")}};
    for (const LikedItem& item : liked)
        table.append({itemName(items, item.item), percent(item.chance, 0), toQt(item.reviews)});
    return table;
}

QString describeRows(const Run& run) {
    const QJsonValue rows = run.result["rows"];
    QString text = fill(Tr::tr("Rows: %1 training, %2 validation, %3 test."), rows["train"].toInt(),
                        rows["valid"].toInt(), rows["test"].toInt());
    if (const int classless = rows["without_class"].toInt())
        text += ' ' + Tr::tr("%Ln left out for having no class, such as three stars.", nullptr, classless);
    if (const int incomplete = rows["incomplete"].toInt())
        text += ' ' + Tr::tr("%Ln left out for lacking a rating, user or item.", nullptr, incomplete);
    if (const int first = rows["valid_without_history"].toInt() + rows["test_without_history"].toInt())
        text += ' ' + Tr::tr("%Ln held out but not scored, for having no earlier event.", nullptr, first);
    if (const int sampled = run.settings.integer("sampled_evaluation"))
        text += ' ' + Tr::tr("Ranked among %Ln sampled item(s) only.", nullptr, sampled);
    if (const int unused = rows["unused"].toInt())
        text += ' ' + Tr::tr("%Ln outside the split or cluster.", nullptr, unused);
    return text;
}

QStringList describeReceipt(const Receipt& receipt, std::size_t mostLines) {
    QStringList lines{fill(Tr::tr("Rows: %1 read, %2 kept, %3 rejected."), receipt.imported + receipt.rejected(),
                           receipt.imported, receipt.rejected())};
    for (const RowGroup& group : receipt.rejections)
        lines << fill(Tr::tr("Rejected: %1"), group.describe(mostLines));
    for (const RowGroup& group : receipt.notes)
        lines << group.describe(mostLines);
    return lines + receipt.warnings;
}

} // namespace rl
