#pragma once

#include <span>
#include <vector>

namespace rl {

double mean(std::span<const double> values);
/// The unbiased variance; 0 for fewer than two values.
double variance(std::span<const double> values);
/// Spearman's correlation, ties sharing their mean rank. NaN if either side is constant.
double rankCorrelation(std::span<const float> a, std::span<const float> b);
/// The area under the precision-recall curve as a step function, ties taken together. NaN if nothing is relevant.
double averagePrecision(std::span<const float> scores, const std::vector<bool>& relevant);
/// Positions from the highest score to the lowest; ties keep their order.
std::vector<int> descendingOrder(std::span<const float> scores);

} // namespace rl
