#include "models/next_item/ranking_loss.h"

#include "nn/cross_entropy.h"

#include <ATen/Functions.h>
#include <ATen/TensorOperators.h>

namespace rl {

using nn::Tensor;

NegativeSampler::NegativeSampler(const SequenceInput& input, double exponent) : m_counts(input.items.size()) {
    constexpr double kMeanBallsPerItem = 32;
    for (const std::vector<Event>& sequence : input.sequences)
        for (const Event& event : sequence)
            ++m_counts[event.item];
    // An item without training events counts as one, or its score would never be held down.
    for (float& count : m_counts)
        m_chances.push_back(static_cast<float>(std::pow(count = std::max(count, 1.0F), exponent)));
    const double scale =
        kMeanBallsPerItem * input.items.size() / std::accumulate(m_chances.begin(), m_chances.end(), 0.0);
    for (int item = 0; item < input.items.size(); ++item)
        m_urn.insert(m_urn.end(), std::max(1L, std::lround(m_chances[item] * scale)), item);
}

Candidates NegativeSampler::draw(std::span<const int> inputs, std::span<const int> targets, int negatives,
                                 Random& random) const {
    std::vector<int> drawn(targets.begin(), targets.end());
    for (int count = 0; count < negatives; ++count)
        drawn.push_back(random.pick(m_urn));
    drawn.insert(drawn.end(), inputs.begin(), inputs.end());
    nn::Lookup lookup = nn::Lookup::of(drawn, static_cast<int>(m_counts.size()));
    constexpr float kWeightless = 1e-30F; // its log must be finite
    std::vector<float> draws(lookup.rows.size()), weights(draws.size(), kWeightless);
    for (std::size_t index = 0; index < drawn.size() - inputs.size(); ++index) {
        ++draws[lookup.positions[index]];
        weights[lookup.positions[index]] += 1 / (index < targets.size() ? m_counts : m_chances)[drawn[index]];
    }
    const std::span columns(lookup.positions);
    return {std::move(lookup.rows), nn::toTensor(columns.last(inputs.size())),
            nn::toTensor(columns.first(targets.size())), at::tensor(draws), at::tensor(weights).log_()};
}

Tensor rankingLoss(const QString& kind, const Tensor& scores, const Candidates& candidates) {
    if (kind == "cross-entropy")
        return nn::crossEntropy(scores, candidates.logWeights, candidates.targets);
    const Tensor column = candidates.targets.unsqueeze(1);
    const Tensor negatives = candidates.draws.expand_as(scores).scatter(1, column, 0);
    if (kind == "top1") {
        const Tensor bounded = scores.tanh();
        const Tensor terms = (bounded - bounded.gather(1, column)).sigmoid() + bounded.square().sigmoid();
        return ((terms * negatives).sum(1) / negatives.sum(1).clamp_min(1)).mean();
    }
    constexpr double kElu = 0.5, kScoreDecay = 1;
    const Tensor bounded = at::elu(scores, kElu), shares = (bounded + negatives.clamp_min(1e-30).log()).softmax(1);
    const Tensor wins = (shares * (bounded.gather(1, column) - bounded).sigmoid()).sum(1);
    return (kScoreDecay * (shares * bounded.square()).sum(1) - wins.clamp_min(1e-24).log()).mean();
}

} // namespace rl
