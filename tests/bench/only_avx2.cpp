// Preloaded by `bench.py --avx2`, to time the kernels as a processor without AVX-512 runs them.
#include <hwy/targets.h>

namespace {

[[gnu::constructor]] void disableWiderTargets() {
    hwy::DisableTargets(HWY_AVX2 - 1); // better targets have lower bits
}

} // namespace
