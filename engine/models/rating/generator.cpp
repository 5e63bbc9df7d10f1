#include "models/rating/generator.h"

#include "models/word_table.h"
#include "nn/products.h"

#include <ATen/Functions.h>
#include <ATen/TensorOperators.h>
#include <ATen/core/grad_mode.h>

namespace rl {

namespace {

constexpr int kWordWidth = 128, kJudgedWordWidth = 32, kFiltersPerWidth = 16;
/// Priors are too narrow to name an item's dishes or parts, so each owner also has a vector of its own.
constexpr std::array kOwnerWidths{16, 48};
constexpr std::array kBandStarts{0, 320, 1200};

std::vector<int> bandsFor(int words) {
    std::vector<int> bands;
    std::ranges::copy_if(kBandStarts, std::back_inserter(bands), [words](int start) { return start < words; });
    bands.push_back(words);
    return bands;
}

std::array<nn::Parameter*, 2> ownerTables(nn::Parameters& parameters, const std::string& name,
                                          const WritingShape& shape) {
    return {&parameters.addTable(name + ".users", shape.owners[UserSide], kOwnerWidths[UserSide], 0.02),
            &parameters.addTable(name + ".items", shape.owners[ItemSide], kOwnerWidths[ItemSide], 0.02)};
}

Tensor ownerVectors(const std::array<nn::Parameter*, 2>& tables, const Prompts& prompts) {
    return at::cat(
        {tables[UserSide]->lookUp(prompts.owners[UserSide]), tables[ItemSide]->lookUp(prompts.owners[ItemSide])}, 1);
}

/// Draws an index for each row, and adds its log-probability at temperature 1 to `sums`.
std::vector<int> drawEach(const Tensor& logits, double temperature, Random& random, std::span<float> sums) {
    const Matrix chances = nn::toMatrix((logits / temperature).softmax(1)), logs = nn::toMatrix(logits.log_softmax(1));
    std::vector<int> drawn;
    for (std::size_t row = 0; row < chances.rows(); ++row) {
        double rest = random.uniform();
        const auto found = std::ranges::find_if(chances[row], [&rest](float chance) { return (rest -= chance) < 0; });
        drawn.push_back(found == chances[row].end() ? argmax(chances[row])
                                                    : static_cast<int>(found - chances[row].begin()));
        sums[row] += logs[row][drawn.back()];
    }
    return drawn;
}

} // namespace

void Prompts::add(const Pair& pair, bool praises) {
    for (const Side side : kSides)
        owners[side].push_back(pair[side]);
    tones.push_back(praises ? 1 : -1);
}

Prompts Prompts::then(const Prompts& more) const {
    Prompts both = *this;
    for (std::size_t index = 0; index < more.tones.size(); ++index)
        both.add({more.owners[UserSide][index], more.owners[ItemSide][index]}, more.tones[index] > 0);
    both.priors = at::cat({priors, more.priors});
    return both;
}

Prompts Prompts::select(std::span<const int> chosen) const {
    Prompts some{.priors = priors.index_select(0, nn::toTensor(chosen))};
    for (const int index : chosen)
        some.add({owners[UserSide][index], owners[ItemSide][index]}, tones[index] > 0);
    return some;
}

Generator::Generator(const WritingShape& shape)
    : parameters(shape.seed), m_bands(bandsFor(shape.words)),
      m_words(parameters.add("generator.words", {shape.words, kWordWidth}, 0.1).value),
      m_wordBias(parameters.add("generator.word_bias", {shape.words}, 0).value),
      m_classes(parameters.add("generator.classes", {kBandStarts.size() - 1, kWordWidth}, 0.1).value),
      m_classBias(parameters.add("generator.class_bias", {kBandStarts.size() - 1}, 0).value),
      m_owners(ownerTables(parameters, "generator", shape)),
      m_steering(parameters, "generator.steering", 2 * shape.priorWidth + kOwnerWidths[0] + kOwnerWidths[1] + 1,
                 3 * shape.hidden + kWordWidth),
      m_recurrent(parameters, "generator.rnn", nn::Cell::Gru, kWordWidth, shape.hidden, 1, nn::Memory::Even),
      m_output(parameters, "generator.output", shape.hidden, kWordWidth) {}

std::pair<Tensor, Tensor> Generator::steer(const Prompts& prompts, const nn::Dropout& dropout) const {
    const Tensor steering = m_steering(at::cat({dropout(at::cat({prompts.priors, ownerVectors(m_owners, prompts)}, 1)),
                                                at::tensor(prompts.tones).unsqueeze(1)},
                                               1));
    const std::vector<Tensor> parts = steering.split_with_sizes({3 * m_recurrent.width(), kWordWidth}, 1);
    return {parts[0], parts[1]};
}

int Generator::bandOf(int word) const {
    return static_cast<int>(std::ranges::upper_bound(m_bands, word) - m_bands.begin()) - 1;
}

Tensor Generator::logits(const Tensor& outputs, int band) const {
    const Tensor words = m_words.slice(0, m_bands[band], m_bands[band + 1]);
    const Tensor bias = m_wordBias.slice(0, m_bands[band], m_bands[band + 1]);
    if (band > 0)
        return nn::affine(outputs, words, bias);
    const std::int64_t classes = std::ssize(m_bands) - 2;
    return nn::affine(outputs, at::cat({words, m_classes.narrow(0, 0, classes)}),
                      at::cat({bias, m_classBias.narrow(0, 0, classes)}));
}

Tensor Generator::logLikelihoods(std::span<const Sentence> sentences, const Prompts& prompts,
                                 const nn::Dropout& dropout) const {
    PackedWords read;
    std::vector<std::vector<int>> tokens(m_bands.size() - 1), targets(tokens.size()); // by band
    for (const Sentence& sentence : sentences) {
        for (std::size_t at = 0; at <= sentence.size(); ++at) {
            const int word = at < sentence.size() ? sentence[at] : Opinions::kEnd, band = bandOf(word);
            targets[0].push_back(band ? m_bands[1] + band - 1 : word);
            if (band > 0) {
                tokens[band].push_back(static_cast<int>(read.words.size()));
                targets[band].push_back(word - m_bands[band]);
            }
            read.words.push_back(at > 0 ? sentence[at - 1] : Opinions::kEnd);
        }
        read.starts.push_back(static_cast<int>(read.words.size()));
    }
    const nn::Lookup lookup = nn::Lookup::of(read.words, m_bands.back());
    const Tensor sentenceOf = nn::sequenceOfEach(read.starts);
    const auto [gates, shift] = steer(prompts, dropout);
    const Tensor projected = m_recurrent.project(dropout(m_words.index_select(0, nn::toTensor(lookup.rows))))
                                 .index_select(0, nn::toTensor(lookup.positions))
                                 .add_(gates.index_select(0, sentenceOf));
    const Tensor outputs =
        m_output(dropout(m_recurrent.over(projected, read.starts))) + shift.index_select(0, sentenceOf);
    const auto surprise = [&](const Tensor& rows, int band) {
        return at::cross_entropy_loss(logits(rows, band), nn::toTensor(targets[band]), {}, at::Reduction::None);
    };
    Tensor surprises = surprise(outputs, 0);
    for (int band = 1; band < std::ssize(tokens); ++band)
        if (const Tensor chosen = nn::toTensor(tokens[band]); chosen.numel() > 0)
            surprises = surprises.index_add(0, chosen, surprise(outputs.index_select(0, chosen), band));
    return -at::zeros({prompts.size()}).index_add(0, sentenceOf, surprises);
}

std::vector<Generator::Sample> Generator::sample(const Prompts& prompts, double temperature, Random& random) const {
    const at::NoGradGuard untracked;
    auto [gates, shift] = steer(prompts, {});
    std::vector<Sample> samples(prompts.size());
    std::vector<int> open = indices(samples.size()), last(open.size(), Opinions::kEnd);
    Tensor state = at::zeros({prompts.size(), m_recurrent.width()});
    for (int length = 0; length < Opinions::kLongest && !open.empty(); ++length) {
        state = m_recurrent.step(m_recurrent.project(m_words.index_select(0, nn::toTensor(last))) + gates, state);
        const Tensor outputs = m_output(state) + shift, common = logits(outputs, 0);
        common.narrow(1, kUnknownWord, length < Opinions::kShortest ? Opinions::kEnd + 1 : 1).fill_(-1e9);
        std::vector<float> logs(open.size());
        const std::vector<int> classes = last = drawEach(common, temperature, random, logs);
        for (int band = 1; band + 1 < std::ssize(m_bands); ++band) {
            std::vector<int> rows = indices(open.size());
            std::erase_if(rows, [&](int row) { return classes[row] != m_bands[1] + band - 1; });
            if (rows.empty())
                continue;
            std::vector<float> rare(rows.size());
            const std::vector<int> drawn =
                drawEach(logits(outputs.index_select(0, nn::toTensor(rows)), band), temperature, random, rare);
            for (std::size_t index = 0; index < rows.size(); ++index) {
                last[rows[index]] = m_bands[band] + drawn[index];
                logs[rows[index]] += rare[index];
            }
        }
        std::vector<int> going;
        for (int row = 0; row < std::ssize(open); ++row) {
            Sample& sample = samples[open[row]];
            sample.meanLogLikelihood += (logs[row] - sample.meanLogLikelihood) / static_cast<float>(length + 1);
            if (last[row] == Opinions::kEnd)
                continue;
            sample.words.push_back(last[row]);
            std::tie(open[going.size()], last[going.size()]) = std::pair(open[row], last[row]);
            going.push_back(row);
        }
        open.resize(going.size());
        last.resize(going.size());
        for (Tensor* rows : {&state, &gates, &shift})
            *rows = rows->index_select(0, nn::toTensor(going));
    }
    return samples;
}

Discriminator::Discriminator(const WritingShape& shape)
    : parameters(shape.seed), m_words(parameters.addTable("discriminator.words", shape.words, kJudgedWordWidth, 0.3)),
      m_convolution(parameters, "discriminator.filters", kJudgedWordWidth, {1, 2, 3, 4, 5}, kFiltersPerWidth),
      m_owners(ownerTables(parameters, "discriminator", shape)),
      m_query(parameters, "discriminator.query", kOwnerWidths[0] + kOwnerWidths[1], 2 * m_convolution.width()),
      m_head(parameters, "discriminator.head", m_convolution.width(), 1) {}

Tensor Discriminator::operator()(std::span<const Sentence> sentences, const Prompts& prompts,
                                 const nn::Dropout& dropout) const {
    PackedWords read;
    for (const Sentence& sentence : sentences) {
        read.words.push_back(Opinions::kEnd);
        read.words.insert(read.words.end(), sentence.begin(), sentence.end());
        read.starts.push_back(static_cast<int>(read.words.size()));
    }
    const nn::Lookup lookup = nn::Lookup::of(read.words, static_cast<int>(m_words.value.size(0)));
    // A query appended to every word adds the same to every window, so it is added once, after the maximum. Its
    // second half weighs the filters, which lets an owner ask for words of its own.
    const std::vector<Tensor> query = m_query(ownerVectors(m_owners, prompts)).chunk(2, 1);
    const Tensor features =
        dropout((m_convolution(m_words.gather(lookup.rows), read.starts, lookup.positions).peaks + query[0]).relu());
    return m_head(features).squeeze(1) + (features * query[1]).sum(1);
}

Tensor policyLoss(const Tensor& logLikelihoods, const Tensor& rewards) {
    return -((rewards - rewards.mean()).detach() * logLikelihoods).mean();
}

} // namespace rl
