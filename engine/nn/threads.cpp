#include "nn/threads.h"

#include <ATen/Context.h>
#include <ATen/Parallel.h>
#include <omp.h>

namespace rl::nn {

int useThreads(int count) {
    // A batch of 32 reviews has about a dozen tiles to share out; more threads would only wait.
    constexpr int kMostUseful = 12;
    static const int available = std::min(omp_get_max_threads(), kMostUseful);
    const int threads = count > 0 ? count : available;
    at::internal::lazy_init_num_threads();
    if (threads != at::get_num_threads())
        at::set_num_threads(threads);
    // Fading gradients become denormal numbers, which some processors multiply a hundred times slower.
#pragma omp parallel
    at::globalContext().setFlushDenormal(true);
    return threads;
}

} // namespace rl::nn
