#pragma once

#include "insight/highlight.h"

namespace rl {

/// The hues of highlights, as 0xRRGGBB, in the window, in reports and in a terminal.
/// Blue and orange stay apart under every common kind of colour blindness.
namespace hue {
constexpr unsigned kAttention = 0x9B6BF2, kHigh = 0x3D8BF2, kLow = 0xF2801E;
} // namespace hue

struct Tint {
    unsigned hue = 0;
    float opacity = 0; ///< of the hue over the background; text stays legible at its greatest

    /// The opaque colour over `background`.
    unsigned over(unsigned background) const;
};

/// One tint per word, relative to the review's strongest. With `top` above 0, only that many words get one.
std::vector<Tint> tintsOf(const Highlight& highlight, int top = 0);
/// The tint for a weight that is `share` (−1 to 1) of the strongest.
Tint tintFor(float share, bool isSigned);
/// A word's weight as people read it: "12.5%" or "+0.42 towards Positive".
QString describeWeight(const Highlight& highlight, float weight);

} // namespace rl
