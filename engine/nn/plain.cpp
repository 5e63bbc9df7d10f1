#include "nn/plain.h"

#include "kernels/adam.h"

#include <ATen/Functions.h>
#include <ATen/TensorOperators.h>

namespace rl::nn::plain {

namespace {

thread_local std::optional<at::TensorOptions> currentPlace;

Tensor there(const Tensor& tensor) {
    return tensor.to(currentPlace.value());
}

Tensor here(const Tensor& tensor) {
    return tensor.to(at::kCPU, at::kFloat);
}

/// Sequences in batches of similar length, each padded to its longest.
class Padding {
public:
    struct Bucket {
        Tensor sequences;
        Tensor tokens; ///< [sequences, steps]; padding repeats the last token
        Tensor isReal; ///< the same shape

        /// [sequences, steps, width], from a row for each token.
        Tensor gather(const Tensor& rows) const {
            return rows.index_select(0, tokens.flatten()).view({tokens.size(0), tokens.size(1), -1});
        }
    };

    explicit Padding(const Starts& starts, bool reversed = false)
        : m_placeOfToken(starts.back()), m_placeOfSequence(starts.size() - 1) {
        const auto length = [&](int sequence) { return starts[sequence + 1] - starts[sequence]; };
        std::vector<int> order = indices(starts.size() - 1);
        std::ranges::stable_sort(order, std::greater(), length);
        int place = 0;
        for (std::size_t first = 0, end = 0; first < order.size(); first = end) {
            const int steps = length(order[first]);
            std::vector<int> tokens, real;
            for (; end < order.size() && 2 * length(order[end]) >= steps; ++end) {
                const int sequence = order[end], last = length(sequence) - 1;
                m_placeOfSequence[sequence] = static_cast<int>(end);
                for (int step = 0; step < steps; ++step, ++place) {
                    const int offset = std::min(step, last);
                    tokens.push_back(starts[sequence] + (reversed ? last - offset : offset));
                    real.push_back(step <= last);
                    if (step <= last)
                        m_placeOfToken[tokens.back()] = place;
                }
            }
            buckets.push_back({toTensor(std::span(order).subspan(first, end - first)),
                               toTensor(tokens).view({-1, steps}), toTensor(real).view({-1, steps}).to(at::kFloat)});
        }
    }

    /// From a [sequences, steps, …] tensor for each bucket.
    Tensor byToken(std::vector<Tensor> parts) const {
        for (Tensor& part : parts)
            part = part.flatten(0, 1);
        return here(at::cat(parts)).index_select(0, toTensor(m_placeOfToken));
    }

    /// From a [sequences, …] tensor for each bucket.
    Tensor bySequence(const std::vector<Tensor>& parts) const {
        return here(at::cat(parts)).index_select(0, toTensor(m_placeOfSequence));
    }

    std::vector<Bucket> buckets;

private:
    std::vector<int> m_placeOfToken, m_placeOfSequence;
};

} // namespace

void use(const std::optional<at::TensorOptions>& place) {
    currentPlace = place;
}

bool isInUse() {
    return currentPlace.has_value();
}

Tensor affine(const Tensor& rows, const Tensor& weights, const Tensor& bias) {
    return here(at::linear(there(rows), there(weights), there(bias)));
}

Tensor recurrent(const Direction& direction, const Tensor& inputs, const Starts& starts) {
    // cuDNN wants a layer's weights in one block, in this order.
    const std::array parts{direction.inputWeights, direction.recurrentWeights, direction.inputBias,
                           direction.recurrentBias};
    const Tensor block = there(at::cat({parts[0].flatten(), parts[1].flatten(), parts[2], parts[3]}));
    std::vector<Tensor> weights;
    for (std::int64_t first = 0; const Tensor& part : parts)
        weights.push_back(block.narrow(0, std::exchange(first, first + part.numel()), part.numel()).view_as(part));
    const Padding padding(starts, direction.reversed);
    std::vector<Tensor> states;
    for (const Padding::Bucket& bucket : padding.buckets) {
        const Tensor words = there(bucket.gather(inputs));
        const Tensor zeros = words.new_zeros({1, words.size(0), direction.recurrentWeights.size(1)});
        constexpr bool kBiases = true, kKeepsTape = true, kBothWays = false, kBatchFirst = true;
        states.push_back(
            direction.cell == kernels::Cell::Gru
                ? std::get<0>(at::gru(words, zeros, weights, kBiases, 1, 0, kKeepsTape, kBothWays, kBatchFirst))
                : std::get<0>(
                      at::lstm(words, {zeros, zeros}, weights, kBiases, 1, 0, kKeepsTape, kBothWays, kBatchFirst)));
    }
    return padding.byToken(states);
}

Tensor unrolled(const std::function<Tensor(const Tensor&, const Tensor&)>& step, int hidden, const Tensor& projected,
                const Starts& starts) {
    const Padding padding(starts);
    std::vector<Tensor> states;
    for (const Padding::Bucket& bucket : padding.buckets) {
        std::vector<Tensor> steps;
        for (const Tensor& inputs : bucket.gather(projected).unbind(1))
            steps.push_back(step(inputs, steps.empty() ? inputs.new_zeros({inputs.size(0), hidden}) : steps.back()));
        states.push_back(at::stack(steps, 1));
    }
    return padding.byToken(states);
}

std::pair<Tensor, Tensor> attention(const Tensor& states, const Starts& starts, const Tensor& keyWeights,
                                    const Tensor& queries, const Tensor& score) {
    const Padding padding(starts);
    std::vector<Tensor> pooled, weights;
    for (const Padding::Bucket& bucket : padding.buckets) {
        const Tensor values = there(bucket.gather(states));
        const Tensor keys =
            at::linear(values, there(keyWeights)) + there(queries.index_select(0, bucket.sequences)).unsqueeze(1);
        weights.push_back((keys.tanh().matmul(there(score)) + there(bucket.isReal.log())).softmax(1));
        pooled.push_back(weights.back().unsqueeze(1).bmm(values).squeeze(1));
    }
    return {padding.bySequence(pooled), padding.byToken(weights).detach()};
}

std::pair<Tensor, Tensor> windows(const Tensor& inputs, const Starts& starts, const Tensor& weights,
                                  std::span<const int> widths, int filters) {
    const Padding padding(starts);
    const Tensor taps = there(weights).view({-1, filters, weights.size(1)}).permute({1, 2, 0});
    std::vector<Tensor> peaks, winners;
    for (const Padding::Bucket& bucket : padding.buckets) {
        const Tensor real = there(bucket.isReal).unsqueeze(1);
        const Tensor words = there(bucket.gather(inputs)).transpose(1, 2) * real;
        std::vector<Tensor> responses;
        for (int first = 0; const int width : widths)
            responses.push_back(at::conv1d(at::constant_pad_nd(words, {0, width - 1}),
                                           taps.narrow(2, std::exchange(first, first + width), width)));
        std::tie(peaks.emplace_back(), winners.emplace_back()) = (at::cat(responses, 1) + real.log()).max(2);
    }
    return {padding.bySequence(peaks), padding.bySequence(winners)};
}

void adam(const Parameter& parameter, const Tensor& means, const Tensor& squares, double gradientScale, double rate,
          long step) {
    using kernels::kEpsilon, kernels::kMeanDecay, kernels::kSquareDecay;
    const Tensor gradient = parameter.gradient() * gradientScale, rows = toTensor(parameter.gatheredRows);
    const auto change = [&](const Tensor& whole, const auto& inPlace) {
        Tensor part = inPlace(parameter.isTable ? whole.index_select(0, rows) : whole);
        if (parameter.isTable)
            whole.index_copy_(0, rows, part);
        return part;
    };
    const Tensor mean = change(means, [&](const Tensor& part) { return part.lerp_(gradient, 1 - kMeanDecay); });
    const Tensor square = change(squares, [&](const Tensor& part) {
        return part.mul_(kSquareDecay).addcmul_(gradient, gradient, 1 - kSquareDecay);
    });
    const Tensor spread = (square / (1 - std::pow(kSquareDecay, step))).sqrt_().add_(kEpsilon);
    change(parameter.value.detach(),
           [&](const Tensor& part) { return part.addcdiv_(mean, spread, -rate / (1 - std::pow(kMeanDecay, step))); });
}

} // namespace rl::nn::plain
