#include "bench/peak.h"

#include "bench/timing.h"

#undef HWY_TARGET_INCLUDE
#define HWY_TARGET_INCLUDE "bench/peak.cpp"
#include <hwy/foreach_target.h> // must come before highway.h

#include <hwy/highway.h>

HWY_BEFORE_NAMESPACE();
namespace rl::bench::HWY_NAMESPACE {

namespace hn = hwy::HWY_NAMESPACE;

/// Returns how many operations it made.
double multiplyAndAdd() {
    constexpr int kChains = 12, kRounds = 20'000'000; // enough chains to hide an instruction's latency
    constexpr hn::CappedTag<float, 16> d;
    volatile float opaque = 0.5F;
    const auto factor = hn::Set(d, opaque);
    hn::Vec<decltype(d)> sums[kChains];
    for (auto& sum : sums)
        sum = hn::Set(d, opaque);
    for (int round = 0; round < kRounds; ++round)
        for (auto& sum : sums)
            sum = hn::MulAdd(factor, factor, sum);
    for (const auto& sum : sums)
        opaque = hn::GetLane(sum);
    return 2.0 * kChains * kRounds * static_cast<double>(hn::Lanes(d));
}

} // namespace rl::bench::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();

#if HWY_ONCE
namespace rl::bench {

HWY_EXPORT(multiplyAndAdd);

double peakGflops() {
    double operations = 0;
    const double milliseconds = medianMilliseconds(5, [&](int) {
        double all = 0;
#pragma omp parallel reduction(+ : all)
        all += HWY_DYNAMIC_DISPATCH(multiplyAndAdd)();
        operations = all;
    });
    return operations / milliseconds / 1e6;
}

} // namespace rl::bench
#endif
