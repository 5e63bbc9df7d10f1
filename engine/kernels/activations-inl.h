// Highway compiles this once per target, so the include guard toggles.
#if defined(REVIEWLENS_ACTIVATIONS_INL_H) == defined(HWY_TARGET_TOGGLE)
#ifdef REVIEWLENS_ACTIVATIONS_INL_H
#undef REVIEWLENS_ACTIVATIONS_INL_H
#else
#define REVIEWLENS_ACTIVATIONS_INL_H
#endif

#include <hwy/highway.h>

HWY_BEFORE_NAMESPACE();
namespace rl::kernels::HWY_NAMESPACE {

namespace hn = hwy::HWY_NAMESPACE;

/// base + e^(−factor × x), to 3e-6 of its value. Gates need only that absolute accuracy, which takes under half the
/// instructions of Highway's Tanh.
template <class Tag>
HWY_INLINE hn::Vec<Tag> decay(Tag d, hn::Vec<Tag> x, float factor, float base) {
    constexpr float kLog2E = 1.44269504F, kLn2 = 0.69314718F, kLargestPower = 60;
    // Adding 1.5 × 2^23 rounds to a whole number and leaves it, with the exponent's bias, in the lowest bits.
    const auto rounder = hn::Set(d, 12582912.0F + 127);
    const auto power =
        hn::Min(hn::Set(d, kLargestPower), hn::Max(hn::Set(d, -kLargestPower), x * hn::Set(d, -factor * kLog2E)));
    const auto shifted = power + rounder;
    // Min and Max drop a NaN on some targets, and adding x × 0 brings it back.
    const auto fraction = hn::MulAdd(x, hn::Zero(d), power) - (shifted - rounder);
    const auto whole = hn::BitCast(d, hn::ShiftLeft<23>(hn::BitCast(hn::RebindToUnsigned<Tag>(), shifted)));
    // The Taylor series of 2^fraction on [−0.5, 0.5].
    auto series = hn::Set(d, kLn2 * kLn2 * kLn2 * kLn2 * kLn2 / 120);
    for (const float term : {kLn2 * kLn2 * kLn2 * kLn2 / 24, kLn2 * kLn2 * kLn2 / 6, kLn2 * kLn2 / 2, kLn2, 1.0F})
        series = hn::MulAdd(series, fraction, hn::Set(d, term));
    return hn::MulAdd(series, whole, hn::Set(d, base));
}

template <class Tag>
HWY_INLINE hn::Vec<Tag> sigmoid(Tag d, hn::Vec<Tag> x) {
    return hn::Set(d, 1) / decay(d, x, 1, 1);
}

template <class Tag>
HWY_INLINE hn::Vec<Tag> tanh(Tag d, hn::Vec<Tag> x) {
    return hn::Set(d, 2) / decay(d, x, 2, 1) - hn::Set(d, 1);
}

} // namespace rl::kernels::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();

#endif
