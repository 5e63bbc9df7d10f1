#pragma once

#include "core/settings.h"
#include "models/classifier.h"

namespace rl {

/// All that a learner is given. It holds training rows only, so a learner cannot leak the others.
struct TrainingInput {
    Corpus corpus;
    std::vector<int> labels;
    /// By class; they average 1 over the rows.
    std::vector<float> classWeights;
    Settings settings;
    int seed = 0;
    /// The state to continue from, when resuming.
    const TensorFile* checkpoint = nullptr;
    /// A trained model of the same shape to start from.
    const TensorFile* startingModel = nullptr;

    int classes() const { return static_cast<int>(classWeights.size()); }
};

struct StepReport {
    double loss = 0;
    double accuracy = 0;
    qint64 tokens = 0;
};

/// Improves a model one step at a time. The driver owns validation, stopping, checkpoints and logging.
class Learner {
public:
    virtual ~Learner() = default;

    virtual qint64 stepsPerEpoch() const = 0;
    /// Takes step number `index`, from 0. Data order and random numbers follow from the seed and this number alone.
    virtual StepReport step(qint64 index) = 0;
    /// The model as it would be kept now. Valid until the next step, and only after the first.
    virtual const Classifier& classifier() const = 0;
    /// Whatever the next step depends on, besides the input.
    virtual TensorFile saveState() const { return {}; }
};

} // namespace rl
