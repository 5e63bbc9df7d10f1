#pragma once

#include "evaluation/sentiment_task.h"
#include "insight/highlight.h"

namespace rl {

/// Records how a learning model reads a few reviews: the pinned ones, filled up with short validation reviews.
class ReplayRecorder {
public:
    static constexpr std::size_t kMostReviews = 6;

    ReplayRecorder(const Project& project, const SentimentTask& task);

    /// No reviews are in the frame if the model has no quick way to highlight.
    Frame record(const Classifier& classifier, qint64 step) const;

private:
    const ClassScheme& m_classes;
    std::vector<Row> m_rows;
    std::vector<Review> m_reviews;
    Items m_items;
};

struct ReplayedReview {
    Row row;
    Review review;
    Highlight highlight;
};

std::vector<ReplayedReview> replay(const Project& project, DatasetId dataset, const Frame& frame);

} // namespace rl
