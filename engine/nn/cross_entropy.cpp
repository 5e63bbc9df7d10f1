#include "nn/cross_entropy.h"

#include "kernels/cross_entropy.h"
#include "nn/plain.h"

#include <ATen/Functions.h>
#include <ATen/TensorOperators.h>
#include <torch/csrc/autograd/custom_function.h>

namespace rl::nn {

namespace {

using torch::autograd::AutogradContext;
using torch::autograd::variable_list;

struct FusedCrossEntropy : torch::autograd::Function<FusedCrossEntropy> {
    static Tensor forward(AutogradContext* context, const Tensor& scores, const Tensor& offsets,
                          const Tensor& targets) {
        const Tensor losses = at::empty({scores.size(0)}, at::kFloat), gradients = at::empty_like(scores);
        kernels::crossEntropy({static_cast<std::size_t>(scores.size(0)), static_cast<std::size_t>(scores.size(1)),
                               scores.data_ptr<float>(), offsets.data_ptr<float>(), targets.data_ptr<std::int64_t>(),
                               losses.data_ptr<float>(), gradients.data_ptr<float>()});
        context->save_for_backward({gradients});
        return losses.mean();
    }

    static variable_list backward(AutogradContext* context, const variable_list& upstream) {
        const Tensor gradients = context->get_saved_variables()[0];
        return {upstream[0].item<float>() == 1 ? gradients : gradients * upstream[0], {}, {}};
    }
};

} // namespace

Tensor crossEntropy(const Tensor& scores, const Tensor& offsets, const Tensor& targets) {
    return plain::isInUse() ? at::cross_entropy_loss(scores + offsets, targets)
                            : FusedCrossEntropy::apply(scores.contiguous(), offsets, targets);
}

} // namespace rl::nn
