#include "models/rating/prior_network.h"

#include <ATen/Functions.h>
#include <ATen/TensorOperators.h>
#include <QJsonArray>

namespace rl {

namespace {
constexpr int kKeySize = 8;
/// Weights are not normalised until reviews are put together, so their logits are bounded instead.
constexpr double kLargestLogit = 15;
} // namespace

PriorNetwork::PriorNetwork(const Settings& settings, int wordCount, Pooling pooling, int seed)
    : parameters(seed), wordVectors(parameters.addTable("words", wordCount, settings.integer("embedding"), 0.1)),
      m_width(settings.integer("factors") + 1) {
    const int hidden = settings.integer("hidden");
    const bool attends = pooling == Pooling::Topics;
    for (const Side side : kSides) {
        const std::string name = nameOf(side);
        Reader& reader =
            m_readers.emplace_back(Reader{{parameters, name + ".rnn", nn::Cell::Gru, settings.integer("embedding"),
                                           hidden, 2, attends ? nn::Memory::Short : nn::Memory::Longest},
                                          {parameters, name + ".values", 2 * hidden, m_width},
                                          parameters.add(name + ".offsets", {m_width}, 0).value});
        if (attends) {
            reader.keys.emplace(parameters, name + ".keys", 2 * hidden, m_width * kKeySize);
            reader.contexts = parameters.add(name + ".contexts", {m_width, kKeySize}, 1).value;
        }
    }
}

PriorNetwork::Reading PriorNetwork::read(Side side, const Tensor& vectors, const nn::Starts& starts,
                                         const std::vector<int>& rows, const nn::Dropout& dropout) const {
    const Reader& reader = m_readers[side];
    const Tensor states = reader.recurrent(vectors, starts, rows);
    if (!reader.keys) {
        const Tensor values = reader.values(dropout(reader.recurrent.finalStates(states, starts)));
        return {values, at::ones_like(values)};
    }
    const Tensor keys = (*reader.keys)(states).tanh().view({-1, m_width, kKeySize});
    const Tensor attention = (keys * reader.contexts).sum(2).clamp(-kLargestLogit, kLargestLogit).exp();
    const Tensor reviews = nn::sequenceOfEach(starts), zeros = at::zeros({std::ssize(starts) - 1, m_width});
    return {zeros.index_add(0, reviews, attention * reader.values(states)), zeros.index_add(0, reviews, attention),
            attention};
}

PriorNetwork::Reading PriorNetwork::read(Side side, const PackedWords& reviews) const {
    const nn::Lookup lookup = nn::Lookup::of(reviews.words, static_cast<int>(wordVectors.value.size(0)));
    return read(side, wordVectors.gather(lookup.rows), reviews.starts, lookup.positions, {});
}

Tensor PriorNetwork::priors(Side side, const Tensor& sums, const Tensor& weights) const {
    return (sums / weights.clamp_min(1e-9) + m_readers[side].offsets).tanh();
}

TextRater::TextRater(const RatingInput& input, PriorNetwork::Pooling kind)
    : Rater(Factors(input, input.settings.integer("factors"))), pooling(kind),
      maxTokens(input.settings.integer("max_tokens")), words(chooseWords(input.settings, input.corpus)),
      network(input.settings, words.size(), pooling, input.seed), priors(factors.rows) {}

TextRater::TextRater(const Settings& settings, const TensorFile& file, PriorNetwork::Pooling kind)
    : Rater(Factors(file)), pooling(kind), maxTokens(settings.integer("max_tokens")),
      words(file.note("words").toArray()), network(settings, words.size(), pooling, 0) {
    requireIntact(words.size() > 0 && network.width() == factors.count() + 1);
    network.parameters.load(file);
    for (const Side side : kSides)
        priors[side] = file.matrix(nameOf(side) + ".priors", factors.rows[side]);
}

TensorFile TextRater::save() const {
    TensorFile file = Rater::save();
    file.setNote("words", words.toJson());
    network.parameters.save(file);
    for (const Side side : kSides)
        file.refer(nameOf(side) + ".priors", priors[side]);
    return file;
}

} // namespace rl
