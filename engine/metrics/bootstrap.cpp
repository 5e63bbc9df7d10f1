#include "metrics/bootstrap.h"

#include "core/random.h"
#include "metrics/statistics.h"

#include <boost/math/distributions/students_t.hpp>

namespace rl {

namespace {

/// What a list of seeds says about their common mean.
struct SeedMean {
    explicit SeedMean(std::span<const PairedBootstrap::Scores> seeds) : resampled(seeds.front().resampled.size()) {
        const auto count = static_cast<double>(seeds.size());
        std::vector<double> scores;
        for (const PairedBootstrap::Scores& seed : seeds) {
            scores.push_back(seed.observed);
            for (std::size_t draw = 0; draw < resampled.size(); ++draw)
                resampled[draw] += seed.resampled[draw] / count;
        }
        observed = mean(scores);
        if (seeds.size() < 2)
            return;
        betweenSeeds = variance(scores) / count;
        degrees = count - 1;
        for (const PairedBootstrap::Scores& seed : seeds) {
            std::vector<double> offsets = seed.resampled;
            std::ranges::transform(offsets, resampled, offsets.begin(), std::minus());
            countedTwice += variance(offsets) / degrees / count;
        }
    }

    double observed = 0;
    std::vector<double> resampled;
    double betweenSeeds = 0; ///< the variance of the mean, from the seeds' spread
    double countedTwice =
        0; ///< the part of it that comes from seeds erring on different rows, which resampling sees too
    double degrees = 1;
};

} // namespace

PairedBootstrap::PairedBootstrap(std::size_t rows, int resamples)
    : m_draws(resamples, std::vector<std::uint8_t>(rows)) {
    Random random(0);
    for (std::vector<std::uint8_t>& counts : m_draws)
        for (std::size_t draw = 0; draw < counts.size(); ++draw)
            ++counts[random.below(counts.size())];
}

PairedBootstrap::Scores PairedBootstrap::score(const Statistic& statistic) const {
    Scores scores{statistic({})};
    std::ranges::transform(m_draws, std::back_inserter(scores.resampled), statistic);
    return scores;
}

Interval PairedBootstrap::difference(std::span<const Scores> candidate, std::span<const Scores> reference,
                                     int comparisons) {
    const SeedMean a(candidate), b(reference);
    std::vector<double> differences = a.resampled;
    std::ranges::transform(differences, b.resampled, differences.begin(), std::minus());
    const double resampled = variance(differences), estimate = a.observed - b.observed;
    // Resampling two or three seeds would understate their spread, so it enters as a t interval (Satterthwaite).
    const double fromRows = std::max(0.0, resampled - a.countedTwice - b.countedTwice);
    // Seeds can tie by chance, which must not shrink the interval to nothing.
    const double total = std::max(fromRows + a.betweenSeeds + b.betweenSeeds, resampled / 5);
    if (!(total > 0))
        return {estimate, estimate, estimate};
    const double uncertainty = std::pow(a.betweenSeeds, 2) / a.degrees + std::pow(b.betweenSeeds, 2) / b.degrees;
    const boost::math::students_t distribution(std::clamp(total * total / uncertainty, 1.0, 1e6));
    const double margin = quantile(distribution, 1 - 0.025 / std::max(1, comparisons)) * std::sqrt(total);
    return {estimate, estimate - margin, estimate + margin};
}

} // namespace rl
