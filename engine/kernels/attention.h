#pragma once

#include <cstddef>
#include <span>

namespace rl::kernels {

/// Softmax pooling within each sequence: weights = softmax(score · tanh(key + query)), pooled = Σ weight × state.
struct Pooling {
    std::size_t width;
    std::size_t keyWidth;
    std::span<const int> starts; ///< sequence s is tokens [starts[s], starts[s + 1])
    const float* states;         ///< [tokens, width]
    const float* score;          ///< [keyWidth]
    float* keys;                 ///< [tokens, keyWidth]; forward leaves the tanh here, backward its input's gradient
    float* weights;              ///< [tokens]
};

/// `queries` is [sequences, keyWidth] and `pooled` is [sequences, width].
void poolForward(const Pooling& pooling, const float* queries, float* pooled);

/// `gradStates` gets only the part that does not pass through the keys. `gradScores` has a row per sequence.
void poolBackward(const Pooling& pooling, const float* gradPooled, float* gradStates, float* gradQueries,
                  float* gradScores);

} // namespace rl::kernels
