#pragma once

#include "nn/parameters.h"

namespace rl::nn {

/// Adam with named state. It updates only those rows of a table that the batch read.
class Adam {
public:
    explicit Adam(Parameters& parameters);

    /// Applies and clears the gradients, scaled down to a joint norm of `maxNorm`. `step` counts from 1.
    void update(double rate, double maxNorm, long step);

    void save(TensorFile& file) const;
    void load(const TensorFile& file);

private:
    struct Moments {
        Parameter* parameter;
        Tensor means;
        Tensor squares;
    };

    std::vector<Moments> m_moments;
};

} // namespace rl::nn
