#pragma once

#include "models/learner.h"
#include "text/corpus.h"

namespace rl {

/// The training rows of a classifier.
struct TrainingInput : LearnerSetup {
    Corpus corpus;
    std::vector<int> labels;
    /// By class; they average 1 over the rows.
    std::vector<float> classWeights;
    /// Whether the classes run from worst to best.
    bool ordered = false;

    int classes() const { return static_cast<int>(classWeights.size()); }
};

/// One view of where a model looked, with a value for each word that it read.
struct AttentionChannel {
    QString name;
    std::vector<float> words;
    /// The weight of each word's sentence; empty unless the model weighs sentences.
    std::vector<float> sentences;
};

/// How a model went through one review.
struct Reading {
    /// For each word that it read, whether it knows the word. The words after these are unread.
    std::vector<bool> known;
    /// The first channel is the overall one.
    std::vector<AttentionChannel> attention;
};

/// A trained sentiment model.
/// Those that explain take a corpus of one review, and a `direction` that weighs the logits into one score.
class Classifier : public Predictor {
public:
    /// Pages ask for these, and never for a model's name.
    struct Capabilities {
        bool attends = false;
        bool splitsScore = false;
        bool isLinear = false;
        bool givesGradients = false;
        bool readsUserAndItem = false;
    };

    virtual Capabilities capabilities() const = 0;
    /// [reviews, classes]
    virtual Matrix logits(const Corpus& corpus, const Progress& progress = {}) const = 0;
    virtual Reading read(const Corpus& review) const = 0;
    /// Each read word's part of the score. Needs `splitsScore`.
    virtual std::vector<float> contributions(const Corpus& /*review*/, std::span<const float> /*direction*/) const {
        return {};
    }

    struct PathIntegral {
        std::vector<float> words;
        /// The score of the review less the score with every word's vector at zero, which the words add up to.
        double change = 0;
    };
    /// Needs `givesGradients`.
    virtual PathIntegral integratedGradients(const Corpus& /*review*/, std::span<const float> /*direction*/) const {
        return {};
    }
};

} // namespace rl
