#include "api/answering.h"
#include "command.h"
#include "core/format.h"
#include "core/platform.h"
#include "evaluation/liked_items.h"
#include "insight/explanation.h"
#include "nn/hardware.h"
#include "reports/summaries.h"

#include <QJsonArray>

namespace rl::cli {

namespace {

constexpr int kUsualTop = 10;

std::shared_ptr<const Recommender> loadRecommender(const Project& project, const Arguments& arguments,
                                                   Console& console) {
    platform::reuseFreedMemory();
    nn::useThreads(0);
    return std::make_shared<Recommender>(project, arguments.run(), console.progress());
}

/// Calls `answer` for each readable row of FILE, and reports the others.
void forEachRow(const std::vector<Role>& needs, const Arguments& arguments, Console& console,
                const std::function<void(const Review&)>& answer) {
    const auto visit = [&](const RowChunk& chunk) {
        for (int row = 0; row < chunk.problems.size(); ++row) {
            console.progress().throwIfCancelled();
            if (!answerProblem(chunk.problems[row], console))
                answer(chunk.reviews[row]);
        }
    };
    forEachChunk(needs, arguments.file(), visit, console.progress());
}

QJsonObject ratingAsJson(const Review& row, const Pair& pair, float prediction) {
    QJsonObject json{{"user", toQt(row.user)}, {"item", toQt(row.item)}, {"prediction", prediction}};
    if (const QString fallback = fallbackFor(pair); !fallback.isEmpty())
        json["fallback"] = fallback;
    return json;
}

QString describeRating(const Recommender& recommender, const Review& row, const Pair& pair, float prediction) {
    return (decimal(prediction, 2) + "  " + fill(Tr::tr("%1 on %2"), row.user, itemName(recommender.items, row.item)) +
            "  " + fallbackFor(pair))
        .trimmed();
}

void explain(const Arguments& arguments, Console& console) {
    const SettingSpec temperature{
        .key = "--temperature", .type = SettingSpec::Type::Real, .minimum = 0.05, .maximum = 2};
    Explainer::Options options{.draw = arguments.integer("--draw", 0)};
    if (arguments.has("--temperature"))
        options.temperature = temperature.parse(arguments.text("--temperature")).toDouble();
    if (arguments.has("--side"))
        options.only = arguments.text("--side") == "user" ? UserSide : ItemSide;
    const Project project = arguments.project();
    const auto recommender = loadRecommender(project, arguments, console);
    const Explainer explainer(project, recommender);
    const bool writes = recommender->rater()->writer() != nullptr;
    forEachRow({Role::User, Role::Item}, arguments, console, [&](const Review& row) {
        const Explanation found = explainer.explain(project, row.user, row.item, options);
        QStringList lines{describeRating(*recommender, row, found.pair, found.prediction)}, quotes, unsupported;
        if (writes)
            lines << "  " + fill(Tr::tr("Generated: %1"), found.generated);
        QJsonArray evidence, topics;
        for (const Quote& quote : found.evidence) {
            evidence.append(QJsonObject{{"row", quote.row + 1}, {"text", toQt(quote.text)}});
            quotes << toQt(quote.text);
            lines << "  " + fill(Tr::tr("Row %1: “%2”"), quote.row + 1, toQt(quote.text).simplified());
        }
        for (const TextSpan& span : found.unsupported)
            unsupported << toQt(span.in(found.generated));
        for (const Topic& topic : explainer.topics(found.pair))
            topics.append(QJsonObject{{"words", QJsonArray::fromStringList(topic.words)}, {"part", topic.part}});
        QJsonObject json = ratingAsJson(row, found.pair, found.prediction);
        json["text"] = writes ? toQt(found.generated) : quotes.join(' ');
        json["generated"] = writes;
        json["unsupported"] = QJsonArray::fromStringList(unsupported);
        json["evidence"] = evidence;
        json["topics"] = topics;
        console.result(json, terminalSafe(lines.join('\n')));
    });
}

/// `label` names the visitor in each line, where there are several.
void printRanking(const Recommender& recommender, const Visitor& visitor, const QString& label, int top,
                  Console& console) {
    TextTable table{
        {Tr::tr("Item"), Tr::tr("Name"), recommender.rater() ? Tr::tr("Predicted rating") : Tr::tr("Score")}};
    const QString fallback = recommender.fallbackFor(visitor);
    for (const auto [item, score] : recommender.recommend(visitor, top)) {
        const QString id = toQt(recommender.interactions.items[item]);
        QJsonObject json{{"item", id}, {"name", recommender.nameOf(item)}, {"score", score}};
        if (!label.isEmpty())
            json[label] = toQt(visitor.id);
        if (!fallback.isEmpty())
            json["fallback"] = fallback;
        console.result(json);
        table.append({id, recommender.nameOf(item), decimal(score, 3)});
    }
    if (const QString heading = ((label.isEmpty() ? QString() : toQt(visitor.id)) + ' ' + fallback).trimmed();
        !heading.isEmpty())
        console.say(heading);
    console.table(table);
}

void rankForSessions(const Recommender& recommender, const Arguments& arguments, int top, Console& console) {
    Interactions events;
    forEachRow({Role::Session, Role::Item}, arguments, console, [&](const Review& row) { events.add(row); });
    const std::vector<int> numbers = recommender.interactions.items.translate(events.items);
    int unknown = 0;
    for (int session = 0; const std::vector<Row>& rows : events.bySession()) {
        Visitor visitor{events.sessions[session++], true};
        for (const Row row : rows)
            if (const int item = numbers[events.rows[row].item]; item == Vocabulary::kAbsent)
                ++unknown;
            else
                visitor.history.push_back({item, events.rows[row].time});
        printRanking(recommender, visitor, "session", top, console);
    }
    if (unknown > 0)
        console.remark(Tr::tr("Left out: %Ln event(s) of items that the dataset does not have.", nullptr, unknown));
}

void recommendByLikes(const Project& project, const Arguments& arguments, Console& console) {
    if (arguments.has("FILE") || !arguments.has("--user"))
        throw UsageError(Tr::tr("A run that classifies reviews recommends for one user at a time. Give --user."));
    nn::useThreads(0);
    const auto model = TrainedModel::load(project, arguments.run());
    std::vector<LikedItem> items =
        likedItems(project, *model, arguments.text("--user").toStdString(), console.progress());
    items.resize(std::min<std::size_t>(items.size(), arguments.integer("--top", INT_MAX, 1)));
    for (const LikedItem& item : items)
        console.result({{"item", toQt(item.item)},
                        {"name", itemName(model->items, item.item)},
                        {"score", item.chance},
                        {"reviews", item.reviews}});
    console.table(likedItemsTable(items, model->items));
}

void recommend(const Arguments& arguments, Console& console) {
    // With a FILE, --user and --session name its columns.
    const int ways = arguments.has("FILE")
                         ? 1 + arguments.has("--history")
                         : arguments.has("--user") + arguments.has("--session") + arguments.has("--history");
    if (ways != 1)
        throw UsageError(Tr::tr("Give one of --user, --session, --history or a file."));
    const Project project = arguments.project();
    if (taskOf(loadRun(project, arguments.run()).model) == Task::Sentiment)
        return recommendByLikes(project, arguments, console);
    const int top = arguments.integer("--top", kUsualTop, 1);
    const auto recommender = loadRecommender(project, arguments, console);
    if (arguments.has("FILE")) {
        ReadOptions columns = arguments.file();
        columns.columns[Role::Time] = "";
        if (const RoleColumns roles = ReviewReader(columns).roles();
            recommender->ranker() && roles.contains(Role::Session) && roles.contains(Role::Item))
            return rankForSessions(*recommender, arguments, top, console);
        return forEachRow({Role::User}, arguments, console, [&](const Review& row) {
            printRanking(*recommender, recommender->user(row.user), "user", top, console);
        });
    }
    if (recommender->rater() && !arguments.has("--user"))
        throw UsageError(Tr::tr("A run that predicts ratings needs to know who is asking. Give --user."));
    Visitor visitor = arguments.has("--user")      ? recommender->user(arguments.text("--user").toStdString())
                      : arguments.has("--session") ? recommender->session(arguments.text("--session").toStdString())
                                                   : Visitor{.isSession = recommender->servesSessions()};
    for (const QString& id : arguments.text("--history").split(',', Qt::SkipEmptyParts)) {
        const bool exact = recommender->interactions.items.find(id.toStdString()) != Vocabulary::kAbsent;
        visitor.history.push_back({recommender->findItem((exact ? id : id.trimmed()).toStdString())});
    }
    printRanking(*recommender, visitor, {}, top, console);
}

} // namespace

void predictRatings(const Arguments& arguments, Console& console) {
    const auto recommender = loadRecommender(arguments.project(), arguments, console);
    const Factors& factors = recommender->requireRater().factors;
    forEachRow({Role::User, Role::Item}, arguments, console, [&](const Review& row) {
        const Pair pair = factors.find(row.user, row.item);
        if (console.json)
            console.result(ratingAsJson(row, pair, factors.rate(pair)));
        else
            console.say(describeRating(*recommender, row, pair, factors.rate(pair)));
    });
}

QList<Command> recommendationCommands() {
    const QList<Option> run{projectOption(), runOption()};
    QList<Option> optionalFile = fileOptions();
    optionalFile.first() = {"FILE", Tr::tr("A table of users, or of sessions and their items")};
    for (Option& option : optionalFile)
        if (option.name == "--user" || option.name == "--session")
            option.help = Tr::tr("Its id; with a file, the column");
    return {
        {"recommend", Tr::tr("Rank the items for a user, a session or a history"),
         run + optionalFile +
             QList<Option>{{"--history", Tr::tr("Item ids, oldest first, separated by commas")},
                           {"--top", Tr::tr("Only this many items")}},
         recommend},
        {"explain", Tr::tr("Explain the predicted rating of each user and item in a file"),
         run + fileOptions() +
             QList<Option>{{"--temperature", Tr::tr("Higher gives more varied text; 0.7 by default")},
                           {"--draw", Tr::tr("Each number gives another text")},
                           {"--side", Tr::tr("Write from this side alone"), Option::Value, {"user", "item"}}},
         explain},
    };
}

} // namespace rl::cli
