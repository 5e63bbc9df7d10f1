#pragma once

#include "models/classifier.h"

namespace rl {

/// The class labels that occur in training, and their weights, as both libraries take them.
struct ClassCosts {
    explicit ClassCosts(const TrainingInput& input);

    std::vector<int> labels;
    std::vector<double> weights;
};

/// The logit of a class that training never saw.
constexpr float kImpossible = -30;

/// The loss and accuracy of a fitted model on training rows with these labels.
StepReport reportFit(const Matrix& logits, std::span<const int> labels, const TrainingInput& input);
/// A reading of every word, for models without a length limit or attention.
Reading readAll(const Corpus& review, const Vocabulary& words);

/// The learner of tfidf-linear, which gives LIBLINEAR about `mostNodes` terms at a time.
std::unique_ptr<Learner> makeLinearLearner(const TrainingInput& input, std::size_t mostNodes);

} // namespace rl
