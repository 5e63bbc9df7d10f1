#pragma once

#include <span>
#include <vector>

namespace rl::ui {

/// The indices of a few thousand points that draw the same line between `from` and `to` as all would: the lowest and
/// highest of each short stretch, any gap, and the ends. A short curve keeps all; a long one's `x` must be rising.
std::vector<std::size_t> pointsWorthDrawing(std::span<const double> x, std::span<const double> y, double from,
                                            double to);

} // namespace rl::ui
