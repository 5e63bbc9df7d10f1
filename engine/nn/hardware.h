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
/// Sets where the calling thread's layers compute.
void useDevice(const QString& device);

} // namespace rl::nn
