#include "metrics/row_scores.h"

#include <algorithm>
#include <cmath>

namespace rl {

RowScore::RowScore(const QString& key, std::span<const float> measures) : m_rooted(key == "rmse") {
    const QString name = key.section('@', 0, 0);
    const double cutOff = key.section('@', 1).toDouble();
    const bool absolute = name == "mae", reciprocal = name == "mrr", discounted = name == "ndcg";
    const double hit = name == "precision" ? 1 / cutOff : 1;
    for (const double measure : measures)
        m_terms.push_back(cutOff == 0        ? (absolute ? std::abs(measure) : measure * measure)
                          : measure > cutOff ? 0
                          : reciprocal       ? 1 / measure
                          : discounted       ? 1 / std::log2(measure + 1)
                                             : hit);
}

double RowScore::operator()(std::span<const std::uint8_t> draws) const {
    double sum = 0;
    for (std::size_t row = 0; row < m_terms.size(); ++row)
        sum += m_terms[row] * (draws.empty() ? 1 : draws[row]);
    const double mean = sum / static_cast<double>(m_terms.size());
    return m_rooted ? std::sqrt(mean) : mean;
}

int rankOf(std::span<const float> scores, int target) {
    return static_cast<int>(
        std::ranges::count_if(scores, [own = scores[target]](float score) { return !(score < own); }));
}

std::vector<int> topOf(std::span<const float> scores, std::size_t count) {
    std::vector<int> order;
    order.reserve(scores.size());
    for (int index = 0; index < std::ssize(scores); ++index)
        if (scores[index] > -INFINITY)
            order.push_back(index);
    count = std::min(count, order.size());
    std::ranges::partial_sort(order, order.begin() + static_cast<std::ptrdiff_t>(count),
                              [&](int a, int b) { return scores[a] != scores[b] ? scores[a] > scores[b] : a < b; });
    return {order.begin(), order.begin() + static_cast<std::ptrdiff_t>(count)};
}

} // namespace rl
