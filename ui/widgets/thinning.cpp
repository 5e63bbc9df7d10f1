#include "ui/widgets/thinning.h"

#include <algorithm>
#include <cmath>
#include <numeric>

namespace rl::ui {

namespace {

constexpr std::size_t kStretches = 1000, kFewEnough = 4 * kStretches;

void keepExtremes(std::span<const double> y, std::size_t first, std::size_t end, std::vector<std::size_t>& kept) {
    std::size_t lowest = first, highest = first, gap = first;
    double low = INFINITY, high = -INFINITY;
    for (std::size_t index = first; index < end; ++index) {
        const double value = y[index];
        if (value >= low && value <= high) [[likely]]
            continue;
        if (!std::isfinite(value)) {
            gap = index;
            continue;
        }
        lowest = value < low ? index : lowest;
        highest = value > high ? index : highest;
        low = std::min(low, value);
        high = std::max(high, value);
    }
    kept.insert(kept.end(), {std::min(lowest, highest), std::max(lowest, highest)});
    if (!std::isfinite(y[gap]))
        kept.insert(std::upper_bound(kept.end() - 2, kept.end(), gap), gap);
}

} // namespace

std::vector<std::size_t> pointsWorthDrawing(std::span<const double> x, std::span<const double> y, double from,
                                            double to) {
    std::size_t first = 0, end = x.size();
    if (end > kFewEnough) { // with a neighbour on each side, so that the line runs to the edges
        first = std::max<std::ptrdiff_t>(0, std::ranges::lower_bound(x, from) - x.begin() - 1);
        end = std::min<std::size_t>(end, std::ranges::upper_bound(x, to) - x.begin() + 1);
    }
    const std::size_t count = end - first;
    std::vector<std::size_t> kept(count <= kFewEnough ? count : 1);
    std::iota(kept.begin(), kept.end(), first);
    if (count <= kFewEnough)
        return kept;
    for (std::size_t stretch = 0; stretch < kStretches; ++stretch)
        keepExtremes(y, first + count * stretch / kStretches, first + count * (stretch + 1) / kStretches, kept);
    kept.push_back(end - 1);
    return kept;
}

} // namespace rl::ui
