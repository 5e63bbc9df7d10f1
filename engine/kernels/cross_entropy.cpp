#include "kernels/cross_entropy.h"

#include <cmath>

#undef HWY_TARGET_INCLUDE
#define HWY_TARGET_INCLUDE "kernels/cross_entropy.cpp"
#include <hwy/foreach_target.h> // must come before highway.h

#include "kernels/activations-inl.h"

HWY_BEFORE_NAMESPACE();
namespace rl::kernels::HWY_NAMESPACE {

/// Replaces values by e^(value − peak), in whole vectors from `j` on, and returns where it stopped.
template <class Tag>
HWY_INLINE std::size_t exponentiate(Tag d, float* values, float peak, std::size_t j, std::size_t count) {
    for (; j + hn::Lanes(d) <= count; j += hn::Lanes(d))
        hn::StoreU(decay(d, hn::Set(d, peak) - hn::LoadU(d, values + j), 1, 0), d, values + j);
    return j;
}

void crossEntropyOfRows(const CrossEntropy& p) {
    const std::size_t columns = p.columns;
    const float share = 1.0F / static_cast<float>(p.rows);
#pragma omp parallel for if (p.rows * columns > 16384)
    for (std::size_t row = 0; row < p.rows; ++row) {
        const float *scores = p.scores + row * columns, *offsets = p.offsets;
        float* values = p.gradients + row * columns;
        float peak = -INFINITY, total = 0;
#pragma omp simd reduction(max : peak)
        for (std::size_t j = 0; j < columns; ++j) {
            const float value = values[j] = scores[j] + offsets[j];
            peak = value > peak ? value : peak;
        }
        const float lead = peak - values[p.targets[row]];
        const std::size_t done = exponentiate(hn::ScalableTag<float>(), values, peak, 0, columns);
        exponentiate(hn::CappedTag<float, 1>(), values, peak, done, columns);
#pragma omp simd reduction(+ : total)
        for (std::size_t j = 0; j < columns; ++j)
            total += values[j];
        const float scale = share / total;
#pragma omp simd
        for (std::size_t j = 0; j < columns; ++j)
            values[j] *= scale;
        values[p.targets[row]] -= share;
        p.losses[row] = std::log(total) + lead;
    }
}

} // namespace rl::kernels::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();

#if HWY_ONCE
namespace rl::kernels {

HWY_EXPORT(crossEntropyOfRows);

void crossEntropy(const CrossEntropy& problem) {
    HWY_DYNAMIC_DISPATCH(crossEntropyOfRows)(problem);
}

} // namespace rl::kernels
#endif
