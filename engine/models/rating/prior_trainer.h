#pragma once

#include "models/rating/prior_network.h"
#include "models/registry.h"
#include "nn/adam.h"

namespace rl {

/// Trains a TextRater: minibatches fit its network, and before each validation the factors are solved again.
///
/// The papers fit a prior to the owner's factors. But a review gives its own rating away, so such a prior repeats the
/// ratings and undoes their regularisation. By default each rating is instead predicted from its owner's *other*
/// ratings and reviews. An eighth of the rows stay out of that, and decide how far the result is trusted.
class PriorTrainer {
public:
    /// One side's share of a minibatch.
    struct Rows {
        std::vector<int> rows;
        /// For each, its owner's prior without that row's review. Undefined if text is switched off.
        Tensor priors;
    };

    struct Pass {
        /// Undefined if text is switched off.
        Tensor loss;
        std::array<Rows, 2> sides;
        StepReport report;
    };

    /// `kept` is new, or was loaded from the input's checkpoint.
    PriorTrainer(const RatingInput& input, TextRater& kept, const Progress& progress);

    qint64 stepsPerEpoch() const;
    Pass forward(Random& random);
    /// Applies the gradients of step number `steps`, from 1.
    void update(qint64 steps, StepReport& report);
    /// By row, its owner's prior without that row's review, as of the last validation point.
    const Matrix& priorsWithout(Side side) const { return m_priorsWithout[side]; }
    void saveState(TensorFile& file) const;

private:
    /// Whose reviews are read together, and which rows are predicted from them.
    struct Draw {
        std::vector<int> owners;
        std::vector<int> reviews;
        std::vector<int> targets;
    };

    Draw draw(Side side, Random& random) const;
    PackedWords pack(std::span<const int> rows) const;
    Tensor lossOf(Side side, const Draw& drawn, const PriorNetwork::Reading& reading, Pass& pass) const;
    /// By row, the sums and then the weights of its review; zeros for one that is not read.
    Matrix readEach(Side side) const;
    void readAll(Side side);
    void solveFactors();
    void aimAtFactors();
    Factors trusted(Factors full) const;

    const RatingInput& m_input;
    TextRater& m_kept;
    bool m_plain;
    bool m_reads;
    std::vector<int> m_heldRows, m_fittedRows;
    /// By row, the document that stands for its review.
    std::vector<int> m_documents;
    std::vector<int> m_wordIds;
    Alternation m_fitted, m_all;
    Factors m_fittedBiases, m_allBiases;
    /// On the fitted rows only.
    Factors m_working;
    std::array<Alternation::HeldOut, 2> m_targets;
    Priors m_priorsWithout;
    PriorNetwork m_network;
    nn::Adam m_adam;
};

/// The settings, memory estimate and first boxes that TARMF and the multi-task model share.
void describeTextRater(ModelSpec& spec);
std::vector<Block> reviewReadingBlocks(const Settings& settings);
Block factorBlock(const Settings& settings);

} // namespace rl
