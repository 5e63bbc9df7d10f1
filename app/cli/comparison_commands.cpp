#include "command.h"
#include "core/files.h"
#include "reports/exports.h"
#include "reports/html_report.h"
#include "reports/summaries.h"

namespace rl::cli {

namespace {

Comparison comparisonFrom(const Project& project, const Arguments& arguments, bool groupSeeds, Console& console) {
    std::vector<Run> runs;
    for (const int id : arguments.integers(arguments.has("--run") ? "--run" : "--runs", 1))
        runs.push_back(loadRun(project, RunId{id}));
    if (runs.empty())
        throw UsageError(Tr::tr("Name the runs, as in --runs 1,2,3."));
    return compareRuns(project, runs,
                       {arguments.text("--on") == "test" ? Part::Test : Part::Valid, arguments.text("--metric"),
                        groupSeeds, runs.front().id},
                       console.progress());
}

QJsonObject entryAsJson(const Comparison& comparison, const Entry& entry) {
    static const QStringList verdicts{"reference", "better", "worse", "no clear difference"};
    QJsonArray runs;
    for (const Run& run : entry.runs)
        runs.append(number(run.id));
    QJsonObject means, deviations;
    for (const auto& [key, spread] : entry.scores) {
        means[key] = spread.mean;
        deviations[key] = spread.deviation;
    }
    const Run& run = entry.first();
    QJsonObject json{{"run", number(run.id)},
                     {"runs", runs},
                     {"name", run.name},
                     {"model", run.model},
                     {"rank", &entry - comparison.entries.data() + 1.0},
                     {"on", keyOf(comparison.options.part)},
                     {"rows", static_cast<qint64>(comparison.rows().size())},
                     {"metrics", means},
                     {"spread", deviations},
                     {yardsticksOf(comparison.task).trivialKey, comparison.trivial},
                     {"parameters", run.progress.parameters},
                     {"train_seconds", entry.seconds},
                     {"metric", comparison.metric.key},
                     {"difference", entry.difference.estimate},
                     {"interval", QJsonArray{entry.difference.low, entry.difference.high}},
                     {"verdict", verdicts[static_cast<int>(entry.verdict)]}};
    if (entry.runs.size() == 1) {
        json["valid"] = run.result["valid"];
        json["test"] = run.result["test"];
    }
    return json;
}

void compare(const Arguments& arguments, Console& console) {
    const Comparison comparison =
        comparisonFrom(arguments.project(), arguments, arguments.has("--group-seeds"), console);
    for (const int id : arguments.integers("--runs", 1))
        for (const Entry& entry : comparison.entries)
            if (entry.first().id == RunId{id})
                console.result(entryAsJson(comparison, entry));
    console.table(leaderboardTable(comparison));
    console.say(leaderboardCaption(comparison));
    for (const QString& finding : comparison.findings)
        console.remark("• " + finding);
    if (arguments.has("--out"))
        saveTable(leaderboardTable(comparison), arguments.text("--out"));
}

void report(const Arguments& arguments, Console& console) {
    const Project project = arguments.project();
    std::vector<Row> rows = arguments.integers("--rows", 1);
    for (Row& row : rows)
        --row;
    const QString path = arguments.text("--out");
    writeFile(
        path,
        htmlReport(project, comparisonFrom(project, arguments, true, console), rows, console.progress()).toUtf8());
    console.result({{"file", path}}, terminalSafe(fill(Tr::tr("Wrote %1"), path)));
}

void chart(const Arguments& arguments, Console& console) {
    const Project project = arguments.project();
    const QString path = arguments.text("--out");
    const std::vector<Plot> plots = plotsOf(project, comparisonFrom(project, arguments, true, console));
    const auto plot =
        arguments.has("--show") ? std::ranges::find(plots, arguments.text("--show"), &Plot::key) : plots.begin();
    if (plot == plots.end()) {
        QStringList keys;
        std::ranges::transform(plots, std::back_inserter(keys), &Plot::key);
        throw UsageError(Tr::tr("These runs have no curve “%1”. They have: %2."), arguments.text("--show"),
                         keys.join(", "));
    }
    if (path.endsWith(".svg", Qt::CaseInsensitive))
        writeFile(path, curvesAsSvg(plot->curves, plot->xLabel, plot->title).toUtf8());
    else if (path.endsWith(".csv", Qt::CaseInsensitive))
        saveTable(curveTable(plot->curves, plot->xLabel, plot->title), path);
    else
        throw UsageError(
            Tr::tr("The command line saves a chart as .svg or .csv. The window also saves .png and .pdf."));
    console.result({{"file", path}}, terminalSafe(fill(Tr::tr("Wrote %1"), path)));
}

void exportOneRun(const Arguments& arguments, Console& console) {
    exportRun(arguments.project(), arguments.run(), arguments.text("FOLDER"));
    console.result({{"folder", arguments.text("FOLDER")}},
                   terminalSafe(fill(Tr::tr("Wrote %1"), arguments.text("FOLDER"))));
}

} // namespace

QList<Command> comparisonCommands() {
    const QList<Option> shared{
        projectOption(),
        {"--runs", Tr::tr("Run numbers, separated by commas; differences are to the first")},
        {"--on", Tr::tr("The rows to rank by; valid by default"), Option::Value, {"valid", "test"}},
        {"--metric", Tr::tr("The score to rank by, such as macro_f1, mae or mrr@20")}};
    const Option oneRun{"--run", Tr::tr("One run, in place of --runs")};
    return {
        {"compare", Tr::tr("Rank runs, with intervals"),
         shared +
             QList<Option>{{"--group-seeds", Tr::tr("Take runs that differ only in their seed together"), Option::Flag},
                           {"--out", Tr::tr("Also save the table as .csv, .md or .tex")}},
         compare},
        {"report", Tr::tr("Write one HTML file about a run or a comparison"),
         shared + QList<Option>{oneRun,
                                {"--out", Tr::tr("The file to write"), Option::Required},
                                {"--rows", Tr::tr("The reviews to show, by row from 1")}},
         report},
        {"chart", Tr::tr("Save training curves as SVG or CSV"),
         shared.mid(0, 2) + QList<Option>{oneRun,
                                          {"--out", Tr::tr("The file to write"), Option::Required},
                                          {"--show", Tr::tr("Which curves, such as loss, accuracy, mse or mrr@20")}},
         chart},
        {"export-run",
         Tr::tr("Write a run's weights, vocabulary, settings, curves and predictions"),
         {projectOption(), runOption(), {"FOLDER", Tr::tr("A new or empty folder"), Option::Required}},
         exportOneRun},
    };
}

} // namespace rl::cli
