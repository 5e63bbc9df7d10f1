#include "models/sentiment/network.h"

#include "models/common_settings.h"
#include "models/sentiment/neural_classifier.h"
#include "models/sentiment/neural_learner.h"

#include <ATen/ops/tensor.h>

namespace rl {

Network::Network(const Shape& shape)
    : parameters(shape.seed),
      wordVectors(parameters.addTable("words", shape.encoder.words.size(), shape.settings.integer("embedding"), 0.1)) {
    if (shape.encoder.traits.size() > 0)
        m_traits.emplace(parameters, "traits", shape.encoder.traits.size(), shape.classes);
}

Network::Output Network::run(const Batch& batch, bool explain) const {
    const nn::Lookup lookup = nn::Lookup::of(batch.words, static_cast<int>(wordVectors.value.size(0)));
    return forward({batch, wordVectors.gather(lookup.rows), lookup.positions, {}, explain});
}

Tensor Network::withTraits(const Tensor& logits, const Batch& batch) const {
    return m_traits ? logits.add((*m_traits)(at::tensor(batch.traits).view({batch.reviews(), -1}))) : logits;
}

RecurrentStack::RecurrentStack(nn::Parameters& parameters, const std::string& name, nn::Cell cell, int layers,
                               int inputs, int hidden, int directions, nn::Memory memory) {
    for (int layer = 0; layer < layers; ++layer)
        m_layers.emplace_back(parameters, name + '.' + std::to_string(layer), cell, layer ? width() : inputs, hidden,
                              directions, memory);
}

Tensor RecurrentStack::operator()(const Tensor& inputs, const nn::Starts& starts, const std::vector<int>& rows,
                                  const nn::Dropout& dropout) const {
    Tensor states = m_layers.front()(inputs, starts, rows);
    for (const nn::Recurrent& layer : std::span(m_layers).subspan(1))
        states = layer(dropout(states), starts);
    return states;
}

void makeNeural(ModelSpec& spec, const MakeNetwork& makeNetwork, int widthPerUnit) {
    const bool withUsersAndItems = spec.needsColumn(Role::User);
    spec.makeLearner = [=](const TrainingInput& input, const Progress& progress) {
        return makeNeuralLearner(input, makeNetwork, withUsersAndItems, progress);
    };
    spec.load = [=](const Settings& settings, const TensorFile& file) {
        auto classifier = std::make_unique<NeuralClassifier>(settings, Encoder(settings, file),
                                                             file.note("classes").toInt(), 0, makeNetwork);
        classifier->network().parameters.load(file);
        return classifier;
    };
    spec.memory = [=](const Settings& settings, Row rows) {
        constexpr double kLongReview = 1000, kCopiesOfWeights = 12;
        const double tokens =
            std::min(settings.real("batch"), static_cast<double>(rows)) *
            (settings.text("padding") == "repeat" ? settings.real("max_tokens")
                                                  : std::min(settings.real("max_tokens"), kLongReview));
        const double units = settings.real("layers") * settings.real("hidden") * widthPerUnit;
        const double weights =
            settings.real("vocabulary") * settings.real("embedding") + units * settings.real("hidden");
        return sizeof(float) * (tokens * units + kCopiesOfWeights * weights);
    };
    spec.reconcile = [](Settings& settings, const SettingTexts& given) {
        if (settings.text("head") == "positions") {
            if (given.value("padding", "repeat") != "repeat")
                throw UsageError(Tr::tr("The head “positions” needs reviews of one length. Set padding to repeat."));
            settings.set("padding", "repeat");
        }
        setting::reconcileVectors(settings, given);
    };
}

std::vector<Block> wordBlocks(const Settings& settings) {
    return {{Block::Kind::Input, Tr::tr("Words"),
             fill(settings.text("padding") == "repeat" ? Tr::tr("n = %1") : Tr::tr("n ≤ %1"),
                  settings.integer("max_tokens")),
             Tr::tr("The review, cut into words and punctuation marks.")},
            {Block::Kind::Vectors, Tr::tr("Vectors"), fill(Tr::tr("n × %1"), settings.integer("embedding")),
             Tr::tr("Each word becomes a list of numbers, which training adjusts.")}};
}

} // namespace rl
