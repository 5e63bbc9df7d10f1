#include "models/sentiment/neural_learner.h"

#include "models/epoch_order.h"
#include "models/sentiment/neural_classifier.h"
#include "models/word_table.h"
#include "nn/adam.h"

#include <ATen/TensorOperators.h>
#include <ATen/ops/arange.h>
#include <ATen/ops/cross_entropy_loss.h>
#include <ATen/ops/tensor.h>

namespace rl {

namespace {

constexpr double kMaxGradientNorm = 1;
/// How often a user or item is hidden in training, so that the row for unseen ones is trained too.
constexpr double kStrangerRate = 0.1;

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
        : m_input(input), m_order(input.labels.size(), input.settings.integer("batch"), input.seed),
          m_average(input.settings, makeEncoder(input, withUsersAndItems), input.classes(), input.seed, makeNetwork),
          m_network(makeNetwork({input.settings, m_average.encoder(), input.classes(), input.seed})),
          m_adam(m_network->parameters), m_wordIds(m_average.encoder().wordIds(input.corpus)),
          m_classWeights(at::tensor(input.classWeights)) {
        // In a long epoch, word vectors at the full rate would memorise reviews before the layers had learned much.
        constexpr double kShortEpochSteps = 250;
        m_network->wordVectors.rateShare =
            std::min(1.0, std::sqrt(kShortEpochSteps / static_cast<double>(m_order.stepsPerEpoch())));
        if (input.checkpoint) {
            m_average.network().parameters.load(*input.checkpoint);
            m_network->parameters.load(*input.checkpoint, "live.");
            m_adam.load(*input.checkpoint);
            return;
        }
        if (input.startingModel)
            m_network->parameters.load(*input.startingModel);
        else
            startFromVectors(input.settings, m_average.encoder().words, m_network->wordVectors.value, progress);
        m_average.network().parameters.approach(m_network->parameters, 1);
    }

    qint64 stepsPerEpoch() const override { return m_order.stepsPerEpoch(); }

    StepReport step(qint64 index) override {
        Random random(m_input.seed, kStepStreams + index);
        std::vector<int> labels;
        Batch batch;
        StepReport report;
        for (const int row : m_order.batch(index)) {
            m_average.encoder().append(m_input.corpus.documents[row], m_wordIds, batch);
            labels.push_back(m_input.labels[row]);
            report.tokens += m_average.encoder().wordsRead(m_input.corpus.documents[row]);
        }
        // Perturbation holds overfitting back too, and the two together would hold back learning.
        const double dropoutShare = m_perturbation > 0 ? 0.5 : 1;
        forget(batch.words, dropoutShare * m_input.settings.real("word_dropout"), random);
        forget(batch.users, kStrangerRate, random);
        forget(batch.items, kStrangerRate, random);

        const nn::Dropout dropout(dropoutShare * m_input.settings.real("dropout"), random);
        const nn::Lookup lookup = nn::Lookup::of(batch.words, m_average.encoder().words.size());
        const Tensor truth = nn::toTensor(labels), vectors = m_network->wordVectors.gather(lookup.rows);
        report.scalars = learnFrom({batch, dropout(vectors), lookup.positions, dropout}, truth);
        // Adversarial training (Miyato et al. 2017): once more, with the vectors pushed the way that hurts most.
        if (const double push = m_perturbation * std::sqrt(batch.reviews()); push > 0) {
            const Tensor shift = vectors.grad() * (push / (vectors.grad().norm().item<double>() + 1e-12));
            learnFrom({batch, dropout(vectors + shift), lookup.positions, dropout}, truth);
        }
        m_adam.update(m_input.settings.real("learning_rate"), kMaxGradientNorm, index + 1);
        m_average.network().parameters.follow(m_network->parameters, index + 1, stepsPerEpoch());

        return report;
    }

    const Predictor& predictor() const override { return m_average; }

    TensorFile saveState() const override {
        TensorFile file = m_average.save();
        m_network->parameters.save(file, "live.");
        m_adam.save(file);
        return file;
    }

private:
    /// Adds the batch's gradients to those that there are.
    Scalars learnFrom(const Network::Input& input, const Tensor& truth) const {
        const Network::Output output = m_network->forward(input);
        const int reviews = input.batch.reviews();
        const auto lossOf = [&](const Tensor& logits) {
            return at::cross_entropy_loss(logits, truth, m_classWeights, at::Reduction::Sum) / reviews;
        };
        const Tensor loss = lossOf(output.logits);
        Tensor total = m_input.ordered && m_input.classes() > 2 ? loss + thresholdLoss(output.logits, truth) : loss;
        for (const auto& [logits, share] : output.sideLogits)
            total = total + share * (lossOf(logits) - loss);
        total.backward();
        return {{"loss", loss.item<double>()},
                {"accuracy", output.logits.argmax(1).eq(truth).sum().item<double>() / reviews}};
    }

    const TrainingInput& m_input;
    double m_perturbation = m_input.classes() > 2 ? m_input.settings.real("perturbation") : 0;
    EpochOrder m_order;
    NeuralClassifier m_average;
    std::unique_ptr<Network> m_network;
    nn::Adam m_adam;
    std::vector<int> m_wordIds;
    Tensor m_classWeights;
};

} // namespace

std::unique_ptr<Learner> makeNeuralLearner(const TrainingInput& input, const MakeNetwork& makeNetwork,
                                           bool withUsersAndItems, const Progress& progress) {
    return std::make_unique<NeuralLearner>(input, makeNetwork, withUsersAndItems, progress);
}

} // namespace rl
