#pragma once

#include "nn/parameters.h"

namespace rl::nn {

/// Additive attention: weights = softmax(v · tanh(W × state + b + query)) over each sequence's own tokens.
class Attention {
public:
    struct Result {
        Tensor pooled;  ///< [sequences, width]
        Tensor weights; ///< [tokens], without gradient
    };

    Attention(Parameters& parameters, const std::string& name, int width, int keyWidth);

    /// `queries`, if given, is [sequences, keyWidth].
    Result operator()(const Tensor& states, const Starts& starts, const Tensor& queries = {}) const;

private:
    Tensor m_weights;
    Tensor m_bias;
    Tensor m_score;
};

} // namespace rl::nn
