#pragma once

#include "nn/parameters.h"

namespace rl::nn {

class Linear {
public:
    Linear(Parameters& parameters, const std::string& name, int inputs, int outputs);

    Tensor operator()(const Tensor& rows) const;
    /// [outputs, inputs]
    const Tensor& weights() const { return m_weights; }

private:
    Tensor m_weights;
    Tensor m_bias;
};

/// Inverted dropout with masks from our own generator, so that a step repeats exactly. The default drops nothing.
class Dropout {
public:
    Dropout() = default;
    Dropout(double rate, Random& random) : m_rate(rate), m_random(&random) {}

    Tensor operator()(const Tensor& values) const;

private:
    double m_rate = 0;
    Random* m_random = nullptr;
};

} // namespace rl::nn
