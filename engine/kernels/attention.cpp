#include "kernels/attention.h"

#include <algorithm>
#include <cmath>
#include <vector>

#undef HWY_TARGET_INCLUDE
#define HWY_TARGET_INCLUDE "kernels/attention.cpp"
#include <hwy/foreach_target.h> // must come before highway.h

#include "kernels/activations-inl.h"

HWY_BEFORE_NAMESPACE();
namespace rl::kernels::HWY_NAMESPACE {

// The plain loops here are vectorised by the compiler, once per target, and take any width.

HWY_INLINE float dot(const float* a, const float* b, std::size_t count) {
    float sum = 0;
#pragma omp simd reduction(+ : sum)
    for (std::size_t j = 0; j < count; ++j)
        sum += a[j] * b[j];
    return sum;
}

/// Handles whole vectors from `j` on, and returns where it stopped.
template <class Tag>
HWY_INLINE std::size_t tanhOfSum(Tag d, float* key, const float* query, std::size_t j, std::size_t count) {
    for (; j + hn::Lanes(d) <= count; j += hn::Lanes(d))
        hn::StoreU(tanh(d, hn::LoadU(d, key + j) + hn::LoadU(d, query + j)), d, key + j);
    return j;
}

void forward(const Pooling& p, const float* queries, float* pooled) {
    const std::size_t sequences = p.starts.size() - 1;
#pragma omp parallel for schedule(dynamic) if (sequences > 1)
    for (std::size_t s = 0; s < sequences; ++s) {
        const std::size_t begin = p.starts[s], end = p.starts[s + 1];
        const float* query = queries + s * p.keyWidth;
        float peak = -INFINITY, total = 0;
        for (std::size_t t = begin; t < end; ++t) {
            float* key = p.keys + t * p.keyWidth;
            const std::size_t done = tanhOfSum(hn::ScalableTag<float>(), key, query, 0, p.keyWidth);
            tanhOfSum(hn::CappedTag<float, 1>(), key, query, done, p.keyWidth);
            p.weights[t] = dot(key, p.score, p.keyWidth);
            peak = std::max(peak, p.weights[t]);
        }
        for (std::size_t t = begin; t < end; ++t)
            total += p.weights[t] = std::exp(p.weights[t] - peak);
        float* sum = pooled + s * p.width;
        std::fill_n(sum, p.width, 0.0F);
        for (std::size_t t = begin; t < end; ++t) {
            const float weight = p.weights[t] /= total;
            const float* state = p.states + t * p.width;
#pragma omp simd
            for (std::size_t j = 0; j < p.width; ++j)
                sum[j] += weight * state[j];
        }
    }
}

void backward(const Pooling& p, const float* gradPooled, float* gradStates, float* gradQueries, float* gradScores) {
    const std::size_t sequences = p.starts.size() - 1;
#pragma omp parallel for schedule(dynamic) if (sequences > 1)
    for (std::size_t s = 0; s < sequences; ++s) {
        const std::size_t begin = p.starts[s], end = p.starts[s + 1];
        const float* grad = gradPooled + s * p.width;
        std::vector<float> gradWeights(end - begin);
        for (std::size_t t = begin; t < end; ++t)
            gradWeights[t - begin] = dot(grad, p.states + t * p.width, p.width);
        const float expected = dot(gradWeights.data(), p.weights + begin, end - begin);
        float* gradQuery = gradQueries + s * p.keyWidth;
        float* gradScore = gradScores + s * p.keyWidth;
        std::fill_n(gradQuery, p.keyWidth, 0.0F);
        std::fill_n(gradScore, p.keyWidth, 0.0F);
        for (std::size_t t = begin; t < end; ++t) {
            const float weight = p.weights[t], gradLogit = weight * (gradWeights[t - begin] - expected);
            float* gradState = gradStates + t * p.width;
#pragma omp simd
            for (std::size_t j = 0; j < p.width; ++j)
                gradState[j] = weight * grad[j];
            float* key = p.keys + t * p.keyWidth;
#pragma omp simd
            for (std::size_t j = 0; j < p.keyWidth; ++j) {
                gradScore[j] += gradLogit * key[j];
                key[j] = gradLogit * p.score[j] * (1 - key[j] * key[j]);
                gradQuery[j] += key[j];
            }
        }
    }
}

} // namespace rl::kernels::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();

#if HWY_ONCE
namespace rl::kernels {

HWY_EXPORT(forward);
HWY_EXPORT(backward);

void poolForward(const Pooling& pooling, const float* queries, float* pooled) {
    HWY_DYNAMIC_DISPATCH(forward)(pooling, queries, pooled);
}

void poolBackward(const Pooling& pooling, const float* gradPooled, float* gradStates, float* gradQueries,
                  float* gradScores) {
    HWY_DYNAMIC_DISPATCH(backward)(pooling, gradPooled, gradStates, gradQueries, gradScores);
}

} // namespace rl::kernels
#endif
