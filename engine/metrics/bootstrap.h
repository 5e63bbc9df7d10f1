#pragma once

#include "metrics/classification.h"

#include <functional>

namespace rl {

struct Interval {
    double estimate = 0;
    double low = 0;
    double high = 0;
};

/// Resamples the same rows for every run, so that the differences between runs are paired.
class PairedBootstrap {
public:
    using Metric = std::function<double(const Confusion&)>;

    /// One run's score on the rows as they are, and on each resample.
    struct Scores {
        double observed = 0;
        std::vector<double> resampled;
    };

    PairedBootstrap(std::vector<int> truth, int classes, Metric metric, int resamples = 400);

    Scores score(std::span<const int> predicted) const;

    /// The 95% interval of mean(candidate) − mean(reference), each a list of seeds. It allows for the choice of rows
    /// and for the spread between seeds, and is widened (Bonferroni) to hold for all `comparisons` at once.
    static Interval difference(std::span<const Scores> candidate, std::span<const Scores> reference, int comparisons);

private:
    std::vector<int> m_truth;
    int m_classes;
    Metric m_metric;
    /// [resample][row]: how often the row was drawn.
    std::vector<std::vector<std::uint8_t>> m_draws;
};

} // namespace rl
