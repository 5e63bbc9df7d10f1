#pragma once

#include "data/dataset.h"
#include "store/runs.h"

namespace rl {

constexpr int kMostThreads = 1024;

/// An estimate of the bytes that training takes: the program, the data and the model.
double memoryNeeded(const Run& run, const Dataset& dataset);
/// Throws Error if this machine lacks the run's device, or the memory for it.
void requireFittingMachine(const Run& run, const Dataset& dataset);

} // namespace rl
