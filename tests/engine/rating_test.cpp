#include "data/sample.h"
#include "evaluation/comparison.h"
#include "evaluation/rating_task.h"
#include "insight/explanation.h"
#include "metrics/statistics.h"
#include "models/rating/generator.h"
#include "models/rating/prior_trainer.h"
#include "support/fixtures.h"
#include "text/trigram_model.h"

#include <ATen/Functions.h>
#include <ATen/TensorOperators.h>

using namespace rl;

class RatingTest : public QObject {
    Q_OBJECT

    test::Scratch m_scratch;
    std::vector<Review> m_reviews = test::sampleWithSplit(1200);
    Dataset m_dataset;
    std::map<QString, Run> m_runs;

    static double testError(const Run& run) { return run.result["test"]["mse"].toDouble(); }

    /// Predictions, generated texts and evidence for some test pairs.
    QStringList answersOf(const Run& run) const {
        const Explainer explainer(m_scratch.project(), std::make_shared<Recommender>(m_scratch.project(), run.id));
        QStringList answers;
        for (std::size_t row = 1; row < 100; row += 10) {
            const Explanation found =
                explainer.explain(m_scratch.project(), m_reviews[row].user, m_reviews[row].item, {});
            answers << QString::number(found.prediction, 'g', 9) << toQt(found.generated);
            for (const Quote& quote : found.evidence)
                answers << toQt(quote.text);
        }
        return answers;
    }

    RatingInput inputOf(const Run& run) const {
        RatingInput input = RatingTask(m_scratch.project(), run, {}).input;
        input.settings = run.settings;
        return input;
    }

private Q_SLOTS:
    void initTestCase() {
        m_dataset = m_scratch.add(m_reviews);
        for (const QString model : {"biases", "mf", "tarmf", "mt"})
            m_runs[model] = m_scratch.train(m_dataset, model);
    }

    void heldOutTextsAndTestRatingsChangeNoAnswer() {
        std::vector<Review> scrambled = m_reviews;
        for (Review& review : scrambled) {
            if (review.split == Part::Test)
                review.rating = 6 - *review.rating;
            if (review.split != Part::Train)
                review.text = "I give this one a rating of " +
                              std::string(std::array{"one", "two", "three", "four", "five"}.at(*review.rating - 1)) +
                              ".";
        }
        const Dataset dataset = m_scratch.add(scrambled);
        for (const auto& [model, run] : m_runs) {
            const Run other = m_scratch.train(dataset, model);
            QCOMPARE(answersOf(other), answersOf(run));
            QVERIFY(testError(other) != testError(run));
        }
    }

    void factorUpdatesNeverRaiseTheObjective() {
        const RatingInput input = inputOf(m_runs["mf"]);
        Alternation alternation(input, indices(input.pairs.size()));
        for (int seed = 0; seed < 10; ++seed) {
            Random random(seed);
            alternation.strengths = {{0.1 + 20 * random.uniform(), 5},
                                     {0.05 + 10 * random.uniform(), 0.05 + random.uniform()},
                                     seed % 2 == 0};
            Factors factors(input, 1 + seed);
            Priors priors = factors.rows;
            for (Matrix& prior : priors)
                std::ranges::generate(prior.values, [&] { return seed % 2 ? 0 : 0.3 * random.normal(); });
            scatter(factors, seed);
            const double first = alternation.objective(factors, priors);
            double last = first;
            for (int update = 0; update < 12; ++update) {
                alternation.solve(kSides[update % 2], factors, priors[update % 2]);
                const double now = alternation.objective(factors, priors);
                QVERIFY(now <= std::exchange(last, now) + 1e-7);
            }
            VERIFY_ABOVE(first, 1.1 * last);
        }
    }

    void holdingARowOutEqualsSolvingWithoutIt() {
        const RatingInput input = inputOf(m_runs["mf"]);
        std::vector<int> rows = indices(input.pairs.size());
        Factors factors(input, 3);
        scatter(factors, 1);
        Matrix priors = factors.rows[UserSide];
        const Alternation::HeldOut held = Alternation(input, rows).holdEachOut(UserSide, factors);
        std::erase(rows, 7);
        Alternation(input, rows).solve(UserSide, factors, priors);
        const std::span<const float> prior = priors[input.pairs[7][UserSide]];
        const double error =
            held.residuals[7] - std::inner_product(prior.begin(), prior.end(), held.directions[7].begin(), 0.0);
        QVERIFY(std::abs(error - (input.ratings[7] - factors.unclipped(input.pairs[7]))) < 1e-5);
    }

    void aPairsOwnReviewIsLeftOutOfItsPriors() {
        for (const auto pooling : {PriorNetwork::Pooling::Topics, PriorNetwork::Pooling::FinalStates}) {
            RatingInput input = inputOf(m_runs["mt"]);
            input.settings.set("learning_rate", 0);
            input.settings.set("dropout", 0);
            input.settings.set("reviews", 100);
            TextRater rater(input, pooling);
            PriorTrainer trainer(input, rater, {});
            // In a minibatch, and as the pair's decoder gets them.
            const auto priors = [&] {
                Random random(1);
                PriorTrainer::Pass pass = trainer.forward(random);
                trainer.update(trainer.stepsPerEpoch(), pass.report);
                const auto& [rows, live] = pass.sides[UserSide];
                return std::pair(rows, at::cat({live.detach(), nn::rowsOf(trainer.priorsWithout(UserSide), rows)}, 1));
            };
            const auto [rows, before] = priors();
            std::ranges::reverse(input.corpus.documents[rows[0]].words);
            const Tensor change = (priors().second - before).abs();
            QVERIFY(change[0].max().item<double>() < 1e-6);
            for (const Tensor& half : change[1].chunk(2))
                VERIFY_ABOVE(half.max().item<double>(), 1e-5);
        }
    }

    void reinforceRaisesAKnownReward() {
        constexpr int kRewarded = 7;
        Generator generator({.words = 200, .owners = {1, 1}, .priorWidth = 1, .hidden = 16, .seed = 1});
        nn::Adam adam(generator.parameters);
        Prompts prompts{.priors = at::zeros({32, 2})};
        while (prompts.size() < 32)
            prompts.add({kStranger, kStranger}, true);
        Random random(1);
        std::vector<double> means;
        for (int step = 1; step <= 40; ++step) {
            std::vector<Sentence> sentences;
            std::vector<float> rewards;
            for (const Generator::Sample& sample : generator.sample(prompts, 1, random)) {
                sentences.push_back(sample.words);
                rewards.push_back(std::ranges::count(sample.words, kRewarded) > 0);
            }
            policyLoss(generator.logLikelihoods(sentences, prompts, {}), at::tensor(rewards)).backward();
            adam.update(0.01, 1, step);
            means.push_back(at::tensor(rewards).mean().item<double>());
        }
        VERIFY_ABOVE(0.5, means.front());
        VERIFY_ABOVE(means.back(), 0.9);
    }

    void bothLanguageModelsAreProperDistributions() {
        constexpr int kWords = 1300; // all three of the generator's bands
        Random random(1);
        std::vector<Sentence> sentences(300, Sentence(6));
        for (Sentence& sentence : sentences)
            std::ranges::generate(sentence, [&] { return random.below(1 + random.below(30)); });
        const TrigramModel trigrams(sentences, kWords);
        for (const auto& [first, second] : {std::pair(0, 0), {kWords, kWords}, {3, 1}, {900, 2}, {900, 901}}) {
            double total = 0;
            for (int word = 0; word <= kWords; ++word)
                total += trigrams.probability(first, second, word);
            QVERIFY(std::abs(total - 1) < 1e-9);
        }
        // With its vectors at zero, the generator knows nothing of what came before, so each word's chance shows alone.
        Generator generator({.words = kWords, .owners = {1, 1}, .priorWidth = 1, .hidden = 16, .seed = 1});
        for (nn::Parameter& parameter : generator.parameters.all())
            parameter.value.copy_(parameter.name.ends_with("_bias") ? at::arange(parameter.value.numel()).sin()
                                                                    : at::zeros_like(parameter.value));
        Prompts prompts{.priors = at::zeros({kWords, 2})};
        sentences.clear();
        for (int word = 0; word < kWords; ++word) {
            prompts.add({kStranger, kStranger}, true);
            sentences.push_back({word});
        }
        const Tensor logs = generator.logLikelihoods(sentences, prompts, {});
        QVERIFY(std::abs((logs - logs[Opinions::kEnd] / 2).exp().sum().item<double>() - 1) < 1e-4);
    }

    void textFindsThePlantedTastesAndShuffledTextDoesNot() {
        const test::Scratch scratch;
        const Dataset dataset = scratch.add(test::sampleWithSplit(12000));
        const double plain = testError(scratch.train(dataset, "mf"));
        for (const QString model : {"tarmf", "mt"}) {
            const auto errorWith = [&](const QString& text) {
                return testError(scratch.train(dataset, model,
                                               {{"text", text}, {"epochs", "4"}, {"patience", "0"}, {"batch", "64"}}));
            };
            const double read = errorWith("on"), shuffled = errorWith("shuffled");
            qInfo("%s %.4f, shuffled %.4f, mf %.4f", qPrintable(model), read, shuffled, plain);
            VERIFY_ABOVE(0.985 * plain, read);
            VERIFY_ABOVE(shuffled, (plain + read) / 2);
        }
    }

    void explanationsAreSentencesInTheToneOfTheRating() {
        const auto recommender = std::make_shared<Recommender>(m_scratch.project(), m_runs["mt"].id);
        const Explainer explainer(m_scratch.project(), recommender);
        const auto judge = m_scratch.model(m_scratch.train(m_dataset, "tfidf-linear"));
        std::vector<float> ratings, likes;
        QSet<QString> texts;
        for (const Review& pair : std::span(m_reviews).first(60)) {
            const Explanation found = explainer.explain(m_scratch.project(), pair.user, pair.item, {});
            const QString text = toQt(found.generated);
            QVERIFY2(QRegularExpression(R"(^([A-Z][a-zA-Z, ]+[a-zA-Z][.!]( |$)){3}$)").match(text).hasMatch(),
                     qPrintable(text));
            texts << text << toQt(explainer.explain(m_scratch.project(), pair.user, pair.item, {.draw = 1}).generated);
            ratings.push_back(found.prediction);
            likes.push_back(judge->probabilities(std::array{Review{.text = found.generated}})[0][1]);
            std::string real;
            for (const Row row : recommender->trainingRows(ItemSide, pair.item))
                real += m_reviews[row].text + ' ';
            for (const TextSpan& span : found.unsupported)
                QVERIFY(!toQt(real).contains(QRegularExpression("\\b" + toQt(span.in(found.generated)) + "\\b",
                                                                QRegularExpression::CaseInsensitiveOption)));
            for (const Quote& quote : found.evidence)
                QVERIFY(m_reviews[quote.row].item == pair.item && m_reviews[quote.row].user != pair.user &&
                        m_reviews[quote.row].text.find(quote.text) != std::string::npos);
        }
        VERIFY_ABOVE(texts.size(), 110);
        VERIFY_ABOVE(rankCorrelation(ratings, likes), 0.6);
    }

    void topicsAddUpToTheMatch() {
        const Explainer explainer(m_scratch.project(),
                                  std::make_shared<Recommender>(m_scratch.project(), m_runs["tarmf"].id));
        const Explanation found = explainer.explain(m_scratch.project(), m_reviews[2].user, m_reviews[2].item, {});
        double sum = 0;
        for (const Topic& topic : explainer.topics(found.pair)) {
            QCOMPARE(topic.words.size(), 5);
            sum += topic.part;
        }
        QVERIFY(sum != 0 && std::abs(sum - found.parts.back().second) < 1e-5);
        for (const auto& [row, highlight] : explainer.topicReviews(m_scratch.project(), ItemSide, m_reviews[2].item, 0))
            QVERIFY(m_reviews[row].item == m_reviews[2].item && highlight.words[0].weight > 0);
    }

    void strangersGetAStatedFallbackOnTheCommandLine() {
        const QString file =
            m_scratch.write("pairs.csv", "user,item\ndiner-001,r01\nnobody,r01\ndiner-001,nothing\nnobody,nothing\n");
        for (const auto& [model, run] : m_runs)
            for (const QString command : {"predict", "explain"}) {
                const QList<QJsonObject> lines =
                    test::cli({command, m_scratch.projectPath(), "--run", toQt(run.id), file, "--json"}).lines;
                QCOMPARE(lines.size(), 4);
                for (const QJsonObject& line : lines) {
                    QVERIFY(line["prediction"].toDouble() >= 1 && line["prediction"].toDouble() <= 5);
                    QCOMPARE(line.contains("fallback"), &line != &lines[0]);
                }
                QCOMPARE(lines[0]["text"].toString().isEmpty(), command == "predict");
            }
        const QStringList recommend{"recommend", m_scratch.projectPath(), "--run", toQt(m_runs["mf"].id), "--json"};
        const QList<QJsonObject> offered =
            test::cli(recommend + QStringList{"--user", "diner-001", "--top", "99"}).lines;
        QCOMPARE(offered.size(), 48 - 16);
        QVERIFY(offered.first()["score"].toDouble() > offered.last()["score"].toDouble());
        QCOMPARE(test::cli(QStringList(recommend)
                           << m_scratch.write("users.csv", "user\ndiner-002\ndiner-001\n") << "--top" << "1")
                     .lines.at(1)["item"],
                 offered[0]["item"]);
    }

    void ratingRunsAreComparedByError() {
        const Run& mt = m_runs["mt"];
        const Comparison comparison =
            compareRuns(m_scratch.project(), {m_runs["biases"], m_runs["mf"], mt}, {Part::Test});
        QVERIFY(std::ranges::is_sorted(comparison.entries, {},
                                       [](const Entry& entry) { return testError(entry.first()); }));
        QCOMPARE(verdictOn({-2, -3, -1}, comparison.metric), Verdict::Better);
        VERIFY_ABOVE(mt.result["explanations"]["test"]["trigram"]["perplexity"].toDouble(), 1);
        VERIFY_ERROR("different questions",
                     compareRuns(m_scratch.project(), {mt, m_scratch.train(m_dataset, "popularity")}, {}));
    }

    void aStoppedRunResumesExactly() {
        for (const QString model : {"mf", "tarmf", "mt"})
            QVERIFY2(m_scratch.resumesExactly(m_runs[model], m_runs[model].progress.stepsPerEpoch * 2 / 3),
                     qPrintable(model));
    }

    void thePapersPlainFormLearnsToo() {
        for (const QString form : {"plain", "plain-l1"})
            VERIFY_ABOVE(1.3 * testError(m_runs["biases"]),
                         testError(m_scratch.train(m_dataset, "tarmf", {{"form", form}})));
    }
};

REGISTER_SUITE(RatingTest)
#include "rating_test.moc"
