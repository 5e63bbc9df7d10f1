#pragma once

namespace rl::nn {

/// Sets the calling thread's thread count, 0 for all cores, and returns it. Sums in matrix products depend on it.
int useThreads(int count);

} // namespace rl::nn
