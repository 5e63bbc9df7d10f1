#pragma once

#include "evaluation/predictions.h"
#include "models/registry.h"

namespace rl {

/// What the driver needs of a run's task.
class Protocol {
public:
    struct Validation {
        /// Higher is better. It decides which model is kept.
        double score = 0;
        Scalars scalars;
    };

    struct Outcome {
        Predictions predictions;
        QJsonObject result;
    };

    /// Reads the run's rows. Throws Error if they cannot be trained on.
    static std::unique_ptr<Protocol> of(const Project& project, const Run& run, const Progress& progress);
    virtual ~Protocol() = default;

    /// Can be called once. The protocol must outlive the learner.
    virtual std::unique_ptr<Learner> makeLearner(const ModelSpec& spec, const LearnerSetup& setup,
                                                 const Progress& progress) = 0;
    virtual Validation validate(const Predictor& predictor) const = 0;
    /// What the model makes of a few rows, for the replay.
    virtual Frame record(const Predictor& predictor, qint64 step) const = 0;
    virtual Outcome finish(const Predictor& predictor, const Progress& progress) const = 0;
};

} // namespace rl
