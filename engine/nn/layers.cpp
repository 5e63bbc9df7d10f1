#include "nn/layers.h"

#include "nn/products.h"

#include <ATen/TensorOperators.h>
#include <ATen/ops/empty.h>

namespace rl::nn {

Linear::Linear(Parameters& parameters, const std::string& name, int inputs, int outputs)
    : m_weights(parameters.add(name + ".weight", {outputs, inputs}, 1 / std::sqrt(inputs)).value),
      m_bias(parameters.add(name + ".bias", {outputs}, 0).value) {}

Tensor Linear::operator()(const Tensor& rows) const {
    return affine(rows, m_weights, m_bias);
}

Tensor Dropout::operator()(const Tensor& values) const {
    // One random byte decides each value, so the rate is rounded to 256ths.
    const auto threshold = static_cast<std::uint8_t>(std::lround(m_rate * 256));
    if (threshold == 0)
        return values;
    std::vector<std::uint64_t> noise(values.numel() / 8 + 1);
    std::ranges::generate(noise, [this] { return m_random->bits(); });
    const auto* bytes = reinterpret_cast<const std::uint8_t*>(noise.data());
    const Tensor mask = at::empty(values.sizes(), at::kFloat);
    float* factors = mask.data_ptr<float>();
    const float kept = 256.0F / static_cast<float>(256 - threshold);
    const std::int64_t count = mask.numel();
    const std::array choices{0.0F, kept}; // a branch would be mispredicted half the time
    for (std::int64_t index = 0; index < count; ++index)
        factors[index] = choices[bytes[index] >= threshold];
    return values * mask;
}

} // namespace rl::nn
