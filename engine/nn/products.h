#pragma once

#include <ATen/core/Tensor.h>

/// Matrix products on oneDNN, which picks its code by what the processor can do. LibTorch's BLAS picks by the
/// processor's name, and runs at half speed on one that it does not know.
namespace rl::nn {

/// out = a × b, or out += a × b, for a contiguous `out`. Autograd does not see it.
void multiplyInto(const at::Tensor& out, const at::Tensor& a, const at::Tensor& b, bool accumulate);

/// aᵀ × b, summed block by block in a fixed order. Autograd does not see it.
at::Tensor sumOfOuterProducts(const at::Tensor& a, const at::Tensor& b);

/// rows × weightsᵀ + bias, with gradients.
at::Tensor affine(const at::Tensor& rows, const at::Tensor& weights, const at::Tensor& bias);

} // namespace rl::nn
