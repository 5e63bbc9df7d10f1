#pragma once

#include "evaluation/predictions.h"
#include "models/rater.h"
#include "store/datasets.h"

namespace rl {

/// The protocol of a rating run. A held-out row shows a model nothing but its user and its item.
class RatingTask {
public:
    struct Rows {
        std::vector<Row> rows;
        std::vector<Pair> pairs;
        std::vector<float> ratings;
        /// The reviews of the first few hundred, against which generated text is scored.
        Corpus corpus;
    };

    /// Throws Error if the split leaves nothing to learn from or to validate on.
    RatingTask(const Project& project, const Run& run, const Progress& progress);

    const Rows& rows(Part part) const { return m_held.at(part); }
    /// Each row's measure is its error.
    ScoredRows score(const Rater& rater, Part part) const;
    double perplexity(const Writer& writer, Part part) const;
    QJsonObject result(const Rater& rater, const Predictions& predictions, const Progress& progress) const;

    RatingInput input;

private:
    void takeTraining(std::span<const Review> reviews, std::span<const Row> rows);
    void takeHeld(std::span<const Review> reviews, Part part);
    void readTexts(const Project& project, DatasetId dataset, std::span<const Row> training);

    std::map<Part, Rows> m_held;
    QJsonObject m_counts;
};

} // namespace rl
