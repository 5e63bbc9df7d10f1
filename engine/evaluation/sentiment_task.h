#pragma once

#include "evaluation/predictions.h"
#include "models/classifier.h"
#include "store/datasets.h"

namespace rl {

/// Tokenises reviews and adds what else a classifier may see of them.
Corpus makeCorpus(std::span<const Review> reviews, const Items& items);

/// The protocol of a sentiment run: which rows it learns from, and how the others are scored.
class SentimentTask {
public:
    struct Rows {
        std::vector<Row> rows;
        std::vector<int> labels;
        Corpus corpus;
    };

    /// Throws Error if the split leaves nothing to learn from or to validate on.
    SentimentTask(const Project& project, const Run& run, const Progress& progress);

    const Dataset& dataset() const { return m_dataset; }
    const ClassScheme& classes() const { return m_classes; }
    const Rows& rows(Part part) const { return m_parts.at(part); }
    const std::vector<float>& classWeights() const { return m_classWeights; }

    /// Hands the training rows over. Can be called once.
    TrainingInput takeTrainingInput();
    ScoredRows score(const Classifier& classifier, Part part, const Progress& progress = {}) const;
    /// Metrics, baselines, and facts about the rows.
    QJsonObject result(const Predictions& predictions) const;

private:
    void weighClasses(double balance);

    Dataset m_dataset;
    ClassScheme m_classes;
    std::map<Part, Rows> m_parts;
    std::vector<float> m_classWeights;
    int m_majority = 0;
    QJsonObject m_facts;
};

} // namespace rl
