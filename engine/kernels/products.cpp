#include "kernels/products.h"

#undef HWY_TARGET_INCLUDE
#define HWY_TARGET_INCLUDE "kernels/products.cpp"
#include <hwy/foreach_target.h> // must come before highway.h

#include "kernels/panels-inl.h"

HWY_BEFORE_NAMESPACE();
namespace rl::kernels::HWY_NAMESPACE {

bool targetHasBf16() {
#if HWY_ARCH_X86
    return kMayHaveBf16 && __builtin_cpu_supports("avx512bf16");
#else
    return false;
#endif
}

void multiplyTiles(const Bf16Product& p) {
    const Panels matrix(p.b, true);
    const std::size_t columns = p.b.columns;
#pragma omp parallel
    {
        const std::vector<float> zeros(columns);
        const auto sums = hwy::AllocateAligned<float>(kTileRows * matrix.width());
#pragma omp for schedule(static)
        for (std::size_t first = 0; first < p.a.rows; first += kTileRows) {
            const int count = static_cast<int>(std::min<std::size_t>(kTileRows, p.a.rows - first));
            Rows rows{};
            for (int r = 0; r < count; ++r)
                rows[r] = p.a.values + (first + r) * p.a.rowStride;
            matrix.multiply(count, rows, sums.get());
            for (int r = 0; r < count; ++r) {
                const float *start = p.start ? p.start + (first + r) * p.startStride : zeros.data(),
                            *sum = &sums[r * matrix.width()];
                float* out = p.out + (first + r) * columns;
#pragma omp simd
                for (std::size_t j = 0; j < columns; ++j)
                    out[j] = start[j] + sum[j];
            }
        }
    }
}

} // namespace rl::kernels::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();

#if HWY_ONCE
namespace rl::kernels {

HWY_EXPORT(targetHasBf16);
HWY_EXPORT(multiplyTiles);

bool hasBf16() {
    return HWY_DYNAMIC_DISPATCH(targetHasBf16)();
}

void multiply(const Bf16Product& product) {
    HWY_DYNAMIC_DISPATCH(multiplyTiles)(product);
}

} // namespace rl::kernels
#endif
