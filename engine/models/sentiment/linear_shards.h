#pragma once

#include "models/classifier.h"
#include "text/tfidf.h"

#include <linear.h>

namespace rl {

/// The training rows in LIBLINEAR's form. That takes eight times the corpus's memory, so a large corpus is dealt into
/// shards, of which one is held at a time. Every shard has every class.
class LinearShards {
public:
    /// Brings log-odds to the size of the other features.
    static constexpr double kScoreScale = 0.1;

    LinearShards(const TrainingInput& input, const Tfidf& tfidf, std::size_t mostNodes);

    int count() const { return static_cast<int>(m_rowsOf.size()); }
    /// Its features count from 1: the terms, a constant, and one that `separate` sets.
    void load(int shard);
    /// The loaded shard, with +1 for `label` and −1 for the rest. After the first shard, the last feature is each row's
    /// score under `weights`, times kScoreScale.
    const problem& separate(int label, std::span<const double> weights);
    /// Of the loaded shard, by `weights` for the terms and the constant.
    std::vector<double> scores(std::span<const double> weights) const;
    const std::vector<int>& labels() const { return m_labels; }

private:
    std::size_t roomFor(int row) const;

    const TrainingInput& m_input;
    const Tfidf& m_tfidf;
    std::vector<std::vector<int>> m_rowsOf;
    int m_loaded = -1;
    std::unique_ptr<feature_node[]> m_nodes;
    std::vector<feature_node*> m_starts, m_scoreNodes;
    std::vector<int> m_labels;
    std::vector<double> m_targets;
    problem m_problem{};
};

} // namespace rl
