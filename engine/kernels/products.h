#pragma once

#include <cstddef>

namespace rl::kernels {

struct Strided {
    const float* values;
    std::size_t rows, columns;
    std::size_t rowStride, columnStride;
};

/// Whether the processor multiplies in bf16, and the kernels may use that.
bool hasBf16();

/// out = start + a × b, with both rounded to bf16 and the sums in fp32. Needs hasBf16().
struct Bf16Product {
    Strided a; ///< its columnStride is 1
    Strided b;
    const float* start;      ///< null for zeros; it may be `out`
    std::size_t startStride; ///< between its rows; 0 repeats one
    float* out;
};

void multiply(const Bf16Product& product);

} // namespace rl::kernels
