#include "evaluation/next_item_task.h"

#include "core/random.h"
#include "metrics/row_scores.h"
#include "models/registry.h"
#include "store/assets.h"

namespace rl {

namespace {

/// 16 MB of scores.
constexpr std::size_t kScoresPerBlock = 1 << 22;
constexpr std::size_t kMostQueriesPerBlock = 1024;
/// An item without a description is described by this many of its training reviews.
constexpr int kDescribingReviews = 20;

QJsonObject rankingMetrics(const NextItemTask::Ranking& ranking) {
    QStringList keys;
    for (const int cutOff : NextItemTask::kCutOffs)
        for (const QString name : {"hit", "recall", "precision", "mrr", "ndcg"})
            keys << name + '@' + QString::number(cutOff);
    QJsonObject metrics = rowMetrics(ranking.scored, keys);
    for (const auto& [cutOff, share] : ranking.coverage)
        metrics["coverage@" + QString::number(cutOff)] = share;
    return metrics;
}

} // namespace

void excludeSeen(std::span<float> scores, std::span<const Event> history) {
    for (const Event& event : history)
        scores[event.item] = -INFINITY;
}

NextItemTask::NextItemTask(const Project& project, const Run& run, const Progress& progress)
    : m_sampled(run.settings.integer("sampled_evaluation")) {
    const Dataset dataset = loadDataset(project, run.dataset);
    const Interactions all = loadInteractions(project, dataset, progress);
    const Split split = ensureSplit(project, dataset, run.splitMethod, run.splitSeed);
    input.sessions = dataset.has(Role::Session);
    input.items = all.items;
    input.owners = input.sessions ? all.sessions : all.users;
    const Interactions::Lists lists = input.sessions ? all.bySession() : all.byUser();
    std::vector<Row> trainingRows;
    qint64 listed = 0, unused = 0;
    for (const std::vector<Row>& rows : lists) {
        std::vector<Event>& sequence = input.sequences.emplace_back();
        listed += std::ssize(rows);
        for (const Row row : rows) {
            unused += split.parts[row] == Part::Unused;
            if (split.parts[row] == Part::Train) {
                sequence.push_back({all.rows[row].item, all.rows[row].time});
                trainingRows.push_back(row);
            }
        }
    }
    m_counts = {
        {"train", static_cast<qint64>(trainingRows.size())}, {"incomplete", dataset.rows - listed}, {"unused", unused}};
    for (const Part part : {Part::Valid, Part::Test})
        hold(part, all, lists, split);
    if (targets(Part::Valid).empty() || std::ranges::max(input.sequences, {}, std::ranges::size).size() < 2)
        throw Error(Tr::tr("The split leaves no event that follows another, to train or to validate on. Add rows, or "
                           "choose another split."));
    progress.report(Tr::tr("Preparing item features"));
    addFeatures(project, run, trainingRows);
}

void NextItemTask::hold(Part part, const Interactions& all, const Interactions::Lists& lists, const Split& split) {
    Held& held = m_parts[part];
    int first = 0, tied = 0;
    for (int owner = 0; owner < std::ssize(lists); ++owner) {
        std::vector<Event>& sequence = held.sequences.emplace_back();
        for (const Row row : lists[owner]) {
            if (split.parts[row] > part)
                continue;
            if (split.parts[row] == part && sequence.empty()) {
                ++first;
            } else if (split.parts[row] == part) {
                held.targets.push_back({row, owner, sequence.size()});
                tied += sequence.back().time == all.rows[row].time;
            }
            sequence.push_back({all.rows[row].item, all.rows[row].time});
        }
    }
    std::ranges::sort(held.targets, {}, &Target::row);
    m_counts[keyOf(part)] = static_cast<qint64>(held.targets.size());
    m_counts[keyOf(part) + "_without_history"] = first;
    m_counts[keyOf(part) + "_tied_in_time"] = tied;
}

void NextItemTask::addFeatures(const Project& project, const Run& run, std::span<const Row> trainingRows) {
    const auto vectors = [&](const char* setting, const std::string& key) {
        return run.settings.isOn(setting)
                   ? ItemVectors(loadAsset(project, run.dataset, Asset::Vectors, key)).alignedTo(input.items)
                   : Matrix();
    };
    input.images = vectors("images", kPictureVectors);
    input.ownVectors = vectors("own_vectors", kOwnVectors);
    if (findModel(run.model).needsColumn(Role::Text))
        input.reviews = loadCorpus(project, run.dataset, trainingRows);
    if (!run.settings.isOn("text"))
        return;
    std::vector<std::string> descriptions(input.items.size());
    std::vector<int> reviewsWanted(descriptions.size(), kDescribingReviews);
    for (const auto& [id, item] : loadItems(project, run.dataset, true))
        if (const int number = input.items.find(id); number != Vocabulary::kAbsent) {
            descriptions[number] = item.name + '\n' + item.category + '\n' + item.description;
            reviewsWanted[number] *= item.description.empty();
        }
    forEachReview(project, run.dataset, trainingRows, [&](const Review& review) {
        if (const int number = input.items.find(review.item); reviewsWanted[number]-- > 0)
            descriptions[number] += '\n' + review.text;
    });
    input.descriptions = tokeniseAll(std::vector<std::string_view>(descriptions.begin(), descriptions.end()));
}

Ranker::Query NextItemTask::queryOf(Part part, const Target& target) const {
    return {input.owners[target.owner], std::span(m_parts.at(part).sequences[target.owner]).first(target.position)};
}

int NextItemTask::rankWithin(std::span<const float> scores, int item, Row row) const {
    if (m_sampled == 0)
        return rankOf(scores, item);
    std::vector<int> others = indices(scores.size());
    std::erase_if(others, [&](int other) { return other == item || scores[other] == -INFINITY; });
    Random(0, row).shuffle(others);
    std::vector<float> sampled{scores[item]};
    for (const int other : std::span(others).first(std::min<std::size_t>(m_sampled, others.size())))
        sampled.push_back(scores[other]);
    return rankOf(sampled, 0);
}

NextItemTask::Ranking NextItemTask::rank(const Ranker& ranker, Part part, std::size_t limit,
                                         const Progress& progress) const {
    const std::vector<Target>& all = targets(part);
    const std::size_t count = std::min(limit, all.size()), catalogue = input.items.size();
    const std::size_t perBlock = std::clamp<std::size_t>(kScoresPerBlock / catalogue, 1, kMostQueriesPerBlock);
    const auto targetAt = [&](std::size_t index) { return all[index * all.size() / count]; };
    Ranking ranking{{.rows = std::vector<Row>(count), .measures = std::vector<float>(count)}};
    std::vector<int> bestPlaces(catalogue, INT_MAX);
    for (std::size_t first = 0; first < count; first += perBlock) {
        progress.report(Tr::tr("Ranking items"), static_cast<double>(first) / static_cast<double>(count));
        std::vector<Ranker::Query> queries;
        for (std::size_t index = first; index < std::min(count, first + perBlock); ++index)
            queries.push_back(queryOf(part, targetAt(index)));
        Matrix scores = ranker.scores(queries);
        std::vector<std::vector<int>> tops(queries.size());
#pragma omp parallel for
        for (std::size_t index = 0; index < queries.size(); ++index) {
            const Target target = targetAt(first + index);
            if (!input.sessions)
                excludeSeen(scores[index], queries[index].history);
            const int item = itemOf(part, target);
            ranking.scored.rows[first + index] = target.row;
            // An item that cannot be recommended is a miss, however small the catalogue.
            ranking.scored.measures[first + index] =
                scores[index][item] > -INFINITY ? static_cast<float>(rankWithin(scores[index], item, target.row))
                                                : INFINITY;
            if (limit == SIZE_MAX)
                tops[index] = topOf(scores[index], kCutOffs.back());
        }
        for (const std::vector<int>& top : tops)
            for (int place = 0; place < std::ssize(top); ++place)
                bestPlaces[top[place]] = std::min(bestPlaces[top[place]], place);
    }
    for (const int cutOff : kCutOffs)
        if (limit == SIZE_MAX && count > 0)
            ranking.coverage[cutOff] =
                static_cast<double>(std::ranges::count_if(bestPlaces, [=](int place) { return place < cutOff; })) /
                static_cast<double>(catalogue);
    return ranking;
}

QJsonObject NextItemTask::result(const std::map<Part, Ranking>& rankings) const {
    const auto counter = std::get<MakeLearner<SequenceInput>>(findModel("popularity").makeLearner)(input, {});
    counter->step(0);
    QJsonObject result{{"rows", m_counts}, {"items", input.items.size()}}, trivial;
    for (const auto& [part, ranking] : rankings) {
        result[keyOf(part)] = rankingMetrics(ranking);
        trivial[keyOf(part)] = rankingMetrics(rank(dynamic_cast<const Ranker&>(counter->predictor()), part));
    }
    result[yardsticksOf(Task::NextItem).trivialKey] = trivial;
    return result;
}

} // namespace rl
