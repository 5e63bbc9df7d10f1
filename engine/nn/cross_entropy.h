#pragma once

#include <ATen/core/Tensor.h>

namespace rl::nn {

/// The mean over rows, for softmax(scores + offsets). `offsets` has one for each column, and gets no gradient.
at::Tensor crossEntropy(const at::Tensor& scores, const at::Tensor& offsets, const at::Tensor& targets);

} // namespace rl::nn
