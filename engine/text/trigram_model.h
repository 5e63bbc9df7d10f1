#pragma once

#include <array>
#include <cstdint>
#include <span>
#include <unordered_map>
#include <vector>

namespace rl {

/// A trigram language model with interpolated, modified Kneser–Ney smoothing (Chen & Goodman 1998).
class TrigramModel {
public:
    /// Words are numbered below `wordCount`, which is itself the number of a sentence's end.
    TrigramModel(std::span<const std::vector<int>> sentences, int wordCount);

    /// Of `word` after `first` and `second`. A sentence starts after two ends.
    double probability(int first, int second, int word) const;
    /// Of its words and its end.
    double logLikelihood(std::span<const int> sentence) const;

private:
    struct Context {
        double total = 0;
        double discounted = 0; ///< the part of it that goes to the next lower order
    };

    struct Order {
        std::unordered_map<std::uint64_t, int> counts;
        std::unordered_map<std::uint64_t, Context> contexts;
        std::array<double, 4> discounts{}; ///< for counts of 0, 1, 2 and more

        double discountOf(int count) const { return discounts.at(std::min(count, 3)); }
    };

    int m_end;
    std::array<Order, 3> m_orders; ///< unigrams first
};

} // namespace rl
