#pragma once

#include "models/ranker.h"
#include "nn/parameters.h"

namespace rl {

/// The items that one step scores: its targets, which are each other's negatives, and further ones drawn at random.
struct Candidates {
    std::vector<int> items; ///< each once
    nn::Tensor inputs;      ///< [rows]: the column of the item that each row reads
    nn::Tensor targets;     ///< [rows]: each row's column
    nn::Tensor draws;       ///< [items]: how often each was drawn
    nn::Tensor logWeights;  ///< [items]: the log of its draws, each divided by its chance (logQ)
};

class NegativeSampler {
public:
    /// Items are drawn in proportion to their count in training to the power `exponent`.
    NegativeSampler(const SequenceInput& input, double exponent);

    /// `inputs` join the candidates without weight, so that one look-up serves both.
    Candidates draw(std::span<const int> inputs, std::span<const int> targets, int negatives, Random& random) const;

private:
    std::vector<float> m_counts, m_chances;
    /// Each item as often as it should be drawn, so that a draw is one look-up.
    std::vector<int> m_urn;
};

/// "cross-entropy", "bpr-max" or "top1", of [rows, candidates] scores before any activation.
nn::Tensor rankingLoss(const QString& kind, const nn::Tensor& scores, const Candidates& candidates);

} // namespace rl
