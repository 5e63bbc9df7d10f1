#include "reports/summaries.h"

#include "core/format.h"

namespace rl {

namespace {

QString withSpread(const Spread& spread, const Entry& entry) {
    return percent(spread.mean) + (entry.runs.size() > 1 ? " ± " + decimal(100 * spread.deviation, 1) : QString());
}

} // namespace

TextTable scoreTable(const Run& run) {
    TextTable table{{"", Tr::tr("Accuracy"), Tr::tr("Macro-F1"), Tr::tr("RMSE")}};
    const auto add = [&](const QString& label, const QJsonValue& metrics) {
        table.append({label, percent(metrics["accuracy"].toDouble(NAN)), percent(metrics["macro_f1"].toDouble(NAN)),
                      decimal(metrics["rmse"].toDouble(NAN), 3)});
    };
    add(labelOf(Part::Valid), run.result["valid"]);
    add(labelOf(Part::Test), run.result["test"]);
    add(Tr::tr("Test, always the commonest class"), run.result["majority"]["test"]);
    return table;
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
    TextTable table{{Tr::tr("Run"), Tr::tr("Seeds"), Tr::tr("Accuracy"), Tr::tr("Macro-F1"), Tr::tr("RMSE"),
                     Tr::tr("Parameters"), Tr::tr("Time"), Tr::tr("Difference"), Tr::tr("Verdict")}};
    for (const Entry& entry : comparison.entries) {
        const Interval& difference = entry.difference;
        const bool trainedHere = entry.first().progress.step > 0;
        table.append({entry.first().name, toQt(entry.runs.size()), withSpread(entry.accuracy, entry),
                      withSpread(entry.macroF1, entry), decimal(entry.rmse.mean, 3),
                      compact(trainedHere ? static_cast<double>(entry.first().progress.parameters) : NAN),
                      duration(trainedHere ? entry.seconds : NAN),
                      entry.verdict == Verdict::Reference
                          ? QString()
                          : fill(Tr::tr("%1 (%2 to %3)"), signedPoints(difference.estimate),
                                 signedPoints(difference.low), signedPoints(difference.high)),
                      labelOf(entry.verdict)});
    }
    const Confusion& majority = comparison.majority;
    table.append({Tr::tr("Always the commonest class"), "", percent(majority.accuracy()), percent(majority.macroF1()),
                  decimal(comparison.classes.ordered() ? majority.rmse(comparison.classes.values()) : NAN, 3), "", "",
                  "", ""});
    return table;
}

QString leaderboardCaption(const Comparison& comparison) {
    const QString rows = comparison.options.part == Part::Valid
                             ? Tr::tr("%Ln validation review(s)", nullptr, static_cast<int>(comparison.rows().size()))
                             : Tr::tr("%Ln test review(s)", nullptr, static_cast<int>(comparison.rows().size()));
    return fill(
        Tr::tr("%1 on %2. Differences to “%3” are in points, with 95% intervals that hold for all of them at once."),
        labelOf(comparison.options.metric), rows, comparison.entries[comparison.reference].first().name);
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
