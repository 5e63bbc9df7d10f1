#pragma once

#include "evaluation/comparison.h"

namespace rl {

/// Warnings about a comparison, in plain words. `scores` is by entry and seed, from the same resamples as `majority`,
/// which only classifiers have.
QStringList findingsOf(const Project& project, const Comparison& comparison,
                       std::span<const std::vector<PairedBootstrap::Scores>> scores,
                       const std::optional<PairedBootstrap::Scores>& majority);

} // namespace rl
