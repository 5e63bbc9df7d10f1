#pragma once

#include "models/rating/alternation.h"
#include "models/word_table.h"
#include "nn/layers.h"
#include "nn/recurrent.h"

namespace rl {

using nn::Tensor;

/// Reads users' reviews, and items', into priors for their factors. It pools review by review, so that any one review
/// can be left out of a prior without reading the others again.
class PriorNetwork {
public:
    /// TARMF's attention head per factor, or the multi-task model's mean of final states.
    enum class Pooling { Topics, FinalStates };

    struct Reading {
        Tensor sums;      ///< [reviews, width]: weights × values, summed over each review
        Tensor weights;   ///< [reviews, width]
        Tensor attention; ///< [tokens, width], not yet normalised; only for topics
    };

    PriorNetwork(const Settings& settings, int wordCount, Pooling pooling, int seed);

    /// Token t reads row `rows[t]` of `vectors`.
    Reading read(Side side, const Tensor& vectors, const nn::Starts& starts, const std::vector<int>& rows,
                 const nn::Dropout& dropout) const;
    /// Without dropout, for a network that is not learning.
    Reading read(Side side, const PackedWords& reviews) const;
    /// Priors from sums and weights that are each added up over a choice of reviews.
    Tensor priors(Side side, const Tensor& sums, const Tensor& weights) const;
    /// The factors, and the bias.
    int width() const { return m_width; }

    nn::Parameters parameters;
    nn::Parameter& wordVectors;

private:
    struct Reader {
        nn::Recurrent recurrent;
        nn::Linear values;
        Tensor offsets;
        std::optional<nn::Linear> keys;
        Tensor contexts; ///< [width, key size]
    };

    int m_width;
    std::vector<Reader> m_readers; ///< by side
};

/// A rater whose factors have priors from text.
class TextRater : public Rater {
public:
    TextRater(const RatingInput& input, PriorNetwork::Pooling pooling);
    TextRater(const Settings& settings, const TensorFile& file, PriorNetwork::Pooling pooling);

    qint64 parameterCount() const override { return Rater::parameterCount() + network.parameters.count(); }
    TensorFile save() const override;

    PriorNetwork::Pooling pooling;
    int maxTokens;
    Vocabulary words;
    PriorNetwork network;
    Priors priors;
};

} // namespace rl
