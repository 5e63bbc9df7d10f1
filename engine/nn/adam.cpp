#include "nn/adam.h"

#include "kernels/adam.h"
#include "nn/plain.h"

#include <ATen/ops/zeros.h>

namespace rl::nn {

Adam::Adam(Parameters& parameters) {
    parameters.startLearning();
    for (Parameter& parameter : parameters.all())
        m_moments.push_back({&parameter, at::zeros(parameter.value.sizes()), at::zeros(parameter.value.sizes())});
}

void Adam::update(double rate, double maxNorm, long step) {
    std::vector<Tensor> gradients;
    double squares = 0;
    for (const Moments& moments : m_moments) {
        const Tensor gradient = moments.parameter->gradient();
        gradients.push_back(gradient.defined() ? gradient.reshape(-1) : gradient);
        if (gradient.defined())
            squares += gradients.back().dot(gradients.back()).item<double>();
    }
    const auto scale = static_cast<float>(std::min(1.0, maxNorm / std::sqrt(squares)));
    for (std::size_t index = 0; index < m_moments.size(); ++index) {
        if (!gradients[index].defined())
            continue;
        const auto& [parameter, means, meanSquares] = m_moments[index];
        const std::size_t width = parameter->value.size(-1);
        if (plain::isInUse())
            plain::adam(*parameter, means, meanSquares, scale, rate * parameter->rateShare, step);
        else
            kernels::adam(
                {gradients[index].numel() / width, width, parameter->isTable ? parameter->gatheredRows.data() : nullptr,
                 gradients[index].data_ptr<float>(), parameter->value.data_ptr<float>(), means.data_ptr<float>(),
                 meanSquares.data_ptr<float>(), scale, static_cast<float>(rate * parameter->rateShare), step});
        parameter->gathered.reset();
        parameter->value.mutable_grad().reset();
    }
}

void Adam::save(TensorFile& file) const {
    for (const Moments& moments : m_moments) {
        saveTensor(file, "adam.means." + moments.parameter->name, moments.means);
        saveTensor(file, "adam.squares." + moments.parameter->name, moments.squares);
    }
}

void Adam::load(const TensorFile& file) {
    for (const Moments& moments : m_moments) {
        loadTensor(file, "adam.means." + moments.parameter->name, moments.means);
        loadTensor(file, "adam.squares." + moments.parameter->name, moments.squares);
    }
}

} // namespace rl::nn
