#include "kernels/adam.h"

#include <cmath>

#undef HWY_TARGET_INCLUDE
#define HWY_TARGET_INCLUDE "kernels/adam.cpp"
#include <hwy/foreach_target.h> // must come before highway.h

#include <hwy/highway.h>

HWY_BEFORE_NAMESPACE();
namespace rl::kernels::HWY_NAMESPACE {

void applyAdam(const AdamUpdate& update) {
    const auto rate = static_cast<float>(update.rate / (1 - std::pow(kMeanDecay, update.step)));
    const auto unbias = static_cast<float>(1 / (1 - std::pow(kSquareDecay, update.step)));
    const std::size_t width = update.width;
    const float scale = update.gradientScale;
#pragma omp parallel for if (update.rowCount * width > 16384)
    for (std::size_t index = 0; index < update.rowCount; ++index) {
        const std::size_t offset = (update.rows ? update.rows[index] : index) * width;
        const float* gradients = update.gradients + index * width;
        float *values = update.values + offset, *means = update.means + offset, *squares = update.squares + offset;
#pragma omp simd
        for (std::size_t j = 0; j < width; ++j) {
            const float gradient = gradients[j] * scale;
            means[j] = kMeanDecay * means[j] + (1 - kMeanDecay) * gradient;
            squares[j] = kSquareDecay * squares[j] + (1 - kSquareDecay) * gradient * gradient;
            values[j] -= rate * means[j] / (__builtin_sqrtf(squares[j] * unbias) + kEpsilon);
        }
    }
}

} // namespace rl::kernels::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();

#if HWY_ONCE
namespace rl::kernels {

HWY_EXPORT(applyAdam);

void adam(const AdamUpdate& update) {
    HWY_DYNAMIC_DISPATCH(applyAdam)(update);
}

} // namespace rl::kernels
#endif
