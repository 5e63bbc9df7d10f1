#include "insight/tints.h"

#include "core/format.h"
#include "metrics/statistics.h"

namespace rl {

unsigned Tint::over(unsigned background) const {
    unsigned mixed = 0;
    for (const int shift : {16, 8, 0})
        mixed |= static_cast<unsigned>(std::lround(std::lerp(background >> shift & 255, hue >> shift & 255, opacity)))
                 << shift;
    return mixed;
}

Tint tintFor(float share, bool isSigned) {
    constexpr float kFaintest = 0.03F, kStrongest = 0.68F;
    const float size = std::abs(share);
    return {!isSigned   ? hue::kAttention
            : share < 0 ? hue::kLow
                        : hue::kHigh,
            size < kFaintest ? 0 : kStrongest * std::pow(size, 0.75F)};
}

std::vector<Tint> tintsOf(const Highlight& highlight, int top) {
    std::vector<float> sizes;
    for (const HighlightedWord& word : highlight.words)
        sizes.push_back(std::isfinite(word.weight) ? std::abs(word.weight) : 0);
    std::vector<int> order = descendingOrder(sizes);
    if (top > 0 && top < std::ssize(order))
        order.resize(top);
    std::vector<Tint> tints(sizes.size());
    for (const int index : order)
        if (sizes[index] > 0)
            tints[index] = tintFor(highlight.words[index].weight / sizes[order.front()], highlight.isSigned());
    return tints;
}

QString describeWeight(const Highlight& highlight, float weight) {
    if (!highlight.isSigned())
        return fill(Tr::tr("%1 of the attention"), percent(weight));
    return fill(Tr::tr("%1 towards %2"), decimal(std::abs(weight), 3), weight < 0 ? highlight.low : highlight.high);
}

} // namespace rl
