#pragma once

#include "metrics/bootstrap.h"

#include <span>
#include <vector>

namespace rl {

double mean(std::span<const double> values);
/// The unbiased variance; 0 for fewer than two values.
double variance(std::span<const double> values);
/// Running sums of values.
struct Moments {
    void add(double value);
    Moments operator-(const Moments& part) const {
        return {count - part.count, sum - part.sum, squares - part.squares};
    }

    double count = 0, sum = 0, squares = 0;
};

/// These are 95% intervals, and NaN where there is too little to say. Welch's, of mean(a) − mean(b).
Interval differenceOfMeans(const Moments& a, const Moments& b);
/// Wilson's.
Interval shareInterval(std::size_t hits, std::size_t count);
/// Newcombe's, from two of those.
Interval differenceOfShares(const Interval& a, const Interval& b);

/// Spearman's correlation, ties sharing their mean rank. NaN if either side is constant.
double rankCorrelation(std::span<const float> a, std::span<const float> b);
/// The area under the precision-recall curve as a step function, ties taken together. NaN if nothing is relevant.
double averagePrecision(std::span<const float> scores, const std::vector<bool>& relevant);
/// Positions from the highest score to the lowest; ties keep their order.
std::vector<int> descendingOrder(std::span<const float> scores);

} // namespace rl
