#include "evaluation/outcomes.h"

namespace rl {

Outcomes::Outcomes(const Project& project, std::shared_ptr<const TrainedModel> model)
    : m_model(std::move(model)), m_outcomes(m_model->dataset.rows) {
    if (m_model->run.status == RunStatus::Finished)
        for (const auto& [part, scored] : loadPredictions(project, m_model->run.id, &m_model->classes))
            take(scored);
}

void Outcomes::take(const ScoredRows& scored) {
    for (std::size_t index = 0; index < scored.rows.size(); ++index) {
        const int predicted = argmax(scored.probabilities[index]), truth = scored.truth[index];
        requireIntact(scored.rows[index] >= 0 && scored.rows[index] < std::ssize(m_outcomes));
        m_outcomes[scored.rows[index]] = {scored.probabilities[index][predicted],
                                          truth == ClassScheme::kNone ? std::nullopt
                                                                      : std::optional(truth == predicted)};
    }
}

std::vector<Row> Outcomes::select(const Project& project, std::vector<Row> rows, Kind kind, const Progress& progress) {
    if (kind == Kind::Any)
        return rows;
    std::vector<Row> unscored;
    std::ranges::copy_if(rows, std::back_inserter(unscored),
                         [this](Row row) { return m_outcomes[row].confidence == 0; });
    take(m_model->score(project, std::move(unscored), progress));
    std::erase_if(rows, [&](Row row) {
        const auto [confidence, right] = m_outcomes[row];
        switch (kind) {
        case Kind::Right:
            return right != true;
        case Kind::Wrong:
            return right != false;
        case Kind::ConfidentlyWrong:
            return right != false || confidence < kConfident;
        case Kind::Confident:
            return confidence < kConfident;
        default:
            return confidence >= kUnsure;
        }
    });
    if (kind == Kind::ConfidentlyWrong)
        std::ranges::stable_sort(rows, std::greater(), [this](Row row) { return m_outcomes[row].confidence; });
    return rows;
}

} // namespace rl
