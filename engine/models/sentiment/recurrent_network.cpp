#include "models/sentiment/network.h"
#include "models/sentiment/specs.h"
#include "nn/attention.h"

#include <ATen/TensorOperators.h>

namespace rl {

namespace {

struct Architecture {
    nn::Cell cell;
    int directions;
    bool attends;
};

class RecurrentNetwork : public Network {
public:
    RecurrentNetwork(const Shape& shape, const Architecture& architecture)
        : Network(shape), m_architecture(architecture), m_hidden(shape.settings.integer("hidden")),
          m_stack(parameters, "rnn", architecture.cell, shape.settings.integer("layers"),
                  shape.settings.integer("embedding"), m_hidden, architecture.directions,
                  architecture.attends ? nn::Memory::Short : nn::Memory::Long) {
        int features = m_hidden;
        if (shape.settings.text("head") == "positions") {
            features = shape.settings.integer("max_tokens");
            m_positions =
                parameters.add("positions", {features, m_stack.width()}, 1 / std::sqrt(m_stack.width())).value;
        } else if (architecture.attends) {
            features = m_stack.width();
            m_attention.emplace(parameters, "attention", features, m_hidden);
        }
        m_head.emplace(parameters, "head", features, shape.classes);
    }

    Classifier::Capabilities capabilities() const override {
        return {.attends = m_architecture.attends, .splitsScore = true, .givesGradients = true};
    }

    const nn::Recurrent* firstLayer() const override { return &m_stack.bottom(); }

    Output forward(const Input& input) const override {
        const nn::Starts& starts = input.batch.reviewStarts;
        const Tensor states = m_stack(input.vectors, starts, input.rows, input.dropout);
        Output output;
        Tensor features;
        if (m_attention) {
            const auto [pooled, weights] = (*m_attention)(states, starts);
            features = pooled;
            if (input.explain) {
                output.attention = {{Tr::tr("Attention"), weights}};
                output.contributions = weights.unsqueeze(1) * states.mm(m_head->weights().t());
            }
        } else if (m_positions.defined()) {
            features = (states.view({input.batch.reviews(), -1, m_stack.width()}) * m_positions).sum(2);
            if (input.explain) {
                // The study's a_t has no softmax and an arbitrary sign, so its size is shown.
                output.attention = {
                    {Tr::tr("Attention"), (features.abs() / features.abs().sum(1, true).clamp_min(1e-12)).flatten()}};
                output.contributions = (features.unsqueeze(2) * m_head->weights().t()).flatten(0, 1);
            }
        } else {
            features = m_stack.top().finalStates(states, starts).view({input.batch.reviews(), -1, m_hidden}).mean(1);
        }
        output.logits = withTraits((*m_head)(input.dropout(features)), input.batch);
        return output;
    }

private:
    Architecture m_architecture;
    int m_hidden;
    RecurrentStack m_stack;
    std::optional<nn::Attention> m_attention;
    Tensor m_positions; ///< [max_tokens, width]: the study's g_t
    std::optional<nn::Linear> m_head;
};

std::vector<Block> diagramOf(const Settings& settings, const Architecture& architecture) {
    const int hidden = settings.integer("hidden"), width = hidden * architecture.directions;
    const QString cell =
        QString(architecture.directions == 2 ? "Bi" : "") + (architecture.cell == nn::Cell::Gru ? "GRU" : "LSTM");
    std::vector<Block> blocks = wordBlocks(settings);
    blocks.insert(blocks.end(), settings.integer("layers"),
                  {Block::Kind::Recurrent, cell, fill(Tr::tr("n × %1"), width),
                   architecture.directions == 2
                       ? Tr::tr("Reads forwards and backwards, so each word's state knows both sides of it.")
                       : Tr::tr("Reads word by word, and gates decide what its state keeps.")});
    if (settings.text("head") == "positions")
        blocks.push_back({Block::Kind::Pooling, Tr::tr("Positions"), toQt(settings.integer("max_tokens")),
                          Tr::tr("Each position scores its state with weights of its own, with no softmax.")});
    else if (architecture.attends)
        blocks.push_back({Block::Kind::Pooling, Tr::tr("Attention"), toQt(width),
                          Tr::tr("Gives each word a weight, and takes the weighted mean of their states.")});
    else
        blocks.push_back({Block::Kind::Pooling, Tr::tr("Last state"), toQt(hidden),
                          Tr::tr("Keeps only the state at the end of the reading.")});
    blocks.push_back(
        outputBlock(settings, Tr::tr("Softmax"), Tr::tr("Turns the summary into a probability for each class.")));
    return blocks;
}

ModelSpec recurrentSpec(const QString& name, const QString& title, const QString& summary,
                        const Architecture& architecture) {
    ModelSpec spec{.name = name, .title = title, .summary = summary, .settings = neuralSettings()};
    spec.settings.push_back(
        {"padding",
         Tr::tr("Short reviews"),
         Tr::tr("none: read each as it is. repeat: fill it up by repeating its last sentence, as Liu & Singh did."),
         SettingSpec::Type::Choice,
         "none",
         0,
         0,
         {"none", "repeat"}});
    if (architecture.attends)
        spec.settings.push_back(
            {"head",
             Tr::tr("Attention head"),
             Tr::tr(
                 "softmax: weights that sum to 1, for any length. positions: Liu & Singh's weights for each position."),
             SettingSpec::Type::Choice,
             "softmax",
             0,
             0,
             {"softmax", "positions"}});
    spec.diagram = [=](const Settings& settings) { return diagramOf(settings, architecture); };
    makeNeural(
        spec, [=](const Network::Shape& shape) { return std::make_unique<RecurrentNetwork>(shape, architecture); },
        16 * architecture.directions);
    return spec;
}

} // namespace

std::vector<ModelSpec> recurrentSpecs() {
    using nn::Cell;
    return {
        recurrentSpec("bigru-attention", Tr::tr("BiGRU with attention"),
                      Tr::tr("Reads both ways, then weighs the words. The usual choice."), {Cell::Gru, 2, true}),
        recurrentSpec("bilstm-attention", Tr::tr("BiLSTM with attention"),
                      Tr::tr("Reads both ways with a separate memory cell, then weighs the words."),
                      {Cell::Lstm, 2, true}),
        recurrentSpec("bigru", Tr::tr("BiGRU"), Tr::tr("Reads both ways, and judges by the two final states."),
                      {Cell::Gru, 2, false}),
        recurrentSpec("gru", Tr::tr("GRU"), Tr::tr("Reads once from left to right, and judges by its last state."),
                      {Cell::Gru, 1, false}),
        recurrentSpec("lstm", Tr::tr("LSTM"), Tr::tr("Reads once from left to right, with a separate memory cell."),
                      {Cell::Lstm, 1, false}),
    };
}

} // namespace rl
