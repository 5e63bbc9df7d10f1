#pragma once

#include <cstddef>

namespace rl::kernels {

constexpr float kMeanDecay = 0.9F, kSquareDecay = 0.999F, kEpsilon = 1e-8F;

/// One Adam step on some rows of a parameter.
struct AdamUpdate {
    std::size_t rowCount;
    std::size_t width;
    const int* rows;        ///< [rowCount], distinct; null for rows 0, 1, …
    const float* gradients; ///< [rowCount, width]
    float* values;
    float* means;
    float* squares;
    float gradientScale; ///< from clipping
    float rate;
    long step; ///< from 1
};

void adam(const AdamUpdate& update);

} // namespace rl::kernels
