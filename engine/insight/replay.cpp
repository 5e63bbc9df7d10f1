#include "insight/replay.h"

namespace rl {

namespace {

constexpr std::size_t kUsualReviews = 3;

/// The validation review of `label` that is nearest to a length that can be read at a glance.
std::optional<Row> shortReviewOf(const SentimentTask::Rows& valid, int label, std::span<const Row> taken) {
    constexpr std::ptrdiff_t kWords = 30;
    std::optional<Row> best;
    std::ptrdiff_t nearest = PTRDIFF_MAX;
    for (std::size_t index = 0; index < valid.rows.size(); ++index) {
        const std::ptrdiff_t distance = std::abs(std::ssize(valid.corpus.documents[index].words) - kWords);
        if (valid.labels[index] == label && distance < nearest && std::ranges::count(taken, valid.rows[index]) == 0)
            std::tie(best, nearest) = std::pair(valid.rows[index], distance);
    }
    return best;
}

QJsonArray rounded(std::span<const float> values) {
    QJsonArray array;
    for (const float value : values)
        array.append(std::round(value * 1e4) / 1e4);
    return array;
}

std::vector<float> floatsIn(const QJsonValue& array) {
    std::vector<float> values;
    for (const QJsonValue& value : array.toArray())
        values.push_back(static_cast<float>(value.toDouble()));
    return values;
}

} // namespace

ReplayRecorder::ReplayRecorder(const Project& project, const SentimentTask& task)
    : m_classes(task.classes()), m_rows(loadPins(project, task.dataset().id)),
      m_items(loadItems(project, task.dataset().id)) {
    m_rows.resize(std::min(m_rows.size(), kMostReviews));
    for (const int label : {m_classes.size() - 1, 0, m_classes.size() / 2})
        if (const std::optional<Row> row = shortReviewOf(task.rows(Part::Valid), label, m_rows);
            row && m_rows.size() < kUsualReviews)
            m_rows.push_back(*row);
    m_reviews = loadReviews(project, task.dataset().id, m_rows);
}

Frame ReplayRecorder::record(const Classifier& classifier, qint64 step) const {
    const Method method = quickMethod(classifier);
    QJsonArray reviews;
    for (std::size_t index = 0; method != Method::LeaveOneOut && index < m_rows.size(); ++index) {
        const Review& review = m_reviews[index];
        const Highlight found =
            highlight(classifier, m_classes, review.text, makeCorpus({&review, 1}, m_items), method);
        std::vector<float> weights;
        for (const HighlightedWord& word : found.words)
            if (word.read)
                weights.push_back(word.weight);
        reviews.append(QJsonObject{{"row", m_rows[index]},
                                   {"weights", rounded(weights)},
                                   {"probabilities", rounded(found.probabilities)},
                                   {"low", found.low},
                                   {"high", found.high}});
    }
    return {step, {{"method", keyOf(method)}, {"reviews", reviews}}};
}

std::vector<ReplayedReview> replay(const Project& project, DatasetId dataset, const Frame& frame) {
    const Method method = frame.data["method"] == keyOf(Method::Attention) ? Method::Attention
                          : frame.data["method"] == keyOf(Method::Weights) ? Method::Weights
                                                                           : Method::Contribution;
    std::vector<ReplayedReview> reviews;
    for (const QJsonValue& entry : frame.data["reviews"].toArray()) {
        const Row row = entry["row"].toInt();
        const Review review = loadReviews(project, dataset, {&row, 1}).front();
        const std::vector<float> weights = floatsIn(entry["weights"]);
        Highlight found{review.text, wordsOf(review.text),    floatsIn(entry["probabilities"]),
                        method,      entry["low"].toString(), entry["high"].toString()};
        for (std::size_t index = 0; index < found.words.size(); ++index)
            found.words[index].read = index < weights.size();
        if (!found.probabilities.empty())
            reviews.push_back({row, review, found.reweighted(weights)});
    }
    return reviews;
}

} // namespace rl
