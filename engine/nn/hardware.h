#pragma once

#include <QString>

namespace rl::nn {

/// The cores that this process may use: all, or as many as OMP_NUM_THREADS says.
int availableCores();
/// How many threads each of so many runs should have, so that together they fill the machine.
int threadsForEach(std::size_t runs);
/// Sets how many threads the calling thread's tensor work uses, 0 for all that help, and returns that number.
int useThreads(int count);

/// Throws Error unless this machine and build have `device`: cpu, cuda or reference.
void requireDevice(const QString& device);
/// Sets where the calling thread's layers compute. It must be one that the machine has.
void useDevice(const QString& device);

/// While it lives, the calling thread's kernels multiply in this format: fp32, or bf16 if the processor has that.
class Precision {
public:
    explicit Precision(const QString& format);
    ~Precision();
    Q_DISABLE_COPY_MOVE(Precision)

    static bool isBf16();

private:
    bool m_before;
};

} // namespace rl::nn
