#include "models/common_settings.h"
#include "models/epoch_order.h"
#include "models/rating/multi_task_rater.h"
#include "models/rating/prior_trainer.h"
#include "models/rating/specs.h"

#include <ATen/Functions.h>
#include <ATen/TensorOperators.h>

namespace rl {

namespace {

constexpr double kMaxGradientNorm = 1;
/// One step in this many also trains the discriminator and, after the first epoch, follows its reward.
constexpr int kStepsPerAdversarial = 5;
constexpr std::size_t kSampledSentences = 32;
/// Against teacher forcing's loss per word. Much more, and the generator settles on stock phrases.
constexpr double kPolicyShare = 0.1;
constexpr std::size_t kSentencesPerSide = 6;
/// The generator is judged on a few training reviews that it does not learn from. Judging it on validation's text
/// would let that text decide which ratings are kept.
constexpr int kReviewsPerHeld = 32;
constexpr std::size_t kMostHeldSentences = 1000;
/// A per cent of rating error is as hard to gain as several of perplexity.
constexpr double kPerplexityShare = 0.3;

using Opinion = Opinions::Opinion;

/// Moves those of every so many reviews out of `opinions`.
std::vector<Opinion> holdOut(std::vector<Opinion>& opinions) {
    std::vector<Opinion> held;
    for (std::size_t index = 1; index < opinions.size() && held.size() < kMostHeldSentences; ++index)
        if (opinions[index].review % kReviewsPerHeld == 0)
            held.push_back(std::exchange(opinions[index], {}));
    std::erase_if(opinions, [](const Opinion& opinion) { return opinion.length == 0; });
    return held;
}

class MultiTaskLearner : public Learner {
public:
    MultiTaskLearner(const RatingInput& input, const Progress& progress)
        : m_input(input), m_kept(input.checkpoint ? std::make_unique<MultiTaskRater>(input.settings, *input.checkpoint)
                                                  : std::make_unique<MultiTaskRater>(input)),
          m_priors(input, *m_kept, progress), m_opinions(m_kept->opinions.in(input.corpus)),
          m_held(holdOut(m_opinions)),
          m_order(m_opinions.size(), (m_opinions.size() + stepsPerEpoch() - 1) / stepsPerEpoch(), input.seed),
          m_generator(m_kept->shape), m_discriminator(m_kept->shape), m_generatorAdam(m_generator.parameters),
          m_discriminatorAdam(m_discriminator.parameters) {
        if (const TensorFile* file = input.checkpoint) {
            m_generator.parameters.load(*file, "live.");
            m_discriminator.parameters.load(*file, "live.");
            m_generatorAdam.load(*file);
            m_discriminatorAdam.load(*file);
        }
    }

    qint64 stepsPerEpoch() const override { return m_priors.stepsPerEpoch(); }
    const Predictor& predictor() const override { return *m_kept; }

    StepReport step(qint64 index) override {
        Random random(m_input.seed, kStepStreams + index);
        const nn::Dropout dropout(m_input.settings.real("dropout"), random);
        PriorTrainer::Pass pass = m_priors.forward(random);
        StepReport& report = pass.report;
        Lesson lesson = pairLesson(m_opinions, m_order.batch(index));
        for (const Side side : kSides)
            lesson.append(sideLesson(side, pass.sides[side], random));
        const std::int64_t real = lesson.prompts.size();
        const double words = lesson.words();

        Tensor rewards;
        if (m_input.settings.isOn("adversarial") && index % kStepsPerAdversarial == 0) {
            const auto [sampled, judged] = contest(lesson, index / kStepsPerAdversarial + 1, random, report);
            if (index >= stepsPerEpoch()) {
                lesson.append(sampled);
                rewards = judged;
            }
        }
        const Tensor likelihoods = m_generator.logLikelihoods(lesson.sentences, lesson.prompts, dropout);
        Tensor loss = -likelihoods.narrow(0, 0, real).sum() / words;
        report.scalars.emplace_back("perplexity", std::exp(loss.item<double>()));
        report.tokens += static_cast<qint64>(words);
        if (rewards.defined())
            loss = loss + kPolicyShare * policyLoss(likelihoods.slice(0, real), rewards);
        (pass.loss.defined() ? loss + pass.loss : loss).backward();
        m_generatorAdam.update(m_input.settings.real("learning_rate"), kMaxGradientNorm, index + 1);
        m_kept->generator.parameters.follow(m_generator.parameters, index + 1, stepsPerEpoch());
        m_priors.update(index + 1, report);
        if (isValidatedAfter(index + 1, stepsPerEpoch()) && !m_held.empty()) {
            const Lesson held = pairLesson(m_held, indices(m_held.size()));
            report.merit = kPerplexityShare *
                           m_kept->generator.logLikelihoods(held.sentences, held.prompts, {}).sum().item<double>() /
                           held.words();
        }
        return report;
    }

    TensorFile saveState() const override {
        TensorFile file = m_kept->save();
        m_priors.saveState(file);
        m_generator.parameters.save(file, "live.");
        m_discriminator.parameters.save(file, "live.");
        m_generatorAdam.save(file);
        m_discriminatorAdam.save(file);
        return file;
    }

private:
    struct Lesson {
        std::vector<Sentence> sentences;
        Prompts prompts;

        /// The ends of sentences included.
        double words() const {
            return std::accumulate(sentences.begin(), sentences.end(), 0.0, [](double sum, const Sentence& sentence) {
                return sum + static_cast<double>(sentence.size() + 1);
            });
        }

        void append(const Lesson& more) {
            sentences.insert(sentences.end(), more.sentences.begin(), more.sentences.end());
            prompts = prompts.then(more.prompts);
        }
    };

    Sentence wordsOf(const Opinion& opinion) const { return m_kept->opinions.wordsOf(opinion, m_input.corpus); }

    Lesson pairLesson(std::span<const Opinion> opinions, std::span<const int> chosen) const {
        Lesson lesson;
        std::vector<int> rows;
        for (const int index : chosen) {
            const Opinion& opinion = opinions[index];
            lesson.sentences.push_back(wordsOf(opinion));
            lesson.prompts.add(m_input.pairs[opinion.review], opinion.praises);
            rows.push_back(opinion.review);
        }
        lesson.prompts.priors = at::cat(
            {nn::rowsOf(m_priors.priorsWithout(UserSide), rows), nn::rowsOf(m_priors.priorsWithout(ItemSide), rows)},
            1);
        return lesson;
    }

    /// Sentences of the reviews that the encoder has just read, so that writing them trains it too.
    Lesson sideLesson(Side side, const PriorTrainer::Rows& read, Random& random) const {
        Lesson lesson;
        std::vector<int> places;
        for (std::size_t tries = 0; tries < kSentencesPerSide; ++tries) {
            const int place = random.below(read.rows.size());
            const auto own = std::ranges::equal_range(m_opinions, read.rows[place], {}, &Opinion::review);
            if (own.empty())
                continue;
            const Opinion& opinion = random.pick(own);
            Pair alone = m_input.pairs[opinion.review];
            alone[opposite(side)] = kStranger;
            lesson.sentences.push_back(wordsOf(opinion));
            lesson.prompts.add(alone, opinion.praises);
            places.push_back(place);
        }
        std::vector<Tensor> priors(2, at::zeros({std::ssize(places), m_kept->shape.priorWidth}));
        if (read.priors.defined())
            priors[side] = read.priors.index_select(0, nn::toTensor(places));
        lesson.prompts.priors = at::cat(priors, 1);
        return lesson;
    }

    /// Teaches the discriminator to tell real sentences from sampled ones, and from those of other owners. Returns the
    /// samples, and the chance that it gave each of being real.
    std::pair<Lesson, Tensor> contest(const Lesson& real, qint64 round, Random& random, StepReport& report) {
        std::vector<int> chosen = indices(real.sentences.size());
        random.shuffle(chosen);
        chosen.resize(std::min(chosen.size(), kSampledSentences));
        Lesson sampled{{}, real.prompts.select(chosen)};
        for (Generator::Sample& sample : m_generator.sample(sampled.prompts, 1, random))
            sampled.sentences.push_back(std::move(sample.words));
        std::vector<Sentence> shown = sampled.sentences;
        // The generator never writes the unknown word, so it would give a real sentence away.
        const auto show = [&](const Sentence& sentence) {
            std::ranges::remove_copy(sentence, std::back_inserter(shown.emplace_back()), kUnknownWord);
        };
        for (const int index : chosen)
            show(real.sentences[index]);
        for (std::size_t count = 0; count < chosen.size(); ++count)
            show(wordsOf(random.pick(m_opinions)));
        const Tensor logits = m_discriminator(shown, sampled.prompts.then(sampled.prompts).then(sampled.prompts),
                                              nn::Dropout(m_input.settings.real("dropout"), random))
                                  .view({3, -1});
        const Tensor fake = logits[0], genuine = logits[1], misplaced = logits[2];
        (-at::log_sigmoid(genuine) - (at::log_sigmoid(-fake) + at::log_sigmoid(-misplaced)) / 2).mean().backward();
        m_discriminatorAdam.update(m_input.settings.real("learning_rate"), kMaxGradientNorm, round);
        m_kept->discriminator.parameters.approach(m_discriminator.parameters, 1);
        const Tensor rewards = fake.detach().sigmoid();
        report.scalars.emplace_back("discriminator",
                                    at::cat({fake.lt(0), genuine.gt(0)}).to(at::kFloat).mean().item<double>());
        report.scalars.emplace_back("reward", rewards.mean().item<double>());
        return {sampled, rewards};
    }

    const RatingInput& m_input;
    std::unique_ptr<MultiTaskRater> m_kept;
    PriorTrainer m_priors;
    std::vector<Opinion> m_opinions, m_held;
    EpochOrder m_order;
    Generator m_generator;
    Discriminator m_discriminator;
    nn::Adam m_generatorAdam, m_discriminatorAdam;
};

} // namespace

ModelSpec multiTaskSpec() {
    using namespace setting;
    ModelSpec spec{.name = "mt",
                   .title = Tr::tr("Multi-task generator"),
                   .summary = Tr::tr("Predicts a rating, and writes an explanation to go with it.")};
    spec.settings = {
        toggle("adversarial", Tr::tr("Adversarial"),
               Tr::tr("Also train the generator to pass for a person, and let the discriminator help pick sentences.")),
        whole("generator_hidden", Tr::tr("Generator units"), Tr::tr("The size of the generator's state."), 256, 1,
              1024),
        whole("written_words", Tr::tr("Words written"),
              Tr::tr("How many of the commonest words the generator can write."), 4000, 10, 100000)};
    addSchedule(spec.settings, {.batch = 24, .epochs = 5, .patience = 6, .learningRate = 0.003, .dropout = 0.2});
    describeTextRater(spec);
    spec.diagram = [](const Settings& settings) {
        std::vector<Block> blocks = reviewReadingBlocks(settings);
        blocks.insert(blocks.end(),
                      {factorBlock(settings),
                       ratingBlock(),
                       {Block::Kind::Recurrent, Tr::tr("Generator"), toQt(settings.integer("generator_hidden")),
                        Tr::tr("A GRU writes sentences for the user, the item or both, in the tone of the rating.")}});
        if (settings.isOn("adversarial"))
            blocks.push_back(
                {Block::Kind::Output, Tr::tr("Discriminator"), toQt(1),
                 Tr::tr("Judges whether a person wrote the sentence. Its verdict is the generator's reward.")});
        return blocks;
    };
    spec.makeLearner = [](const RatingInput& input, const Progress& progress) {
        return std::make_unique<MultiTaskLearner>(input, progress);
    };
    spec.load = [](const Settings& settings, const TensorFile& file) {
        return std::make_unique<MultiTaskRater>(settings, file);
    };
    return spec;
}

} // namespace rl
