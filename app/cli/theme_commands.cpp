#include "command.h"
#include "core/files.h"
#include "core/format.h"
#include "core/platform.h"
#include "core/random.h"
#include "nn/hardware.h"
#include "reports/findings_report.h"
#include "store/assets.h"
#include "store/run_copies.h"

namespace rl::cli {

namespace {

constexpr int kUsualTop = 10;

Condition conditionOf(const QString& assignment, const Dataset& dataset, const Items& items) {
    const QString name = assignment.section('=', 0, 0).trimmed(), value = assignment.section('=', 1);
    QStringList names;
    for (const Field& field : fieldsOf(dataset)) {
        static const QStringList keys{"rating", "label", "user", "item", "session", "time", "length"};
        names << keys.value(static_cast<int>(field.kind), dataset.keptColumns.value(field.kept));
        if (names.last().compare(name, Qt::CaseInsensitive) != 0 || !assignment.contains('='))
            continue;
        const bool isRange =
            field.kind == Field::Kind::Rating || field.kind == Field::Kind::Time || field.kind == Field::Kind::Length;
        if (isRange || (field.kind == Field::Kind::Kept && value.contains(".."))) {
            if (const std::optional<Condition> range =
                    rangeCondition(field, value.section("..", 0, 0), value.section("..", -1)))
                return *range;
            throw UsageError(Tr::tr("“%1” is no range. Write rating=1..3, time=2024 or time=2024-03-01..2024-06-30."),
                             assignment);
        }
        const auto named =
            std::ranges::find(items, value.toStdString(), [](const auto& item) { return item.second.name; });
        const bool byName =
            field.kind == Field::Kind::Item && named != items.end() && !items.contains(value.toStdString());
        return {field, byName ? named->first : value.toStdString()};
    }
    throw UsageError(Tr::tr("“%1” is not COLUMN=VALUE for one of: %2."), assignment, names.join(", "));
}

QJsonArray toJson(const Interval& interval) {
    return {interval.low, interval.high};
}

void printTheme(const Project& project, const Dataset& dataset, const RankedTheme& theme, const SliceThemes& slice,
                int sampled, Console& console) {
    const auto textsOf = [&](std::span<const Mention> mentions) {
        QJsonArray texts;
        for (const Mention& mention : mentions)
            texts.append(
                QJsonObject{{"row", mention.row + 1}, {"text", toQt(textOf(project, dataset.id, mention).first)}});
        return texts;
    };
    QJsonArray trend;
    for (std::size_t period = 0; period < slice.periods.size(); ++period)
        trend.append(QJsonObject{{"period", slice.periods[period].label},
                                 {"reviews", theme.trend[period]},
                                 {"of", slice.periods[period].reviews}});
    QJsonObject json{{"kind", keyOf(theme.stance)},
                     {"name", theme.name},
                     {"reviews", static_cast<qint64>(theme.rows.size())},
                     {"share", theme.share.estimate},
                     {"share_interval", toJson(theme.share)},
                     {"stars", theme.stars.estimate},
                     {"stars_interval", toJson(theme.stars)},
                     {"phrases", QJsonArray::fromStringList(theme.phrases)},
                     {"keywords", QJsonArray::fromStringList(theme.rule.keywords)},
                     {"trend", trend},
                     {"quotes", textsOf(theme.quotes)}};
    if (slice.otherReviews) {
        json["other_share"] = theme.otherShare.estimate;
        json["difference_interval"] = toJson(theme.lead);
    }
    if (sampled > 0) {
        std::vector<Mention> mentions = theme.mentions;
        Random(0).shuffle(mentions);
        const QJsonArray sentences =
            textsOf(std::span(mentions).first(std::min<std::size_t>(sampled, mentions.size())));
        json["sentences"] = sentences;
        console.say(theme.name);
        for (const QJsonValue& sentence : sentences)
            console.say("  " + sentence["text"].toString().simplified());
    }
    console.result(json);
}

void themes(const Arguments& arguments, Console& console) {
    platform::reuseFreedMemory();
    nn::useThreads(0);
    const int top = arguments.integer("--top", kUsualTop, 1), sampled = arguments.integer("--sentences", 0, 1);
    const Project project = arguments.project();
    const auto model = TrainedModel::load(project, arguments.run());
    const bool ownData = !arguments.has("--dataset") && model->dataset.rows > 0;
    const Dataset dataset = ownData ? model->dataset : findDataset(project, arguments.text("--dataset"));
    const Items items = loadItems(project, dataset.id);
    const auto filterOf = [&](const QString& option) {
        ReviewFilter filter;
        for (const QString& assignment : arguments.all(option))
            filter.conditions.push_back(conditionOf(assignment, dataset, items));
        return filter;
    };
    ReviewFilter filter = filterOf("--where");
    if (arguments.has("--search")) {
        finishSearchIndex(project, dataset, console.progress());
        filter.search = arguments.text("--search") + ' ';
    }
    const std::vector<Row> rows = findReviews(project, dataset, filter, console.progress()).rows;
    if (rows.empty())
        throw Error(Tr::tr("No review is in this slice. Loosen the filter."));
    FindingsHeading heading{describeSlice(filter, dataset, items)};
    std::optional<std::vector<Row>> others;
    if (arguments.all("--against") == QStringList{"rest"}) {
        others = restOf(dataset, rows);
        heading.otherSlice = Tr::tr("The rest");
    } else if (arguments.has("--against")) {
        others = findReviews(project, dataset, filterOf("--against"), console.progress()).rows;
        heading.otherSlice = describeSlice(filterOf("--against"), dataset, items);
    }
    OpinionIndex index(project, model, dataset);
    const SliceThemes slice = findThemes(project, index, ThemeEdits(loadAsset(project, dataset.id, Asset::Themes, {})),
                                         rows, others, console.progress());
    console.say(heading.slice + " · " + Tr::tr("%Ln review(s)", nullptr, slice.reviews));
    for (const Stance stance : {Stance::Complaint, Stance::Praise}) {
        console.table(themeTable(slice, stance, top));
        for (int place = 0; const RankedTheme& theme : slice.themes)
            if (theme.stance == stance && ++place <= top)
                printTheme(project, dataset, theme, slice, sampled, console);
    }
    console.remark(fill(Tr::tr("The model does not know %1 of the words here."), percent(index.source.unknownShare)));
    if (arguments.has("--report"))
        writeFile(arguments.text("--report"), findingsReport(project, index.source, slice, heading).toUtf8());
    if (arguments.has("--export"))
        saveDataset(project, {dataset, rows, {}, themeColumns(model, slice)}, arguments.text("--export"),
                    console.progress());
}

void copy(const Arguments& arguments, Console& console) {
    const RunId id = copyRun(Project::open(arguments.text("--from")), arguments.run(), arguments.project());
    console.result({{"run", number(id)}}, fill(Tr::tr("Copied as run %1."), id));
}

} // namespace

QList<Command> themeCommands() {
    return {
        {"themes",
         Tr::tr("Rank what the reviews praise and complain of"),
         {projectOption(),
          runOption(),
          {"--dataset", Tr::tr("The reviews to read; the run's own by default")},
          {"--where", Tr::tr("COLUMN=VALUE, or a range such as rating=1..3 or time=2024"), Option::Repeated},
          {"--search", Tr::tr("Only reviews with these words")},
          {"--against", Tr::tr("A second slice, written as for --where, or “rest”"), Option::Repeated},
          {"--top", Tr::tr("How many themes of each kind; 10 by default")},
          {"--sentences", Tr::tr("Also show this many random sentences of each")},
          {"--report", Tr::tr("Write the findings to this HTML file")},
          {"--export", Tr::tr("Write the rows, with predictions and themes, to this .csv or .jsonl file")}},
         themes},
        {"copy-run",
         Tr::tr("Copy a classifier from another project"),
         {projectOption(), {"--from", Tr::tr("The project that has it"), Option::Required}, runOption()},
         copy},
    };
}

} // namespace rl::cli
