#include "metrics/statistics.h"

#include "core/random.h"

#include <boost/math/distributions/students_t.hpp>

#include <algorithm>

namespace rl {

namespace {

/// Calls `visit(first, tied)` for each run of equal scores, highest first.
template <class Visit>
void forEachTie(std::span<const float> scores, Visit visit) {
    const std::vector<int> order = descendingOrder(scores);
    for (std::size_t first = 0, last = 0; first < order.size(); first = last) {
        for (last = first + 1; last < order.size() && scores[order[last]] == scores[order[first]];)
            ++last;
        visit(first, std::span(order).subspan(first, last - first));
    }
}

std::vector<double> centredRanks(std::span<const float> scores) {
    std::vector<double> ranks(scores.size());
    forEachTie(scores, [&](std::size_t first, std::span<const int> tied) {
        for (const int index : tied)
            ranks[index] = (static_cast<double>(2 * first + tied.size()) - static_cast<double>(scores.size())) / 2;
    });
    return ranks;
}

double dot(const std::vector<double>& a, const std::vector<double>& b) {
    return std::inner_product(a.begin(), a.end(), b.begin(), 0.0);
}

} // namespace

double mean(std::span<const double> values) {
    return std::accumulate(values.begin(), values.end(), 0.0) / static_cast<double>(values.size());
}

double variance(std::span<const double> values) {
    if (values.size() < 2)
        return 0;
    const double centre = mean(values);
    double squares = 0;
    for (const double value : values)
        squares += (value - centre) * (value - centre);
    return squares / static_cast<double>(values.size() - 1);
}

void Moments::add(double value) {
    ++count;
    sum += value;
    squares += value * value;
}

Interval differenceOfMeans(const Moments& a, const Moments& b) {
    if (a.count < 2 || b.count < 2)
        return {NAN, NAN, NAN};
    const auto varianceOfMean = [](const Moments& m) {
        return std::max(1e-12, (m.squares - m.sum * m.sum / m.count) / (m.count - 1) / m.count);
    };
    const double first = varianceOfMean(a), second = varianceOfMean(b), estimate = a.sum / a.count - b.sum / b.count;
    const double degrees =
        std::pow(first + second, 2) / (first * first / (a.count - 1) + second * second / (b.count - 1));
    const double margin = quantile(boost::math::students_t(degrees), 0.975) * std::sqrt(first + second);
    return {estimate, estimate - margin, estimate + margin};
}

Interval shareInterval(std::size_t hits, std::size_t count) {
    constexpr double kZ = 1.959964;
    const auto k = static_cast<double>(hits), n = count ? static_cast<double>(count) : NAN;
    const double centre = (k + kZ * kZ / 2) / (n + kZ * kZ),
                 margin = kZ * std::sqrt(k * (n - k) / n + kZ * kZ / 4) / (n + kZ * kZ);
    return {k / n, centre - margin, centre + margin};
}

Interval differenceOfShares(const Interval& a, const Interval& b) {
    const double estimate = a.estimate - b.estimate;
    return {estimate, estimate - std::hypot(a.estimate - a.low, b.high - b.estimate),
            estimate + std::hypot(a.high - a.estimate, b.estimate - b.low)};
}

double rankCorrelation(std::span<const float> a, std::span<const float> b) {
    const std::vector<double> x = centredRanks(a), y = centredRanks(b);
    return dot(x, y) / std::sqrt(dot(x, x) * dot(y, y));
}

double averagePrecision(std::span<const float> scores, const std::vector<bool>& relevant) {
    double hits = 0, area = 0;
    forEachTie(scores, [&](std::size_t first, std::span<const int> tied) {
        const auto found = static_cast<double>(std::ranges::count_if(tied, [&](int index) { return relevant[index]; }));
        hits += found;
        area += found * hits / static_cast<double>(first + tied.size());
    });
    return area / hits;
}

std::vector<int> descendingOrder(std::span<const float> scores) {
    std::vector<int> order = indices(scores.size());
    std::ranges::stable_sort(order, [&](int a, int b) { return scores[a] > scores[b]; });
    return order;
}

} // namespace rl
