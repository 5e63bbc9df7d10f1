#pragma once

#include <algorithm>
#include <cmath>
#include <span>
#include <vector>

namespace rl {

/// Row-major floats, usually [reviews, classes].
struct Matrix {
    Matrix() = default;
    Matrix(std::size_t rowCount, std::size_t columnCount) : columns(columnCount), values(rowCount * columnCount) {}

    std::size_t rows() const { return columns ? values.size() / columns : 0; }
    std::span<float> operator[](std::size_t row) { return {values.data() + row * columns, columns}; }
    std::span<const float> operator[](std::size_t row) const { return {values.data() + row * columns, columns}; }

    std::size_t columns = 0;
    std::vector<float> values;
};

inline int argmax(std::span<const float> values) {
    return static_cast<int>(std::ranges::max_element(values) - values.begin());
}

inline Matrix softmax(Matrix logits) {
    for (std::size_t row = 0; row < logits.rows(); ++row) {
        const float peak = std::ranges::max(logits[row]);
        float total = 0;
        for (float& value : logits[row])
            total += value = std::exp(value - peak);
        for (float& value : logits[row])
            value /= total;
    }
    return logits;
}

} // namespace rl
