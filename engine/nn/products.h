#pragma once

#include <ATen/core/Tensor.h>

/// Products of one tall matrix (a row per token) with a small one. BLAS shares these out badly, so each thread
/// takes a block of rows.
namespace rl::nn {

/// out = rows × matrix, or out += rows × matrix. Autograd does not see it.
void multiplyInto(const at::Tensor& out, const at::Tensor& rows, const at::Tensor& matrix, bool accumulate);

/// aᵀ × b, summed block by block in a fixed order. Autograd does not see it.
at::Tensor sumOfOuterProducts(const at::Tensor& a, const at::Tensor& b);

/// rows × weightsᵀ + bias, with gradients.
at::Tensor affine(const at::Tensor& rows, const at::Tensor& weights, const at::Tensor& bias);

} // namespace rl::nn
