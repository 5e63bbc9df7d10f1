#pragma once

#include <cstdint>
#include <functional>
#include <span>
#include <vector>

namespace rl {

struct Interval {
    double estimate = 0;
    double low = 0;
    double high = 0;
};

/// Resamples the same rows for every run, so that the differences between runs are paired.
class PairedBootstrap {
public:
    /// A score, given how often each row counts; every row once if `draws` is empty.
    using Statistic = std::function<double(std::span<const std::uint8_t> draws)>;

    /// One run's score on the rows as they are, and on each resample.
    struct Scores {
        double observed = 0;
        std::vector<double> resampled;
    };

    explicit PairedBootstrap(std::size_t rows, int resamples = 400);

    Scores score(const Statistic& statistic) const;

    /// The 95% interval of mean(candidate) − mean(reference), each a list of seeds. It allows for the choice of rows
    /// and for the spread between seeds, and is widened (Bonferroni) to hold for all `comparisons` at once.
    static Interval difference(std::span<const Scores> candidate, std::span<const Scores> reference, int comparisons);

private:
    /// [resample][row]: how often the row was drawn.
    std::vector<std::vector<std::uint8_t>> m_draws;
};

} // namespace rl
