#include "evaluation/rating_task.h"

#include "core/random.h"
#include "evaluation/explanation_scores.h"
#include "models/registry.h"
#include "text/sentences.h"

namespace rl {

namespace {

/// Validation reads these at every point, and test only once.
const std::map<Part, std::size_t> kMostTexts{{Part::Valid, 500}, {Part::Test, 5000}};
constexpr std::size_t kMostSpelledTexts = 20000;

QJsonObject errorMetrics(const ScoredRows& scored) {
    return rowMetrics(scored, {"mse", "rmse", "mae"});
}

} // namespace

RatingTask::RatingTask(const Project& project, const Run& run, const Progress& progress) {
    const Dataset dataset = loadDataset(project, run.dataset);
    const std::vector<Review> reviews = loadWithoutText(project, dataset, progress);
    const Split split = ensureSplit(project, dataset, run.splitMethod, run.splitSeed);
    std::map<Part, std::vector<Row>> rows;
    int incomplete = 0;
    for (Row row = 0; row < dataset.rows; ++row) {
        const Review& review = reviews[row];
        // A held-out row without a user or item is still scored, as a stranger's.
        if (!review.rating || (split.parts[row] == Part::Train && (review.user.empty() || review.item.empty())))
            ++incomplete;
        else
            rows[split.parts[row]].push_back(row);
    }
    if (rows[Part::Train].empty() || rows[Part::Valid].empty())
        throw Error(
            Tr::tr("The split leaves no rating to train or to validate on. Add rows, or choose another split."));
    m_counts = {{"incomplete", incomplete}, {"unused", static_cast<qint64>(rows[Part::Unused].size())}};
    takeTraining(reviews, rows[Part::Train]);
    for (const Part part : {Part::Valid, Part::Test}) {
        m_held[part].rows = rows[part];
        takeHeld(reviews, part);
    }
    if (findModel(run.model).needsColumn(Role::Text)) {
        progress.report(Tr::tr("Splitting into words"));
        readTexts(project, dataset.id, rows[Part::Train]);
    }
    for (const Part part : {Part::Train, Part::Valid, Part::Test})
        m_counts[keyOf(part)] = static_cast<qint64>(rows[part].size());
}

void RatingTask::takeTraining(std::span<const Review> reviews, std::span<const Row> rows) {
    for (Vocabulary& names : input.owners)
        names.add("");
    for (const Row row : rows) {
        const Review& review = reviews[row];
        input.pairs.push_back({input.owners[UserSide].add(review.user), input.owners[ItemSide].add(review.item)});
        input.ratings.push_back(static_cast<float>(review.rating.value_or(0)));
    }
}

void RatingTask::readTexts(const Project& project, DatasetId dataset, std::span<const Row> training) {
    input.corpus = loadCorpus(project, dataset, training);
    if (input.corpus.lexicon->size() == 0)
        throw Error(
            Tr::tr("The training rows have no text. Import the file again and choose its text column (--text)."));
    const auto firstOf = [](std::span<const Row> rows, std::size_t most) {
        return rows.first(std::min(most, rows.size()));
    };
    const std::vector<Review> spelled = loadReviews(project, dataset, firstOf(training, kMostSpelledTexts));
    std::vector<std::string_view> texts;
    for (const Review& review : spelled)
        texts.emplace_back(review.text);
    input.spellings = usualSpellings(*input.corpus.lexicon, texts);
    for (auto& [part, held] : m_held)
        held.corpus = loadCorpus(project, dataset, firstOf(held.rows, kMostTexts.at(part)));
}

void RatingTask::takeHeld(std::span<const Review> reviews, Part part) {
    Rows& held = m_held[part];
    // The first few get their texts, and must not all be one item's.
    Random(0).shuffle(held.rows);
    for (const Row row : held.rows) {
        const Review& review = reviews[row];
        held.pairs.push_back({std::max(kStranger, input.owners[UserSide].find(review.user)),
                              std::max(kStranger, input.owners[ItemSide].find(review.item))});
        held.ratings.push_back(static_cast<float>(review.rating.value_or(0)));
    }
    m_counts[keyOf(part) + "_with_stranger"] = static_cast<qint64>(
        std::ranges::count_if(held.pairs, [](const Pair& pair) { return std::ranges::min(pair) == kStranger; }));
}

ScoredRows RatingTask::score(const Rater& rater, Part part) const {
    const Rows& held = rows(part);
    std::vector<int> order = indices(held.rows.size());
    std::ranges::sort(order, {}, [&](int index) { return held.rows[index]; });
    ScoredRows scored;
    for (const int index : order) {
        scored.rows.push_back(held.rows[index]);
        scored.measures.push_back(rater.factors.rate(held.pairs[index]) - held.ratings[index]);
    }
    return scored;
}

double RatingTask::perplexity(const Writer& writer, Part part) const {
    const Writer::Likelihood found = writer.likelihood(rows(part).corpus, rows(part).pairs);
    return perplexityOf(found.logSum, found.sentences);
}

QJsonObject RatingTask::result(const Rater& rater, const Predictions& predictions, const Progress& progress) const {
    const Rater constant{Factors(input, 0)};
    const std::optional<ExplanationScorer> scorer =
        rater.writer() ? std::make_optional<ExplanationScorer>(input, *rater.writer()) : std::nullopt;
    QJsonObject result{{"rows", m_counts}}, trivial, explanations;
    for (const auto& [part, scored] : predictions) {
        QJsonObject metrics = errorMetrics(scored);
        trivial[keyOf(part)] = errorMetrics(score(constant, part));
        if (scorer && !scored.rows.empty()) {
            const QJsonObject scores = scorer->score(rows(part).pairs, rows(part).corpus, progress);
            const QJsonObject own = scores["generated"].toObject();
            explanations[keyOf(part)] = scores;
            for (const QString& key : own.keys())
                metrics[key] = own[key];
        }
        result[keyOf(part)] = metrics;
    }
    result[yardsticksOf(Task::Rating).trivialKey] = trivial;
    if (scorer)
        result["explanations"] = explanations;
    return result;
}

} // namespace rl
