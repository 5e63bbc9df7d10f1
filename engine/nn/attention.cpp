#include "nn/attention.h"

#include "kernels/attention.h"
#include "nn/plain.h"
#include "nn/products.h"

#include <ATen/Functions.h>
#include <ATen/TensorOperators.h>
#include <torch/csrc/autograd/custom_function.h>

namespace rl::nn {

namespace {

using torch::autograd::AutogradContext;
using torch::autograd::variable_list;

/// What the backward pass needs besides tensors that autograd tracks.
struct Pass : torch::CustomClassHolder {
    Starts starts;
    Tensor keys;
    Tensor weights;

    kernels::Pooling describe(const Tensor& states, const Tensor& score) const {
        return {static_cast<std::size_t>(states.size(1)),
                static_cast<std::size_t>(keys.size(1)),
                starts,
                states.data_ptr<float>(),
                score.data_ptr<float>(),
                keys.data_ptr<float>(),
                weights.data_ptr<float>()};
    }
};

struct FusedPooling : torch::autograd::Function<FusedPooling> {
    static Tensor forward(AutogradContext* context, const Tensor& states, const Tensor& keyWeights, const Tensor& score,
                          const Tensor& queries, const c10::intrusive_ptr<Pass>& pass) {
        pass->keys = at::empty({states.size(0), score.size(0)}, at::kFloat);
        pass->weights = at::empty({states.size(0)}, at::kFloat);
        multiplyInto(pass->keys, states, keyWeights.t(), false);
        Tensor pooled = at::empty({queries.size(0), states.size(1)}, at::kFloat);
        kernels::poolForward(pass->describe(states, score), queries.data_ptr<float>(), pooled.data_ptr<float>());
        context->save_for_backward({states, keyWeights, score});
        context->saved_data["pass"] = c10::IValue::make_capsule(pass);
        return pooled;
    }

    static variable_list backward(AutogradContext* context, const variable_list& gradients) {
        const auto pass = c10::static_intrusive_pointer_cast<Pass>(context->saved_data["pass"].toCapsule());
        TORCH_CHECK(pass->keys.defined(), "the backward pass uses up the keys, so it can run only once");
        const variable_list saved = context->get_saved_variables();
        const Tensor &states = saved[0], &keyWeights = saved[1], &score = saved[2];
        Tensor gradStates = at::empty_like(states);
        Tensor gradQueries = at::empty({gradients[0].size(0), score.size(0)}, at::kFloat);
        const Tensor gradScores = at::empty_like(gradQueries);
        kernels::poolBackward(pass->describe(states, score), gradients[0].contiguous().data_ptr<float>(),
                              gradStates.data_ptr<float>(), gradQueries.data_ptr<float>(),
                              gradScores.data_ptr<float>());
        const Tensor gradKeys = std::exchange(pass->keys, Tensor());
        multiplyInto(gradStates, gradKeys, keyWeights, true);
        return {gradStates, keyWeights.requires_grad() ? sumOfOuterProducts(gradKeys, states) : Tensor(),
                gradScores.sum(0), gradQueries, Tensor()};
    }
};

} // namespace

Attention::Attention(Parameters& parameters, const std::string& name, int width, int keyWidth)
    : m_weights(parameters.add(name + ".weight", {keyWidth, width}, 1 / std::sqrt(width)).value),
      m_bias(parameters.add(name + ".bias", {keyWidth}, 0).value),
      m_score(parameters.add(name + ".score", {keyWidth}, 1 / std::sqrt(keyWidth)).value) {}

Attention::Result Attention::operator()(const Tensor& states, const Starts& starts, const Tensor& queries) const {
    const Tensor offsets = queries.defined() ? queries + m_bias : m_bias.expand({std::ssize(starts) - 1, -1});
    if (plain::isInUse())
        return std::make_from_tuple<Result>(plain::attention(states, starts, m_weights, offsets, m_score));
    const auto pass = c10::make_intrusive<Pass>();
    pass->starts = starts;
    Tensor pooled = FusedPooling::apply(states.contiguous(), m_weights, m_score, offsets.contiguous(), pass);
    return {std::move(pooled), pass->weights};
}

} // namespace rl::nn
