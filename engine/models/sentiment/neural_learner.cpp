#include "models/sentiment/neural_learner.h"

#include "data/word_vectors.h"
#include "models/sentiment/neural_classifier.h"
#include "nn/adam.h"

#include <ATen/TensorOperators.h>
#include <ATen/ops/arange.h>
#include <ATen/ops/cross_entropy_loss.h>
#include <ATen/ops/tensor.h>

namespace rl {

namespace {

constexpr double kMaxGradientNorm = 1;
/// The average reaches back over about this share of the steps so far.
constexpr double kAveragedShare = 0.15;
/// How often a user or item is hidden in training, so that the row for unseen ones is trained too.
constexpr double kStrangerRate = 0.1;
/// Random streams: epoch e shuffles with e, and step s drops with kStepStreams + s.
constexpr std::uint64_t kStepStreams = std::uint64_t{1} << 32;

Encoder makeEncoder(const TrainingInput& input, bool withUsersAndItems) {
    const TensorFile* stored = input.checkpoint ? input.checkpoint : input.startingModel;
    return stored ? Encoder(input.settings, *stored) : Encoder(input.settings, input.corpus, withUsersAndItems);
}

/// The cross-entropy of "at most k stars", summed over k. Plain cross-entropy counts a near miss like a far one.
Tensor thresholdLoss(const Tensor& logits, const Tensor& truth) {
    const std::int64_t thresholds = logits.size(1) - 1;
    const Tensor atMost = logits.softmax(1).cumsum(1).narrow(1, 0, thresholds);
    const Tensor isAtMost = truth.unsqueeze(1).le(at::arange(thresholds));
    return -atMost.where(isAtMost, 1 - atMost).clamp_min(1e-6).log().sum(1).mean();
}

class NeuralLearner : public Learner {
public:
    NeuralLearner(const TrainingInput& input, const MakeNetwork& makeNetwork, bool withUsersAndItems,
                  const Progress& progress)
        : m_input(input), m_batchSize(input.settings.integer("batch")),
          m_average(input.settings, makeEncoder(input, withUsersAndItems), input.classes(), input.seed, makeNetwork),
          m_network(makeNetwork({input.settings, m_average.encoder(), input.classes(), input.seed})),
          m_adam(m_network->parameters), m_wordIds(m_average.encoder().wordIds(input.corpus)),
          m_classWeights(at::tensor(input.classWeights)) {
        // In a long epoch, word vectors at the full rate would memorise reviews before the layers had learned much.
        constexpr double kShortEpochSteps = 250;
        m_network->wordVectors.rateShare =
            std::min(1.0, std::sqrt(kShortEpochSteps * m_batchSize / static_cast<double>(input.labels.size())));
        if (input.checkpoint) {
            m_average.network().parameters.load(*input.checkpoint);
            m_network->parameters.load(*input.checkpoint, "live.");
            m_adam.load(*input.checkpoint);
            return;
        }
        if (input.startingModel)
            m_network->parameters.load(*input.startingModel);
        else if (!input.settings.text("vectors").isEmpty())
            startFromVectors(progress);
        m_average.network().parameters.approach(m_network->parameters, 1);
    }

    qint64 stepsPerEpoch() const override { return (std::ssize(m_input.labels) + m_batchSize - 1) / m_batchSize; }

    StepReport step(qint64 index) override {
        Random random(m_input.seed, kStepStreams + index);
        std::vector<int> labels;
        Batch batch;
        StepReport report;
        for (const int row : rowsOf(index)) {
            m_average.encoder().append(m_input.corpus.documents[row], m_wordIds, batch);
            labels.push_back(m_input.labels[row]);
            report.tokens += m_average.encoder().wordsRead(m_input.corpus.documents[row]);
        }
        forget(batch.words, m_input.settings.real("word_dropout"), random);
        forget(batch.users, kStrangerRate, random);
        forget(batch.items, kStrangerRate, random);

        const Network::Output output = m_network->run(batch, nn::Dropout(m_input.settings.real("dropout"), random));
        const Tensor truth = nn::toTensor(labels);
        const auto lossOf = [&](const Tensor& logits) {
            return at::cross_entropy_loss(logits, truth, m_classWeights, at::Reduction::Sum) / batch.reviews();
        };
        const Tensor loss = lossOf(output.logits);
        Tensor total = m_ordered ? loss + thresholdLoss(output.logits, truth) : loss;
        for (const auto& [logits, share] : output.sideLogits)
            total = total + share * (lossOf(logits) - loss);
        total.backward();
        m_adam.update(m_input.settings.real("learning_rate"), kMaxGradientNorm, index + 1);
        updateAverage(index + 1);

        report.loss = loss.item<double>();
        report.accuracy = output.logits.argmax(1).eq(truth).sum().item<double>() / batch.reviews();
        return report;
    }

    const Classifier& classifier() const override { return m_average; }

    TensorFile saveState() const override {
        TensorFile file = m_average.save();
        m_network->parameters.save(file, "live.");
        m_adam.save(file);
        return file;
    }

private:
    void startFromVectors(const Progress& progress) {
        const WordVectors vectors =
            readWordVectors(m_input.settings.text("vectors"), m_average.encoder().words, progress);
        const Tensor& table = m_network->wordVectors.value;
        if (std::cmp_not_equal(vectors.values.columns, table.size(1)))
            throw Error(Tr::tr("The file of word vectors has changed since the run was set up. Start a new run."));
        // Files differ tenfold in scale; one learning rate suits them all once they are brought to GloVe's.
        constexpr double kSpread = 0.3;
        const double squares = std::inner_product(vectors.values.values.begin(), vectors.values.values.end(),
                                                  vectors.values.values.begin(), 1e-30);
        const double scale =
            kSpread / std::sqrt(squares / static_cast<double>(std::ranges::count(vectors.found, true) * table.size(1)));
        for (std::size_t row = 0; row < vectors.found.size(); ++row)
            if (vectors.found[row])
                std::ranges::transform(vectors.values[row], table.data_ptr<float>() + row * table.size(1),
                                       [scale](float value) { return static_cast<float>(value * scale); });
    }

    std::span<const int> rowsOf(qint64 index) {
        if (const qint64 epoch = index / stepsPerEpoch(); std::exchange(m_shuffledEpoch, epoch) != epoch) {
            m_order = indices(m_input.labels.size());
            Random(m_input.seed, epoch + 1).shuffle(m_order);
        }
        const std::size_t first = index % stepsPerEpoch() * m_batchSize;
        return std::span(m_order).subspan(first, std::min<std::size_t>(m_batchSize, m_order.size() - first));
    }

    static void forget(std::vector<int>& ids, double rate, Random& random) {
        for (int& id : ids)
            if (random.chance(rate))
                id = Encoder::kUnknown;
    }

    void updateAverage(qint64 steps) {
        // A pass over a large table of words costs a good part of a step, so it is made only every few.
        const qint64 interval =
            std::clamp<qint64>(m_network->parameters.count() / 100'000, 1, 1 + stepsPerEpoch() / 16);
        if (steps % interval == 0)
            m_average.network().parameters.approach(
                m_network->parameters,
                std::min(1.0, static_cast<double>(interval) / (1 + kAveragedShare * static_cast<double>(steps))));
    }

    const TrainingInput& m_input;
    int m_batchSize;
    bool m_ordered = QStringList{"three", "stars"}.contains(m_input.settings.text("classes"));
    NeuralClassifier m_average;
    std::unique_ptr<Network> m_network;
    nn::Adam m_adam;
    std::vector<int> m_wordIds;
    Tensor m_classWeights;
    std::vector<int> m_order;
    qint64 m_shuffledEpoch = -1;
};

} // namespace

std::unique_ptr<Learner> makeNeuralLearner(const TrainingInput& input, const MakeNetwork& makeNetwork,
                                           bool withUsersAndItems, const Progress& progress) {
    return std::make_unique<NeuralLearner>(input, makeNetwork, withUsersAndItems, progress);
}

} // namespace rl
