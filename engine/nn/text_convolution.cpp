#include "nn/text_convolution.h"

#include "kernels/windows.h"
#include "nn/plain.h"
#include "nn/products.h"

#include <ATen/Functions.h>
#include <ATen/TensorOperators.h>
#include <torch/csrc/autograd/custom_function.h>

namespace rl::nn {

namespace {

using torch::autograd::AutogradContext;
using torch::autograd::variable_list;

/// What the backward pass needs.
struct Pass : torch::CustomClassHolder {
    std::vector<int> widths;
    std::size_t filters = 0;
    Starts starts;
    std::vector<int> rows;
    Tensor winners;
    std::vector<std::int64_t> projectedShape;

    kernels::Windows describe() const { return {widths, filters, starts, rows.data(), winners.data_ptr<float>()}; }
};

struct FusedWindows : torch::autograd::Function<FusedWindows> {
    static Tensor forward(AutogradContext* context, const Tensor& projected, const c10::intrusive_ptr<Pass>& pass) {
        Tensor peaks = at::empty_like(pass->winners);
        kernels::windowsForward(pass->describe(), projected.data_ptr<float>(), peaks.data_ptr<float>());
        pass->projectedShape = projected.sizes().vec();
        context->saved_data["pass"] = c10::IValue::make_capsule(pass);
        return peaks;
    }

    static variable_list backward(AutogradContext* context, const variable_list& gradients) {
        const auto pass = c10::static_intrusive_pointer_cast<Pass>(context->saved_data["pass"].toCapsule());
        Tensor gradProjected = at::zeros(pass->projectedShape, at::kFloat);
        kernels::windowsBackward(pass->describe(), gradients[0].contiguous().data_ptr<float>(),
                                 gradProjected.data_ptr<float>());
        return {gradProjected, Tensor()};
    }
};

} // namespace

TextConvolution::TextConvolution(Parameters& parameters, const std::string& name, int inputs, std::vector<int> widths,
                                 int filters)
    : m_widths(std::move(widths)), m_filters(filters) {
    const int taps = std::accumulate(m_widths.begin(), m_widths.end(), 0);
    const double fanIn = static_cast<double>(inputs) * taps / static_cast<double>(m_widths.size());
    m_weights = parameters.add(name + ".weight", {std::int64_t{taps} * filters, inputs}, 1 / std::sqrt(fanIn)).value;
    m_bias = parameters.add(name + ".bias", {width()}, 0).value;
}

TextConvolution::Result TextConvolution::operator()(const Tensor& vectors, const Starts& starts,
                                                    const std::vector<int>& rows, const Tensor& mixing) const {
    const Tensor weights = mixing.defined() ? m_weights.mm(mixing) : m_weights;
    if (plain::isInUse()) {
        const auto [peaks, winners] =
            plain::windows(vectors.index_select(0, toTensor(rows)), starts, weights, m_widths, m_filters);
        return {peaks + m_bias, winners};
    }
    const auto pass = c10::make_intrusive<Pass>();
    pass->widths = m_widths;
    pass->filters = m_filters;
    pass->starts = starts;
    pass->rows = rows;
    pass->winners = at::empty({std::ssize(starts) - 1, width()}, at::kFloat);
    const Tensor projected = affine(vectors, weights, at::zeros({m_weights.size(0)}));
    return {FusedWindows::apply(projected, pass) + m_bias, pass->winners};
}

} // namespace rl::nn
