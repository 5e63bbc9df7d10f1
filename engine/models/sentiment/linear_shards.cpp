#include "models/sentiment/linear_shards.h"

#include "core/random.h"

namespace rl {

LinearShards::LinearShards(const TrainingInput& input, const Tfidf& tfidf, std::size_t mostNodes)
    : m_input(input), m_tfidf(tfidf) {
    const auto roomForAll = [this](const std::vector<int>& rows) {
        return std::transform_reduce(rows.begin(), rows.end(), std::size_t{0}, std::plus(),
                                     [this](int row) { return roomFor(row); });
    };
    m_rowsOf.resize((roomForAll(indices(input.labels.size())) + mostNodes - 1) / mostNodes);
    std::vector<int> sizes(input.classes()), dealt(sizes.size());
    for (const int label : input.labels)
        ++sizes[label];
    for (int row = 0; row < std::ssize(input.labels); ++row) {
        // The rows of a class with fewer than there are shards are dealt more than once.
        const int label = input.labels[row];
        for (int shard = dealt[label]++ % count(); shard < count(); shard += sizes[label])
            m_rowsOf[shard].push_back(row);
    }
    m_nodes = std::make_unique_for_overwrite<feature_node[]>(roomForAll(std::ranges::max(m_rowsOf, {}, roomForAll)));
}

/// Each word may be a term and end a pair; then come the constant, the score and the end mark.
std::size_t LinearShards::roomFor(int row) const {
    return 2 * m_input.corpus.documents[row].words.size() + 3;
}

void LinearShards::load(int shard) {
    if (std::exchange(m_loaded, shard) == shard)
        return;
    const std::vector<int>& rows = m_rowsOf[shard];
    const std::vector<int> wordIds = m_tfidf.wordIds(m_input.corpus);
    m_starts.clear();
    m_labels.clear();
    for (feature_node* start = m_nodes.get(); const int row : rows) {
        m_starts.push_back(std::exchange(start, start + roomFor(row)));
        m_labels.push_back(m_input.labels[row]);
    }
    m_scoreNodes.resize(rows.size());
    m_targets.resize(rows.size());
    m_problem = {static_cast<int>(rows.size()), m_tfidf.termCount() + 2, m_targets.data(), m_starts.data(), -1};
#pragma omp parallel for schedule(dynamic, 64)
    for (std::size_t index = 0; index < rows.size(); ++index) {
        feature_node* node = m_starts[index];
        for (const auto [term, value] : m_tfidf.vectorOf(m_input.corpus.documents[rows[index]], wordIds))
            *node++ = {term + 1, value};
        node[0] = {m_problem.n - 1, 1};
        node[1] = {m_problem.n, 0};
        node[2] = {-1, 0};
        m_scoreNodes[index] = node + 1;
    }
}

const problem& LinearShards::separate(int label, std::span<const double> weights) {
    const std::vector<double> found = m_loaded > 0 ? scores(weights) : std::vector<double>(m_labels.size());
    for (std::size_t row = 0; row < m_labels.size(); ++row) {
        m_targets[row] = m_labels[row] == label ? 1 : -1;
        m_scoreNodes[row]->value = kScoreScale * found[row];
    }
    return m_problem;
}

std::vector<double> LinearShards::scores(std::span<const double> weights) const {
    std::vector<double> sums(m_starts.size());
#pragma omp parallel for if (sums.size() > 256)
    for (std::size_t row = 0; row < sums.size(); ++row)
        sums[row] = std::accumulate(m_starts[row], m_scoreNodes[row], 0.0, [&](double sum, const feature_node& node) {
            return sum + node.value * weights[node.index - 1];
        });
    return sums;
}

} // namespace rl
