#pragma once

namespace rl::bench {

/// GFLOP/s of all cores, multiplying and adding in their widest registers and touching no memory.
double peakGflops();

} // namespace rl::bench
