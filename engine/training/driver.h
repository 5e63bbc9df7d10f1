#pragma once

#include "core/progress.h"
#include "store/runs.h"

namespace rl {

/// Trains a run from its checkpoint, or from the start, until it finishes or is asked to stop: through `progress`
/// or through the project file. Returns the run as it then is. On failure the run is marked, and Error is thrown.
Run trainRun(const Project& project, RunId id, const Progress& progress = {});

} // namespace rl
