#include "models/sentiment/neural_classifier.h"

#include <ATen/Functions.h>
#include <ATen/TensorOperators.h>
#include <torch/csrc/autograd/autograd.h>

namespace rl {

namespace {

/// Large enough to share the words' projections, small enough to stay in the processor's cache.
constexpr std::size_t kTokensPerBatch = 12000;

Tensor asTensor(std::span<const float> values) {
    return at::tensor(at::ArrayRef(values.data(), values.size()));
}

} // namespace

NeuralClassifier::NeuralClassifier(const Settings& settings, Encoder encoder, int classes, int seed,
                                   const MakeNetwork& makeNetwork)
    : m_encoder(std::move(encoder)), m_classes(classes) {
    requireIntact(classes >= 2 && classes <= 1000);
    m_network = makeNetwork({settings, m_encoder, classes, seed});
}

Matrix NeuralClassifier::logits(const Corpus& corpus, const Progress& progress) const {
    const std::vector<int> wordIds = m_encoder.wordIds(corpus);
    std::vector<int> order = indices(corpus.documents.size());
    std::ranges::stable_sort(order, {}, [&](int index) { return corpus.documents[index].words.size(); });
    Matrix result(order.size(), m_classes);
    for (std::size_t first = 0, end = 0; first < order.size(); first = end) {
        progress.report(Tr::tr("Scoring reviews"), static_cast<double>(first) / static_cast<double>(order.size()));
        Batch batch;
        while (end < order.size() && batch.words.size() < kTokensPerBatch)
            m_encoder.append(corpus.documents[order[end++]], wordIds, batch);
        const Tensor logits = m_network->run(batch).logits.contiguous();
        for (std::size_t index = first; index < end; ++index)
            std::copy_n(logits.data_ptr<float>() + (index - first) * m_classes, m_classes,
                        result[order[index]].begin());
    }
    return result;
}

Batch NeuralClassifier::batchOf(const Corpus& review, int copies) const {
    const std::vector<int> wordIds = m_encoder.wordIds(review);
    Batch batch;
    while (batch.reviews() < copies)
        m_encoder.append(review.documents.front(), wordIds, batch);
    return batch;
}

std::vector<float> NeuralClassifier::byWord(const Corpus& review, const Tensor& tokens) const {
    std::vector<float> words(m_encoder.wordsRead(review.documents.front()));
    const Tensor values = tokens.to(at::kFloat).contiguous();
    const float* value = values.data_ptr<float>();
    for (const int origin : batchOf(review).origins)
        if (const float part = *value++; origin >= 0)
            words[origin] += part;
    return words;
}

Reading NeuralClassifier::read(const Corpus& review) const {
    const Batch batch = batchOf(review);
    Reading reading;
    for (const int word : std::span(batch.words).first(m_encoder.wordsRead(review.documents.front())))
        reading.known.push_back(word != Encoder::kUnknown);
    if (capabilities().attends)
        for (const auto& [name, words, sentences] : m_network->run(batch, true).attention)
            reading.attention.push_back(
                {name, byWord(review, words), sentences.defined() ? byWord(review, sentences) : std::vector<float>()});
    return reading;
}

std::vector<float> NeuralClassifier::contributions(const Corpus& review, std::span<const float> direction) const {
    const Tensor parts = m_network->run(batchOf(review), true).contributions;
    return byWord(review,
                  parts.defined() ? parts.mv(asTensor(direction)) : slopes(review, direction, std::array{1.0F}).tokens);
}

NeuralClassifier::Slopes NeuralClassifier::slopes(const Corpus& review, std::span<const float> direction,
                                                  std::span<const float> scales) const {
    const Tensor vectors = m_network->wordVectors.gather(batchOf(review).words);
    const std::size_t perBatch = std::max<std::size_t>(1, kTokensPerBatch / 2 / vectors.size(0));
    std::vector<Tensor> scores, tokens;
    for (std::size_t first = 0; first < scales.size(); first += perBatch) {
        const Tensor factors =
            asTensor(scales.subspan(first, std::min(perBatch, scales.size() - first))).view({-1, 1, 1});
        const Tensor scaled = (factors * vectors).flatten(0, 1).requires_grad_();
        const Batch batch = batchOf(review, static_cast<int>(factors.size(0)));
        const Tensor score = m_network->forward({batch, scaled, {}, {}}).logits.mv(asTensor(direction));
        const Tensor gradient = torch::autograd::grad({score.sum()}, {scaled}).front();
        scores.push_back(score.detach());
        tokens.push_back((gradient.view({factors.size(0), vectors.size(0), -1}) * vectors).sum(2));
    }
    return {at::cat(scores).to(at::kDouble), at::cat(tokens).to(at::kDouble)};
}

Classifier::PathIntegral NeuralClassifier::integratedGradients(const Corpus& review,
                                                               std::span<const float> direction) const {
    // The score can jump within a hundredth of the path. Each piece is integrated by Simpson's rule and checked
    // against the change in score across it, and only the pieces that miss are halved.
    constexpr int kFirstPieces = 8;
    constexpr std::size_t kMostSamples = 2000;
    constexpr float kNarrowest = 1e-4F;
    constexpr double kTolerance = 0.005, kRoundingError = 1e-5;
    struct Sample {
        double score;
        Tensor tokens;
    };
    std::map<float, Sample> samples;
    std::vector<float> wanted;
    for (int index = 0; index <= 2 * kFirstPieces; ++index)
        wanted.push_back(static_cast<float>(index) / (2 * kFirstPieces));
    Tensor total;
    double change = 0;
    while (!wanted.empty() && samples.size() + wanted.size() <= kMostSamples) {
        const Slopes found = slopes(review, direction, wanted);
        for (int index = 0; index < std::ssize(wanted); ++index)
            samples[wanted[index]] = {found.scores[index].item<double>(), found.tokens[index]};
        wanted.clear();
        change = samples[1].score - samples[0].score;
        const double allowed = kTolerance * std::abs(change) + kRoundingError;
        const auto pieces = static_cast<double>(samples.size() - 1) / 2;
        total = at::zeros_like(samples[0].tokens);
        double missed = 0;
        for (auto left = samples.begin(); std::next(left) != samples.end(); std::advance(left, 2)) {
            const auto middle = std::next(left), right = std::next(middle);
            const Tensor piece = (left->second.tokens + 4 * middle->second.tokens + right->second.tokens) *
                                 (right->first - left->first) / 6;
            const double shortfall = right->second.score - left->second.score - piece.sum().item<double>();
            total += piece;
            // A recurrent state can tip over at one point of the path, where no sample finds the gradient's peak.
            // The words share that jump as they share the gradient around it.
            if (right->first - left->first < kNarrowest) {
                total += shortfall * piece.abs() / piece.abs().sum().clamp_min(1e-300);
                continue;
            }
            const double error = std::abs(shortfall);
            missed += error;
            if (error > allowed / pieces && error > kRoundingError)
                wanted.insert(wanted.end(), {(left->first + middle->first) / 2, (middle->first + right->first) / 2});
        }
        if (missed <= allowed)
            break;
    }
    return {byWord(review, total), change};
}

std::vector<Trace> NeuralClassifier::traces(const Corpus& review) const {
    const nn::Recurrent* layer = m_network->firstLayer();
    if (!layer)
        return {};
    const auto [gates, states] = layer->trace(m_network->wordVectors.gather(batchOf(review).words));
    const auto gate = [&, &sums = gates](int index) { return nn::toMatrix(sums.select(1, index).sigmoid()); };
    const Trace state{Tr::tr("State"), Tr::tr("What the layer passes on: orange below zero, blue above."),
                      nn::toMatrix(states), false};
    if (layer->cell() == nn::Cell::Gru)
        return {{Tr::tr("Reset gate"), Tr::tr("How much of the old state goes into the proposal for the new one."),
                 gate(0)},
                {Tr::tr("Keep gate"), Tr::tr("How much of the old state is kept, in place of the proposal."), gate(1)},
                state};
    return {{Tr::tr("Input gate"), Tr::tr("How much of this word is written to the memory cell."), gate(0)},
            {Tr::tr("Forget gate"), Tr::tr("How much of the memory cell is kept."), gate(1)},
            {Tr::tr("Output gate"), Tr::tr("How much of the memory cell shows in the state."), gate(3)},
            state};
}

TensorFile NeuralClassifier::save() const {
    TensorFile file;
    m_encoder.save(file);
    m_network->parameters.save(file);
    file.setNote("classes", m_classes);
    return file;
}

} // namespace rl
