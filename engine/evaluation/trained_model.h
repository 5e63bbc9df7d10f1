#pragma once

#include "evaluation/sentiment_task.h"

namespace rl {

/// The model that a run kept. Throws Error if it has none, yet or at all.
std::unique_ptr<Predictor> loadPredictor(const Project& project, const Run& run);

/// A sentiment run's best model, loaded with all that it takes to apply it. It may be shared between threads.
struct TrainedModel {
    /// Throws Error if the run has no model that classifies reviews.
    static std::shared_ptr<const TrainedModel> load(const Project& project, RunId id);

    Run run;
    Dataset dataset;
    ClassScheme classes;
    Items items;
    std::unique_ptr<Classifier> classifier;

    Corpus corpusOf(std::span<const Review> reviews) const;
    /// [reviews, classes]
    Matrix probabilities(std::span<const Review> reviews, const Progress& progress = {}) const;
    /// Scores stored rows a chunk at a time. A row without a class has the truth ClassScheme::kNone.
    ScoredRows score(const Project& project, std::vector<Row> rows, const Progress& progress = {}) const;
};

} // namespace rl
