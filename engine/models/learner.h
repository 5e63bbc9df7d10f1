#pragma once

#include "core/settings.h"
#include "models/predictor.h"

namespace rl {

/// What every learner is given besides its rows. Those are training rows only, so a learner cannot leak the others.
struct LearnerSetup {
    Settings settings;
    int seed = 0;
    /// The state to continue from, when resuming.
    const TensorFile* checkpoint = nullptr;
    /// A trained model of the same shape to start from.
    const TensorFile* startingModel = nullptr;
};

/// Values by the name of their curve, such as "loss".
using Scalars = std::vector<std::pair<QString, double>>;

struct StepReport {
    Scalars scalars;
    /// Words, or for models without text events, that the step learned from.
    qint64 tokens = 0;
    /// For learners that take turns, what is being trained.
    QString phase;
    /// False while a part of the model has yet to get its turn, so that training does not stop early.
    bool mayStop = true;
    /// Added to the validation score, for a part that must not be judged by validation rows.
    double merit = 0;
};

/// Improves a model one step at a time. The driver owns validation, stopping, checkpoints and logging.
class Learner {
public:
    virtual ~Learner() = default;

    virtual qint64 stepsPerEpoch() const = 0;
    /// Takes step number `index`, from 0. Data order and random numbers follow from the seed and this number alone.
    virtual StepReport step(qint64 index) = 0;
    /// The model as it would be kept now. Valid until the next step, and only after the first.
    virtual const Predictor& predictor() const = 0;
    /// Whatever the next step depends on, besides the input. Valid until that step.
    virtual TensorFile saveState() const { return {}; }
};

/// Random streams: epoch e shuffles with e + 1, and step s draws from kStepStreams + s.
constexpr std::uint64_t kStepStreams = std::uint64_t{1} << 32;

/// For models with epochs: four, fewer where that would leave only a few steps between them.
inline qint64 validationsPerEpoch(qint64 stepsPerEpoch) {
    return std::min(stepsPerEpoch, std::clamp<qint64>(stepsPerEpoch / 25, 2, 4));
}

/// Whether a model with epochs is validated once it has taken `steps`.
inline bool isValidatedAfter(qint64 steps, qint64 stepsPerEpoch) {
    const qint64 count = validationsPerEpoch(stepsPerEpoch);
    return steps * count / stepsPerEpoch > (steps - 1) * count / stepsPerEpoch;
}

} // namespace rl
