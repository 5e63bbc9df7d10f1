#include "kernels/windows.h"

#include <algorithm>
#include <cmath>
#include <numeric>

#undef HWY_TARGET_INCLUDE
#define HWY_TARGET_INCLUDE "kernels/windows.cpp"
#include <hwy/foreach_target.h> // must come before highway.h

#include <hwy/highway.h>

HWY_BEFORE_NAMESPACE();
namespace rl::kernels::HWY_NAMESPACE {

namespace hn = hwy::HWY_NAMESPACE;

/// One sequence under the filters of one width.
struct Sweep {
    const float* projected; ///< the first tap of row 0
    std::size_t rowWidth;
    std::span<const int> rows;
    std::size_t width;
    std::size_t filters;
    float* peaks;
    float* winners;
};

/// Handles whole vectors of filters from `j` on, and returns where it stopped.
template <class Tag>
HWY_INLINE std::size_t findPeaks(Tag d, const Sweep& sweep, std::size_t j) {
    for (; j + hn::Lanes(d) <= sweep.filters; j += hn::Lanes(d)) {
        auto peak = hn::Set(d, -INFINITY), winner = hn::Zero(d);
        for (std::size_t t = 0; t < sweep.rows.size(); ++t) {
            auto sum = hn::Zero(d);
            const std::size_t taps = std::min(sweep.width, sweep.rows.size() - t);
            for (std::size_t k = 0; k < taps; ++k)
                sum += hn::LoadU(d, sweep.projected + sweep.rows[t + k] * sweep.rowWidth + k * sweep.filters + j);
            winner = hn::IfThenElse(sum > peak, hn::Set(d, static_cast<float>(t)), winner);
            peak = hn::Max(sum, peak);
        }
        hn::StoreU(peak, d, sweep.peaks + j);
        hn::StoreU(winner, d, sweep.winners + j);
    }
    return j;
}

void forwardWindows(const Windows& w, const float* projected, float* peaks) {
    const std::size_t sequences = w.starts.size() - 1, rowWidth = w.rowWidth();
#pragma omp parallel for schedule(dynamic, 16) if (sequences > 16)
    for (std::size_t s = 0; s < sequences; ++s) {
        const std::span rows(w.rows + w.starts[s], w.rows + w.starts[s + 1]);
        std::size_t offset = 0, out = s * w.widths.size() * w.filters;
        for (const std::size_t width : w.widths) {
            const Sweep sweep{projected + offset, rowWidth, rows, width, w.filters, peaks + out, w.winners + out};
            const std::size_t wide = findPeaks(hn::ScalableTag<float>(), sweep, 0);
            findPeaks(hn::CappedTag<float, 1>(), sweep, findPeaks(hn::CappedTag<float, 4>(), sweep, wide));
            offset += width * w.filters;
            out += w.filters;
        }
    }
}

} // namespace rl::kernels::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();

#if HWY_ONCE
namespace rl::kernels {

HWY_EXPORT(forwardWindows);

std::size_t Windows::rowWidth() const {
    return std::accumulate(widths.begin(), widths.end(), std::size_t{0}) * filters;
}

void windowsForward(const Windows& windows, const float* projected, float* peaks) {
    HWY_DYNAMIC_DISPATCH(forwardWindows)(windows, projected, peaks);
}

void windowsBackward(const Windows& w, const float* gradPeaks, float* gradProjected) {
    const std::size_t rowWidth = w.rowWidth(), outputs = w.widths.size() * w.filters;
    // Widths write to different columns, so threads need no locks.
#pragma omp parallel for schedule(dynamic)
    for (std::size_t group = 0; group < w.widths.size(); ++group) {
        float* columns = gradProjected + Windows{w.widths.first(group), w.filters}.rowWidth();
        for (std::size_t s = 0; s + 1 < w.starts.size(); ++s)
            for (std::size_t j = 0, at = s * outputs + group * w.filters; j < w.filters; ++j, ++at) {
                const int first = w.starts[s] + static_cast<int>(w.winners[at]);
                const int taps = gradPeaks[at] == 0 ? 0 : std::min(w.widths[group], w.starts[s + 1] - first);
                for (int k = 0; k < taps; ++k)
                    columns[w.rows[first + k] * rowWidth + k * w.filters + j] += gradPeaks[at];
            }
    }
}

} // namespace rl::kernels
#endif
