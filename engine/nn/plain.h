#pragma once

#include "kernels/recurrent.h"
#include "nn/parameters.h"

/// The layers once more, in LibTorch's own operations. They are what runs on a GPU, and what the fused kernels are
/// checked and timed against. Arguments and results lie in main memory, so nothing else needs to know of devices.
namespace rl::nn::plain {

/// Makes the calling thread's layers compute here, on this device and in this number format; none, on the kernels.
void use(const std::optional<at::TensorOptions>& place);
bool isInUse();

Tensor affine(const Tensor& rows, const Tensor& weights, const Tensor& bias);

/// One direction of a recurrent layer, in LibTorch's layout.
struct Direction {
    kernels::Cell cell;
    bool reversed;
    Tensor inputWeights, recurrentWeights, inputBias, recurrentBias;
};

/// `inputs` has a row for each token, and so has the result.
Tensor recurrent(const Direction& direction, const Tensor& inputs, const Starts& starts);
/// The same from projected inputs, for which LibTorch has no whole layer. `step` maps them and a state to the next.
Tensor unrolled(const std::function<Tensor(const Tensor&, const Tensor&)>& step, int hidden, const Tensor& projected,
                const Starts& starts);

/// The pooled states, and each token's weight.
std::pair<Tensor, Tensor> attention(const Tensor& states, const Starts& starts, const Tensor& keyWeights,
                                    const Tensor& queries, const Tensor& score);

/// Each filter's strongest response in each sequence, and where that window starts. `weights` is
/// [widths × taps × filters, inputs].
std::pair<Tensor, Tensor> windows(const Tensor& inputs, const Starts& starts, const Tensor& weights,
                                  std::span<const int> widths, int filters);

/// One step of Adam, on a table's gathered rows only. The optimiser stays in main memory, with the weights.
void adam(const Parameter& parameter, const Tensor& means, const Tensor& squares, double gradientScale, double rate,
          long step);

} // namespace rl::nn::plain
