#pragma once

#include "models/registry.h"
#include "models/sentiment/encoder.h"
#include "nn/layers.h"
#include "nn/recurrent.h"

namespace rl {

using nn::Tensor;

/// The part of a neural classifier that differs between architectures: from word vectors to logits.
class Network {
public:
    struct Shape {
        const Settings& settings;
        const Encoder& encoder;
        int classes;
        int seed;
    };

    struct Input {
        const Batch& batch;
        /// Token t reads row `rows[t]` of `vectors`, or row t if `rows` is empty.
        Tensor vectors;
        const std::vector<int>& rows;
        nn::Dropout dropout;
        /// Whether to fill in the attention and contributions of the output.
        bool explain = false;
    };

    struct Channel {
        QString name;
        Tensor words;     ///< [tokens]
        Tensor sentences; ///< [tokens], the weight of each token's sentence; may be undefined
    };

    struct Output {
        Tensor logits; ///< [reviews, classes]
        /// Further heads that only the loss sees, each with its share of it.
        std::vector<std::pair<Tensor, double>> sideLogits;
        std::vector<Channel> attention;
        /// [tokens, classes], where the logits are a sum over tokens; undefined otherwise.
        Tensor contributions;
    };

    explicit Network(const Shape& shape);
    virtual ~Network() = default;

    virtual Output forward(const Input& input) const = 0;
    virtual Classifier::Capabilities capabilities() const = 0;

    /// The layer that reads the word vectors of a whole review; null if none does.
    virtual const nn::Recurrent* firstLayer() const { return nullptr; }
    /// Looks each distinct word up once, and runs forward().
    Output run(const Batch& batch, bool explain = false) const;

    nn::Parameters parameters;
    nn::Parameter& wordVectors;

protected:
    /// What the item's category and price add to the logits.
    Tensor withTraits(const Tensor& logits, const Batch& batch) const;

private:
    std::optional<nn::Linear> m_traits;
};

/// Recurrent layers, one on top of the other.
class RecurrentStack {
public:
    RecurrentStack(nn::Parameters& parameters, const std::string& name, nn::Cell cell, int layers, int inputs,
                   int hidden, int directions, nn::Memory memory);

    Tensor operator()(const Tensor& inputs, const nn::Starts& starts, const std::vector<int>& rows,
                      const nn::Dropout& dropout) const;
    const nn::Recurrent& bottom() const { return m_layers.front(); }
    const nn::Recurrent& top() const { return m_layers.back(); }
    int width() const { return top().width(); }

private:
    std::vector<nn::Recurrent> m_layers;
};

using MakeNetwork = std::function<std::unique_ptr<Network>(const Network::Shape&)>;

/// Gives `spec` the learner, loader and memory estimate that all neural models share.
/// `widthPerUnit` is how many numbers training keeps per token, layer and hidden unit.
void makeNeural(ModelSpec& spec, const MakeNetwork& makeNetwork, int widthPerUnit);

std::vector<Block> wordBlocks(const Settings& settings);

} // namespace rl
