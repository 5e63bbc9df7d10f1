#pragma once

#include <cmath>
#include <cstdint>
#include <numbers>
#include <numeric>
#include <utility>
#include <vector>

namespace rl {

/// SplitMix64. The standard distributions differ between libraries; these do not.
class Random {
public:
    /// Each (seed, stream) pair is its own sequence, so "the numbers of step 17" need no saved state.
    explicit Random(std::uint64_t seed, std::uint64_t stream = 0) : m_state(mix(mix(seed + kGolden) ^ stream)) {}

    std::uint64_t bits() { return mix(m_state += kGolden); }
    double uniform() { return static_cast<double>(bits() >> 11) * 0x1p-53; }
    bool chance(double probability) { return uniform() < probability; }
    int below(std::size_t count) { return static_cast<int>(((bits() >> 32) * count) >> 32); }

    double normal() {
        const double radius = std::sqrt(-2 * std::log(1 - uniform()));
        return radius * std::cos(2 * std::numbers::pi * uniform());
    }

    template <class Range>
    const auto& pick(const Range& choices) {
        return choices[below(std::size(choices))];
    }

    template <class Range>
    void shuffle(Range& values) {
        for (std::size_t count = values.size(); count > 1; --count)
            std::swap(values[count - 1], values[below(count)]);
    }

private:
    static constexpr std::uint64_t kGolden = 0x9E3779B97F4A7C15;

    static std::uint64_t mix(std::uint64_t x) {
        x = (x ^ (x >> 30)) * 0xBF58476D1CE4E5B9;
        x = (x ^ (x >> 27)) * 0x94D049BB133111EB;
        return x ^ (x >> 31);
    }

    std::uint64_t m_state;
};

/// 0, 1, … count - 1.
inline std::vector<int> indices(std::size_t count) {
    std::vector<int> values(count);
    std::iota(values.begin(), values.end(), 0);
    return values;
}

} // namespace rl
