#pragma once

#include "models/next_item/item_features.h"
#include "models/next_item/subnets.h"
#include "nn/layers.h"
#include "nn/recurrent.h"

namespace rl {

using nn::Tensor;

/// Events further back than this have left no trace in a state.
constexpr std::size_t kLongestHistory = 100;

/// GRUs side by side, each of which scores the next item from its own view of the session (Hidasi et al. 2016).
class SessionNetwork {
public:
    SessionNetwork(const Settings& settings, const ItemFeatures& features, int items, int seed);

    int subnetCount() const { return static_cast<int>(m_subnets.size()); }
    const SubnetPlan& plan(int subnet) const { return m_subnets[subnet].plan; }
    const nn::Recurrent& recurrent(int subnet) const { return m_subnets[subnet].recurrent; }

    /// The first subnet's vectors score items and, where it reads ids, also stand for them as input.
    nn::Parameter& itemVectors(int subnet) const { return *m_subnets[subnet].outputs; }
    nn::Parameter& itemBiases() const { return m_biases; }
    /// Whether this subnet scores with the first one's vectors.
    bool borrowsVectors(int subnet) const { return subnet > 0 && m_sharesOutputs; }

    /// What `items` add to the subnet's gates. `idVectors` has their rows of the first subnet's vectors.
    Tensor project(int subnet, std::span<const int> items, const Tensor& idVectors, const nn::Dropout& dropout) const;
    /// What the subnet multiplies with its item vectors, given its state and the first subnet's.
    Tensor query(int subnet, const Tensor& state, const Tensor& firstState) const;

    nn::Parameters parameters;

private:
    struct Subnet {
        SubnetPlan plan;
        nn::Recurrent recurrent;
        nn::Parameter* terms; ///< [terms, gates]: the sparse text feeds the gates directly
        nn::Parameter* outputs;
    };

    const ItemFeatures& m_features;
    bool m_sharesOutputs;
    bool m_interacts;
    nn::Parameter& m_biases;
    std::vector<Subnet> m_subnets;
};

/// Cuts where two events lie more than `gapSeconds` apart; never if that is 0.
std::vector<std::span<const Event>> cutIntoSessions(std::span<const Event> events, double gapSeconds);

class SessionRanker : public Ranker {
public:
    explicit SessionRanker(const SequenceInput& input);
    SessionRanker(const Settings& settings, const TensorFile& file);

    qint64 parameterCount() const override { return network.parameters.count(); }
    TensorFile save() const override;
    Matrix scores(std::span<const Query> queries) const override;
    Account account(const Query& query, int item) const override;

    double gapSeconds;
    ItemFeatures features;
    SessionNetwork network;
    /// The subnets after these have not had their turn yet, and stay out of the score.
    int startedSubnets = 1;

private:
    /// By subnet, [queries, units].
    std::vector<Tensor> read(std::span<const Query> queries) const;
};

} // namespace rl
