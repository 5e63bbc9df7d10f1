#include "models/common_settings.h"
#include "models/rating/prior_trainer.h"
#include "models/rating/specs.h"

#include <ATen/TensorOperators.h>

namespace rl {

namespace {

class Tarmf : public TextRater, TopicReader {
public:
    explicit Tarmf(const RatingInput& input) : TextRater(input, PriorNetwork::Pooling::Topics) {}
    Tarmf(const Settings& settings, const TensorFile& file)
        : TextRater(settings, file, PriorNetwork::Pooling::Topics) {}

    const TopicReader* topics() const override { return this; }

    std::vector<Matrix> attend(Side side, const Corpus& reviews) const override {
        if (reviews.documents.empty())
            return {};
        const std::vector<int> wordIds = words.translate(*reviews.lexicon, kUnknownWord);
        PackedWords packed;
        for (const Document& document : reviews.documents)
            packed.append(document, wordIds, maxTokens);
        const Tensor weights = network.read(side, packed).attention.narrow(1, 0, factors.count());
        const Tensor shares = weights / weights.sum(0);
        std::vector<Matrix> byReview;
        for (int review = 0; review < packed.size(); ++review) {
            const auto read = std::min<std::int64_t>(maxTokens, std::ssize(reviews.documents[review].words));
            byReview.push_back(nn::toMatrix(shares.narrow(0, packed.starts[review], read)));
        }
        return byReview;
    }
};

class TarmfLearner : public Learner {
public:
    TarmfLearner(const RatingInput& input, const Progress& progress)
        : m_seed(input.seed), m_kept(input.checkpoint ? std::make_unique<Tarmf>(input.settings, *input.checkpoint)
                                                      : std::make_unique<Tarmf>(input)),
          m_trainer(input, *m_kept, progress) {}

    qint64 stepsPerEpoch() const override { return m_trainer.stepsPerEpoch(); }
    const Predictor& predictor() const override { return *m_kept; }

    StepReport step(qint64 index) override {
        Random random(m_seed, kStepStreams + index);
        PriorTrainer::Pass pass = m_trainer.forward(random);
        if (pass.loss.defined())
            pass.loss.backward();
        m_trainer.update(index + 1, pass.report);
        return pass.report;
    }

    TensorFile saveState() const override {
        TensorFile file = m_kept->save();
        m_trainer.saveState(file);
        return file;
    }

private:
    int m_seed;
    std::unique_ptr<Tarmf> m_kept;
    PriorTrainer m_trainer;
};

} // namespace

ModelSpec tarmfSpec() {
    ModelSpec spec{.name = "tarmf",
                   .title = Tr::tr("TARMF"),
                   .summary = Tr::tr("Finds topics in a user's and an item's reviews, and matches them up.")};
    setting::addSchedule(spec.settings,
                         {.batch = 64, .epochs = 20, .patience = 8, .learningRate = 0.003, .dropout = 0.3});
    describeTextRater(spec);
    spec.diagram = [](const Settings& settings) {
        std::vector<Block> blocks = reviewReadingBlocks(settings);
        blocks.insert(blocks.end(), {{Block::Kind::Pooling, Tr::tr("Topical attention"),
                                      fill(Tr::tr("%1 × %2"), 2, settings.integer("factors")),
                                      Tr::tr("A head for each factor weighs the words, and gives one number.")},
                                     factorBlock(settings),
                                     ratingBlock()});
        return blocks;
    };
    spec.makeLearner = [](const RatingInput& input, const Progress& progress) {
        return std::make_unique<TarmfLearner>(input, progress);
    };
    spec.load = [](const Settings& settings, const TensorFile& file) {
        return std::make_unique<Tarmf>(settings, file);
    };
    return spec;
}

} // namespace rl
