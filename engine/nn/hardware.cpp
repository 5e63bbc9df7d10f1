#include "nn/hardware.h"

#include "core/error.h"
#include "kernels/products.h"
#include "nn/plain.h"

#include <ATen/Context.h>
#include <ATen/Parallel.h>
#include <omp.h>

namespace rl::nn {

namespace {
thread_local bool multipliesInBf16 = false;
} // namespace

int availableCores() {
    static const int cores = omp_get_max_threads();
    return cores;
}

int threadsForEach(std::size_t runs) {
    // A batch of 32 reviews has about a dozen tiles to share out; more threads would only wait. On a small machine a
    // sweep's runs keep all cores, and so repeat a single run bit for bit.
    constexpr int kMostUseful = 12, kFewest = 4;
    return std::min(availableCores(), std::clamp(availableCores() / static_cast<int>(runs), kFewest, kMostUseful));
}

int useThreads(int count) {
    const int useful = threadsForEach(1), threads = count > 0 ? count : useful;
    at::internal::lazy_init_num_threads();
    if (threads != at::get_num_threads())
        at::set_num_threads(threads);
    // Fading gradients become denormal numbers, which some processors multiply a hundred times slower.
#pragma omp parallel
    at::globalContext().setFlushDenormal(true);
    return threads;
}

void requireDevice(const QString& device) {
    if (device == "cuda" && !at::hasCUDA())
        throw Error(Tr::tr("device=cuda needs an NVIDIA GPU and a CUDA build of LibTorch, and no GPU was found. Set "
                           "device to cpu."));
}

void useDevice(const QString& device) {
    if (device == "cuda") {
        // TF32 would drift from what the processor predicts later, and a resumed run must repeat its sums.
        at::globalContext().setAllowTF32CuDNN(false);
        at::globalContext().setDeterministicCuDNN(true);
        qputenv("CUBLAS_WORKSPACE_CONFIG", ":4096:8");
    }
    plain::use(device == "cuda"        ? std::optional(at::TensorOptions(at::kCUDA))
               : device == "reference" ? std::optional(at::TensorOptions(at::kCPU))
                                       : std::nullopt);
}

Precision::Precision(const QString& format)
    : m_before(std::exchange(multipliesInBf16, format == "bf16" && kernels::hasBf16())) {}

Precision::~Precision() {
    multipliesInBf16 = m_before;
}

bool Precision::isBf16() {
    return multipliesInBf16;
}

} // namespace rl::nn
