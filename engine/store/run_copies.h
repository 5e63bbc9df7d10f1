#pragma once

#include "store/runs.h"

namespace rl {

/// Copies a finished run's model, settings and scores into another project, and returns its number there. No review
/// goes with it: it belongs to a hidden dataset without rows, which only describes its classes.
RunId copyRun(const Project& from, RunId id, const Project& to);

} // namespace rl
