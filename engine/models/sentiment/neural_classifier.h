#pragma once

#include "models/sentiment/network.h"
#include "models/stepwise.h"

namespace rl {

/// Predicts and explains with any Network.
class NeuralClassifier : public Classifier, public Stepwise {
public:
    NeuralClassifier(const Settings& settings, Encoder encoder, int classes, int seed, const MakeNetwork& makeNetwork);

    Capabilities capabilities() const override { return m_network->capabilities(); }
    Matrix logits(const Corpus& corpus, const Progress& progress) const override;
    Reading read(const Corpus& review) const override;
    std::vector<float> contributions(const Corpus& review, std::span<const float> direction) const override;
    PathIntegral integratedGradients(const Corpus& review, std::span<const float> direction) const override;
    std::vector<Trace> traces(const Corpus& review) const override;
    qint64 parameterCount() const override { return m_network->parameters.count(); }
    TensorFile save() const override;

    const Encoder& encoder() const { return m_encoder; }
    Network& network() { return *m_network; }

private:
    /// The score, and gradient × word vector per token, with all vectors scaled by each of `scales`.
    struct Slopes {
        Tensor scores; ///< [scales]
        Tensor tokens; ///< [scales, tokens]
    };

    Batch batchOf(const Corpus& review, int copies = 1) const;
    Slopes slopes(const Corpus& review, std::span<const float> direction, std::span<const float> scales) const;
    /// Adds up the tokens' values by the word that each is or repeats.
    std::vector<float> byWord(const Corpus& review, const Tensor& tokens) const;

    Encoder m_encoder;
    int m_classes;
    std::unique_ptr<Network> m_network;
};

} // namespace rl
