#pragma once

#include "models/classifier.h"

namespace rl {

/// Sparse rows in the form that LIBLINEAR and LIBSVM take: indices from 1, each row ended by index −1.
template <class Node>
class SparseRows {
public:
    template <class Entries>
    explicit SparseRows(const std::vector<Entries>& rows, int biasIndex = 0) {
        std::size_t total = 0;
        for (const Entries& row : rows)
            total += row.size() + 2;
        m_nodes.reserve(total);
        for (const Entries& row : rows) {
            m_rows.push_back(m_nodes.data() + m_nodes.size());
            for (const auto [term, value] : row)
                m_nodes.push_back({term + 1, value});
            if (biasIndex)
                m_nodes.push_back({biasIndex, 1});
            m_nodes.push_back({-1, 0});
        }
    }
    SparseRows(const SparseRows&) = delete;
    SparseRows& operator=(const SparseRows&) = delete;

    Node** data() { return m_rows.data(); }

private:
    std::vector<Node> m_nodes;
    std::vector<Node*> m_rows;
};

/// The class labels that occur in training, and their weights, as both libraries take them.
struct ClassCosts {
    explicit ClassCosts(const TrainingInput& input);

    std::vector<double> targets; ///< by row
    std::vector<int> labels;
    std::vector<double> weights;
};

/// The logit of a class that training never saw.
constexpr float kImpossible = -30;

/// The loss and accuracy of a fitted model on its training rows.
StepReport reportFit(const Matrix& logits, const TrainingInput& input);
/// A reading of every word, for models without a length limit or attention.
Reading readAll(const Corpus& review, const Vocabulary& words);

} // namespace rl
