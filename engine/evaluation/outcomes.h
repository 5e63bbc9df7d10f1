#pragma once

#include "evaluation/trained_model.h"

namespace rl {

/// How a model does on each row. It knows the held-out rows of a finished run, and scores others when first asked.
/// One thread at a time may use it.
class Outcomes {
public:
    enum class Kind { Any, Right, Wrong, ConfidentlyWrong, Confident, Unsure };
    static constexpr double kConfident = 0.9, kUnsure = 0.7;

    Outcomes(const Project& project, std::shared_ptr<const TrainedModel> model);

    /// Those of `rows` with that outcome. Confident mistakes come surest first; the others keep their order.
    std::vector<Row> select(const Project& project, std::vector<Row> rows, Kind kind, const Progress& progress = {});

private:
    struct Outcome {
        float confidence = 0;      ///< 0 until it is scored
        std::optional<bool> right; ///< none for a row without a class
    };

    void take(const ScoredRows& scored);

    std::shared_ptr<const TrainedModel> m_model;
    std::vector<Outcome> m_outcomes;
};

} // namespace rl
