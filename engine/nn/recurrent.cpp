#include "nn/recurrent.h"

#include "nn/hardware.h"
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
    Cell cell = Cell::Gru;
    Starts starts;
    std::vector<int> inputRows;
    std::int64_t projectedRows = 0;
    Tensor tape;

    kernels::Recurrence describe(const Tensor& weights, const Tensor& states) const {
        return {cell,
                static_cast<std::size_t>(weights.size(3)),
                static_cast<std::size_t>(weights.size(0)),
                starts,
                inputRows.empty() ? nullptr : inputRows.data(),
                weights.data_ptr<float>(),
                states.data_ptr<float>(),
                tape.defined() ? tape.data_ptr<float>() : nullptr,
                Precision::isBf16()};
    }
};

struct FusedRecurrence : torch::autograd::Function<FusedRecurrence> {
    static Tensor forward(AutogradContext* context, const Tensor& projected, const Tensor& weights,
                          const Tensor& candidateBias, const c10::intrusive_ptr<Pass>& pass) {
        const std::int64_t directions = weights.size(0), hidden = weights.size(3), tokens = pass->starts.back();
        Tensor states = at::empty({tokens, directions * hidden}, at::kFloat);
        if (projected.requires_grad())
            pass->tape = at::empty({directions, tokens, kernels::tapeBlocks(pass->cell) * hidden}, at::kFloat);
        kernels::recurrentForward(pass->describe(weights, states), projected.data_ptr<float>(),
                                  candidateBias.data_ptr<float>());
        context->save_for_backward({weights, states});
        context->saved_data["pass"] = c10::IValue::make_capsule(pass);
        return states;
    }

    static variable_list backward(AutogradContext* context, const variable_list& gradients) {
        const auto pass = c10::static_intrusive_pointer_cast<Pass>(context->saved_data["pass"].toCapsule());
        TORCH_CHECK(pass->tape.defined(), "the backward pass uses up the tape, so it can run only once");
        const variable_list saved = context->get_saved_variables();
        const Tensor &weights = saved[0], &states = saved[1];
        const std::int64_t directions = weights.size(0), hidden = weights.size(3), gates = weights.size(1) * hidden;
        Tensor gradProjected = at::empty({pass->projectedRows, directions * gates}, at::kFloat);
        kernels::recurrentBackward(pass->describe(weights, states), gradients[0].contiguous().data_ptr<float>(),
                                   gradProjected.data_ptr<float>(), pass->projectedRows);
        const Tensor tape = std::exchange(pass->tape, Tensor());
        if (!weights.requires_grad())
            return {gradProjected, {}, {}, {}};

        const Tensor gradBias = pass->cell == Cell::Gru ? tape.narrow(2, 2 * hidden, hidden).sum(1) : Tensor();
        // A token's previous state is its neighbour's row, except at a sequence's start, where it is zero.
        const std::int64_t pairs = states.size(0) - 1;
        std::vector<Tensor> gradWeights;
        for (std::int64_t direction = 0; direction < directions; ++direction) {
            const Tensor gradGates = tape[direction].narrow(1, 0, gates);
            for (std::size_t s = 0; s + 1 < pass->starts.size(); ++s) {
                const int first = direction ? pass->starts[s + 1] - 1 : pass->starts[s];
                std::fill_n(gradGates.data_ptr<float>() + first * gradGates.stride(0), gates, 0.0F);
            }
            gradWeights.push_back(
                sumOfOuterProducts(gradGates.narrow(0, 1 - direction, pairs),
                                   states.narrow(1, direction * hidden, hidden).narrow(0, direction, pairs)));
        }
        return {gradProjected, at::stack(gradWeights).view_as(weights), gradBias, {}};
    }
};

struct FusedStep : torch::autograd::Function<FusedStep> {
    static kernels::GruStep describe(const Tensor& previous, const Tensor& tape) {
        return {static_cast<std::size_t>(previous.size(0)), static_cast<std::size_t>(previous.size(1)),
                previous.data_ptr<float>(), tape.defined() ? tape.data_ptr<float>() : nullptr};
    }

    static Tensor forward(AutogradContext* context, const Tensor& projected, const Tensor& previous,
                          const Tensor& weights, const Tensor& candidateBias) {
        const auto tapeWidth = static_cast<std::int64_t>(describe(previous, {}).tapeWidth());
        const Tensor products = at::empty_like(projected), tape = at::empty({previous.size(0), tapeWidth}, at::kFloat);
        Tensor states = at::empty_like(previous);
        multiplyInto(products, previous, weights.flatten(0, 2).t(), false);
        kernels::gruStepForward(describe(previous, tape), projected.data_ptr<float>(), products.data_ptr<float>(),
                                candidateBias.data_ptr<float>(), states.data_ptr<float>());
        context->save_for_backward({previous, tape});
        return states;
    }

    static variable_list backward(AutogradContext* context, const variable_list& gradients) {
        const variable_list saved = context->get_saved_variables();
        const Tensor& previous = saved[0];
        TORCH_CHECK(!previous.requires_grad(), "a single step sends no gradient back through time");
        const std::int64_t hidden = previous.size(1);
        const Tensor gradProjected = at::empty({previous.size(0), 3 * hidden}, at::kFloat);
        const Tensor gradProducts = at::empty_like(gradProjected);
        kernels::gruStepBackward(describe(previous, saved[1]), gradients[0].contiguous().data_ptr<float>(),
                                 gradProjected.data_ptr<float>(), gradProducts.data_ptr<float>());
        return {gradProjected,
                {},
                sumOfOuterProducts(gradProducts, previous).view({1, 3, hidden, hidden}),
                gradProducts.narrow(1, 2 * hidden, hidden).sum(0, true)};
    }
};

Tensor byToken(const Tensor& inputs, const std::vector<int>& inputRows) {
    return inputRows.empty() ? inputs : inputs.index_select(0, toTensor(inputRows));
}

} // namespace

Recurrent::Recurrent(Parameters& parameters, const std::string& name, Cell cell, int inputs, int hidden, int directions,
                     Memory memory)
    : m_cell(cell), m_hidden(hidden), m_directions(directions) {
    const int gates = kernels::gateCount(cell);
    const double bound = 1 / std::sqrt(hidden);
    m_inputWeights = parameters.add(name + ".weight_ih", {directions, gates, hidden, inputs}, bound).value;
    m_recurrentWeights = parameters.add(name + ".weight_hh", {directions, gates, hidden, hidden}, bound).value;
    m_bias = parameters.add(name + ".bias_ih", {directions, gates, hidden}, bound).value;
    // Gate 1 keeps the old state in both cells.
    m_bias.select(1, 1).add_(static_cast<int>(memory));
    m_candidateBias = cell == Cell::Gru ? parameters.add(name + ".bias_hn", {directions, hidden}, bound).value
                                        : at::zeros({directions, hidden});
}

Tensor Recurrent::operator()(const Tensor& inputs, const Starts& starts, const std::vector<int>& inputRows) const {
    if (!plain::isInUse())
        return over(project(inputs), starts, inputRows);
    const Tensor tokens = byToken(inputs, inputRows);
    std::vector<Tensor> states;
    for (int direction = 0; direction < m_directions; ++direction)
        states.push_back(plain::recurrent({m_cell, direction > 0, m_inputWeights[direction].flatten(0, 1),
                                           m_recurrentWeights[direction].flatten(0, 1), m_bias[direction].flatten(),
                                           recurrentBias(direction)},
                                          tokens, starts));
    return at::cat(states, 1);
}

Tensor Recurrent::recurrentBias(int direction) const {
    return at::constant_pad_nd(m_candidateBias[direction], {(m_bias.size(1) - 1) * m_hidden, 0});
}

Tensor Recurrent::finalStates(const Tensor& states, const Starts& starts) const {
    const Tensor bounds = toTensor(starts);
    Tensor last = states.index_select(0, bounds.slice(0, 1) - 1).narrow(1, 0, m_hidden);
    if (m_directions == 1)
        return last;
    return at::cat({last, states.index_select(0, bounds.slice(0, 0, -1)).narrow(1, m_hidden, m_hidden)}, 1);
}

std::pair<Tensor, Tensor> Recurrent::trace(const Tensor& inputs) const {
    const Tensor projected = project(inputs);
    const Tensor states = over(projected, {0, static_cast<int>(inputs.size(0))}).narrow(1, 0, m_hidden);
    const Tensor carried = at::constant_pad_nd(states, {0, 0, 1, -1}).mm(m_recurrentWeights[0].flatten(0, 1).t());
    return {(projected.narrow(1, 0, carried.size(1)) + carried).view({inputs.size(0), -1, m_hidden}), states};
}

Tensor Recurrent::project(const Tensor& inputs) const {
    return affine(inputs, m_inputWeights.flatten(0, 2), m_bias.flatten());
}

Tensor Recurrent::step(const Tensor& projected, const Tensor& state) const {
    if (!plain::isInUse())
        return FusedStep::apply(projected.contiguous(), state.contiguous(), m_recurrentWeights, m_candidateBias);
    const auto inputs = projected.split_with_sizes({2 * m_hidden, m_hidden}, 1);
    const auto carried =
        affine(state, m_recurrentWeights.flatten(0, 2), recurrentBias(0)).split_with_sizes({2 * m_hidden, m_hidden}, 1);
    const auto gates = (inputs[0] + carried[0]).sigmoid().chunk(2, 1);
    return at::lerp(at::addcmul(inputs[1], gates[0], carried[1]).tanh(), state, gates[1]);
}

Tensor Recurrent::over(const Tensor& projected, const Starts& starts, const std::vector<int>& inputRows) const {
    if (plain::isInUse()) {
        TORCH_CHECK(m_cell == Cell::Gru && m_directions == 1, "only a forward GRU can be taken step by step");
        return plain::unrolled(std::bind_front(&Recurrent::step, this), m_hidden, byToken(projected, inputRows),
                               starts);
    }
    // Units with zero weights stay at zero, so padding to the kernels' multiple changes nothing.
    const int extra = -m_hidden & (kernels::kHiddenMultiple - 1);
    const auto padded = [extra](const Tensor& tensor, at::IntArrayRef sides) {
        return extra ? at::constant_pad_nd(tensor, sides) : tensor;
    };
    const auto pass = c10::make_intrusive<Pass>();
    pass->cell = m_cell;
    pass->starts = starts;
    pass->inputRows = inputRows;
    pass->projectedRows = projected.size(0);
    const Tensor states = FusedRecurrence::apply(
        padded(projected.view({projected.size(0), -1, m_hidden}), {0, extra}).flatten(1),
        padded(m_recurrentWeights, {0, extra, 0, extra}), padded(m_candidateBias, {0, extra}), pass);
    return extra ? states.view({-1, m_directions, m_hidden + extra}).narrow(2, 0, m_hidden).reshape({-1, width()})
                 : states;
}

} // namespace rl::nn
