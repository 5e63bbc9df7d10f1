#pragma once

#include "data/dataset.h"

namespace rl {

/// Synthetic restaurant reviews, with the truth about how they were made.
struct Sample {
    struct Span {
        std::size_t begin; ///< bytes
        std::size_t end;
    };
    struct Diner {
        std::string name;
        int tasteGroup;   ///< the cuisine that they like best
        double harshness; ///< stars taken off every rating
    };

    Dataset dataset;
    std::vector<Review> reviews;
    std::vector<Item> items;
    /// By review: the words that decided its rating.
    std::vector<std::vector<Span>> planted;
    std::vector<Diner> diners;

    /// This restaurant's waits turn long in this year.
    static constexpr const char* kSlowItem = "r07";
    static constexpr int kSlowYear = 2024;
};

Sample makeSample(int reviews, int seed = 1);

} // namespace rl
