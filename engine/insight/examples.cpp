#include "insight/examples.h"

#include "core/format.h"
#include "metrics/row_scores.h"
#include "metrics/statistics.h"

namespace rl {

namespace {
constexpr std::size_t kExamples = 3, kItemsNamed = 3;
} // namespace

QJsonObject recordExamples(const RatingTask& task, const Rater& rater) {
    constexpr std::size_t kChoices = 50;
    const RatingTask::Rows& valid = task.rows(Part::Valid);
    const std::vector<int> order =
        descendingOrder(std::span(valid.ratings).first(std::min(kChoices, valid.ratings.size())));
    QJsonArray examples;
    for (std::size_t place = 0; place < std::min(kExamples, order.size()); ++place) {
        const int index = order[place * (order.size() - 1) / (kExamples - 1)];
        const Pair& pair = valid.pairs[index];
        examples.append(QJsonObject{{"user", toQt(task.input.owners[UserSide][pair[UserSide]])},
                                    {"item", toQt(task.input.owners[ItemSide][pair[ItemSide]])},
                                    {"predicted", rater.factors.rate(pair)},
                                    {"rating", valid.ratings[index]},
                                    {"text", rater.writer() ? toQt(rater.writer()->write({pair}).text) : QString()}});
    }
    return {{"ratings", examples}};
}

QJsonObject recordExamples(const NextItemTask& task, const Ranker& ranker) {
    const std::vector<NextItemTask::Target>& targets = task.targets(Part::Valid);
    const auto idOf = [&](int item) { return toQt(task.input.items[item]); };
    QJsonArray examples;
    for (std::size_t place = 0, count = std::min(kExamples, targets.size()); place < count; ++place) {
        const NextItemTask::Target& target = targets[place * targets.size() / count];
        const Ranker::Query query = task.queryOf(Part::Valid, target);
        std::vector<float> scores = ranker.scores({&query, 1}).values;
        if (!task.input.sessions)
            excludeSeen(scores, query.history);
        QJsonArray guesses;
        for (const int item : topOf(scores, kItemsNamed))
            guesses.append(idOf(item));
        const int next = task.itemOf(Part::Valid, target);
        examples.append(QJsonObject{{"last", idOf(query.history.back().item)},
                                    {"item", idOf(next)},
                                    {"rank", rankOf(scores, next)},
                                    {"of", task.input.items.size()},
                                    {"guesses", guesses}});
    }
    return {{"rankings", examples}};
}

std::vector<Example> examplesOf(const Frame& frame, const Items& items) {
    const auto nameOf = [&](const QJsonValue& id) { return excerpt(itemName(items, id.toString().toStdString()), 60); };
    std::vector<Example> examples;
    for (const QJsonValue& each : frame.data["ratings"].toArray())
        examples.push_back({fill(Tr::tr("Predicts %1\nTrue %2"), decimal(each["predicted"].toDouble(), 2),
                                 QLocale().toString(each["rating"].toDouble())),
                            fill(Tr::tr("%1 on %2"), excerpt(each["user"].toString(), 40), nameOf(each["item"])),
                            each["text"].toString()});
    for (const QJsonValue& each : frame.data["rankings"].toArray()) {
        QStringList guesses;
        for (const QJsonValue& guess : each["guesses"].toArray())
            guesses << nameOf(guess);
        examples.push_back({fill(Tr::tr("Rank %1\nof %2"), each["rank"].toInt(), each["of"].toInt()),
                            fill(Tr::tr("After %1 came %2"), nameOf(each["last"]), nameOf(each["item"])),
                            fill(Tr::tr("It expected: %1"), guesses.join(" · "))});
    }
    return examples;
}

} // namespace rl
