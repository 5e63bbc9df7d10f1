#pragma once

#include "data/interactions.h"
#include "evaluation/predictions.h"
#include "models/ranker.h"
#include "store/datasets.h"

namespace rl {

/// Gives the items of a user's history the score −∞. A session's items may come again.
void excludeSeen(std::span<float> scores, std::span<const Event> history);

/// The protocol of a next-item run. Each held-out event is predicted from its session's or user's earlier ones, and
/// ranked against the whole catalogue.
class NextItemTask {
public:
    /// A held-out event, at `position` in its owner's sequence.
    struct Target {
        Row row;
        int owner;
        std::size_t position;
    };

    struct Ranking {
        /// Each row's measure is the rank of its item.
        ScoredRows scored;
        /// By cut-off, the share of the catalogue that is recommended to anyone.
        std::map<int, double> coverage;
    };

    static constexpr std::array kCutOffs{5, 10, 20};

    /// Throws Error if the split leaves nothing to learn from or to validate on.
    NextItemTask(const Project& project, const Run& run, const Progress& progress);

    const std::vector<Target>& targets(Part part) const { return m_parts.at(part).targets; }
    Ranker::Query queryOf(Part part, const Target& target) const;
    int itemOf(Part part, const Target& target) const {
        return m_parts.at(part).sequences[target.owner][target.position].item;
    }

    /// Of at most `limit` targets, evenly spread. Coverage costs a selection per target, so only a full ranking has it.
    Ranking rank(const Ranker& ranker, Part part, std::size_t limit = SIZE_MAX, const Progress& progress = {}) const;
    QJsonObject result(const std::map<Part, Ranking>& rankings) const;

    SequenceInput input;

private:
    struct Held {
        /// By owner. Validation's lack the test events.
        std::vector<std::vector<Event>> sequences;
        std::vector<Target> targets; ///< by rising row
    };

    void hold(Part part, const Interactions& all, const Interactions::Lists& lists, const Split& split);
    void addFeatures(const Project& project, const Run& run, std::span<const Row> trainingRows);
    int rankWithin(std::span<const float> scores, int item, Row row) const;

    std::map<Part, Held> m_parts;
    int m_sampled;
    QJsonObject m_counts;
};

} // namespace rl
