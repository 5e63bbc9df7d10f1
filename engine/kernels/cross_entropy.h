#pragma once

#include <cstddef>
#include <cstdint>

namespace rl::kernels {

/// The cross-entropy of softmax(scores + offsets) in each row, and its gradient, in one visit to the row.
struct CrossEntropy {
    std::size_t rows;
    std::size_t columns;
    const float* scores;         ///< [rows, columns]
    const float* offsets;        ///< [columns]
    const std::int64_t* targets; ///< [rows]
    float* losses;               ///< [rows]
    float* gradients;            ///< [rows, columns], of the mean loss
};

void crossEntropy(const CrossEntropy& problem);

} // namespace rl::kernels
