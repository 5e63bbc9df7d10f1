#pragma once

#include "evaluation/trained_model.h"
#include "models/stepwise.h"

namespace rl {

/// A recurrent model's way through the start of a review.
struct WordByWord {
    QStringList words;
    std::vector<Trace> traces;
    /// [words, classes]: what it would answer if the review ended after each.
    Matrix probabilities;
};

bool readsWordByWord(const TrainedModel& model);
WordByWord readWordByWord(const TrainedModel& model, const Review& review, std::size_t mostWords);

} // namespace rl
