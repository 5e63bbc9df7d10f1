#pragma once

#include <QString>

#include <span>
#include <vector>

namespace rl {

/// A score that follows from one number per row. "mse", "rmse" and "mae" take errors. "hit@K", "recall@K",
/// "precision@K", "mrr@K" and "ndcg@K" take the rank, from 1, of each row's one true item.
class RowScore {
public:
    RowScore(const QString& key, std::span<const float> measures);

    /// With each row counted `draws` times, or once if there are none. NaN over no rows.
    double operator()(std::span<const std::uint8_t> draws = {}) const;

private:
    std::vector<double> m_terms;
    bool m_rooted;
};

/// From 1. Ties, and scores that are not numbers, count against the target.
int rankOf(std::span<const float> scores, int target);
/// The `count` highest, best first, leaving out −∞ and NaN. Ties keep their order.
std::vector<int> topOf(std::span<const float> scores, std::size_t count);

} // namespace rl
