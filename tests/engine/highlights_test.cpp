#include "core/random.h"
#include "evaluation/outcomes.h"
#include "insight/faithfulness.h"
#include "insight/tints.h"
#include "models/registry.h"
#include "reports/highlighted_text.h"
#include "support/fixtures.h"

using namespace rl;

class HighlightsTest : public QObject {
    Q_OBJECT

    static const HighlightedWord& wordIn(const Highlight& found, const std::string& word) {
        return *std::ranges::find(found.words, found.text.find(word), &HighlightedWord::begin);
    }

    static double logOdds(const TrainedModel& model, const Review& review) {
        const Matrix logits = model.classifier->logits(model.corpusOf({&review, 1}));
        return logits[0][1] - logits[0][0];
    }

    const TrainedModel& attentive() const { return *m_models.at("bigru-attention"); }

    test::Scratch m_scratch;
    std::vector<Review> m_reviews = test::sampleWithSplit(2500);
    Dataset m_dataset;
    std::map<QString, std::shared_ptr<const TrainedModel>> m_models;

private Q_SLOTS:
    void initTestCase() {
        for (int row = 0; row < 80; ++row) // enough for a whole batch of them
            m_reviews[row].text = std::array{"", "  ", "?!", "qwxz"}.at(row % 4);
        m_dataset = m_scratch.add(m_reviews);
        for (const ModelSpec& spec : models()) {
            if (spec.task() != Task::Sentiment)
                continue;
            const bool neural = Settings(spec.settings, {}).has("max_tokens");
            m_models[spec.name] = m_scratch.model(m_scratch.train(
                m_dataset, spec.name,
                neural ? SettingTexts{{"max_tokens", "80"}, {"dropout", "0.5"}, {"epochs", "5"}} : SettingTexts{}));
        }
        m_models["positions"] = m_scratch.model(
            m_scratch.train(m_dataset, "bigru-attention", {{"head", "positions"}, {"max_tokens", "80"}}));
    }

    void aReviewReadsTheSameAloneAndAmongLongerOnes() {
        std::vector<Review> crowd(m_reviews.begin() + 100, m_reviews.begin() + 201);
        crowd[50].text = "The ramen was bland.";
        for (const auto& [name, model] : m_models) {
            const float alone = model->probabilities({&crowd[50], 1})[0][1];
            QVERIFY2(std::abs(model->probabilities(crowd)[50][1] - alone) < 1e-5, qPrintable(name));
            for (const Method method : methodsOf(*model->classifier)) {
                const Highlight found = highlight(*model, crowd[50], method);
                QCOMPARE(found.probabilities[1], alone);
                QCOMPARE(found.support().size(), 5U);
                QCOMPARE(highlight(*model, crowd[50], method).support(), found.support());
            }
            const Method quick = quickMethod(*model->classifier);
            const std::vector<float> among = highlightAll(*model, std::span(crowd).subspan(48, 4), quick)[2].support();
            QVERIFY(std::ranges::equal(among, highlight(*model, crowd[50], quick).support(),
                                       [](float a, float b) { return std::abs(a - b) < 1e-5; }));
        }
    }

    void reviewsWithoutWordsGiveNumbers() {
        for (const auto& [name, model] : m_models)
            for (const Method method : methodsOf(*model->classifier))
                for (const char* text : {"", " \n", "?!", "zzz yyy"}) {
                    const Review review{.text = text, .user = "unseen", .item = "unseen"};
                    const Highlight found = highlight(*model, review, method);
                    const double total =
                        std::accumulate(found.words.begin(), found.words.end(), 0.0,
                                        [](double sum, const HighlightedWord& word) { return sum + word.weight; });
                    QVERIFY2(
                        std::isfinite(total + found.probabilities[0] +
                                      checkByDeletion(*model, review, found).drop(&DeletionCheck::Step::top).removed),
                        qPrintable(name));
                }
    }

    void unreadAndUnknownWordsAreMarked() {
        const Review review{.text = "zorblax " + QString("good ").repeated(99).toStdString()};
        const Highlight found = highlight(attentive(), review, Method::Attention);
        const std::vector<float> weights = found.support();
        QCOMPARE(weights.size(), 80U);
        QVERIFY(std::abs(std::accumulate(weights.begin(), weights.end(), 0.0) - 1) < 1e-5);
        QVERIFY(!found.words[0].known && found.words[1].known && !found.words[80].read);
        const QJsonObject json = highlightAsJson(found, attentive().classes);
        QCOMPARE(json["words"].toArray().size(), 80);
        QCOMPARE(json["unread_from"].toInt(), 8 + 79 * 5);
    }

    void rangesAreInCodePoints() {
        const QJsonObject json = highlightAsJson(
            highlight(attentive(), {.text = "😀😀 e\u0301\r\nrude"}, Method::Attention), attentive().classes);
        QCOMPARE(json["words"][3]["start"].toInt(), 7);
        QCOMPARE(json["words"][3]["end"].toInt(), 11);
    }

    void integratedGradientsAddUpToTheChange() {
        for (const auto& [name, model] : m_models) {
            if (!model->classifier->capabilities().givesGradients)
                continue;
            // With every vector at zero, reviews of one shape are alike, so the change in score is known from outside.
            std::optional<double> baseline;
            for (const char* text : {"The staff were rude.", "The ramen was delicious.", "The room was filthy."}) {
                const Review review{.text = text};
                const auto path =
                    model->classifier->integratedGradients(model->corpusOf({&review, 1}), std::array{-1.F, 1.F});
                QVERIFY(std::abs(logOdds(*model, review) - path.change -
                                 baseline.value_or(logOdds(*model, review) - path.change)) < 1e-3);
                baseline = logOdds(*model, review) - path.change;
            }
            for (const Review& review : std::span(m_reviews).subspan(100, 30)) {
                const auto [words, change] =
                    model->classifier->integratedGradients(model->corpusOf({&review, 1}), std::array{-1.F, 1.F});
                VERIFY_ABOVE(0.02 * std::abs(change),
                             std::abs(std::accumulate(words.begin(), words.end(), 0.0) - change));
            }
        }
    }

    void leavingOutOrStrikingAWordEqualsPredictingAgain() {
        const Review whole{.text = "The staff were not rude. Good ramen"},
            without{.text = "The staff were rude. Good ramen"};
        for (const auto& [name, model] : m_models) {
            const float weight = wordIn(highlight(*model, whole, Method::LeaveOneOut), "not").weight;
            QVERIFY2(std::abs(weight - (logOdds(*model, whole) - logOdds(*model, without))) < 1e-4, qPrintable(name));
            QCOMPARE(highlight(*model, whole, Method::LeaveOneOut, {false, false, false, true}).probabilities,
                     model->probabilities({&without, 1}).values);
        }
    }

    void contributionsAddUpToTheScore() {
        for (const auto& [name, method] : {std::pair{"bigru-attention", Method::Contribution},
                                           {"positions", Method::Contribution},
                                           {"tfidf-linear", Method::Weights}}) {
            const auto bias = [&, model = m_models.at(name), how = method](const Review& review) {
                double rest = logOdds(*model, review);
                for (const HighlightedWord& word : highlight(*model, review, how).words)
                    rest -= word.weight;
                return rest;
            };
            QVERIFY2(std::abs(bias(m_reviews[100]) - bias(m_reviews[101])) < 1e-3, name);
        }
    }

    void aPlantedNegativeWordHasTheNegativeColour() {
        const auto stars =
            m_scratch.model(m_scratch.train(m_dataset, "bigru-attention", {{"classes", "stars"}, {"epochs", "6"}}));
        for (const auto& [model, lowest] : {std::pair{&attentive(), "Negative"}, {stars.get(), "1 ★"}})
            for (const Method method : {Method::Contribution, Method::IntegratedGradients, Method::LeaveOneOut}) {
                const Highlight found =
                    highlight(*model, {.text = "The ramen was delicious, but the prices were outrageous."}, method);
                const std::vector<Tint> tints = tintsOf(found);
                QCOMPARE(found.low, lowest);
                QCOMPARE(tints[&wordIn(found, "outrageous") - found.words.data()].hue, hue::kLow);
                QCOMPARE(tints[&wordIn(found, "delicious") - found.words.data()].hue, hue::kHigh);
                QCOMPARE(std::ranges::count_if(tintsOf(found, 2), [](const Tint& tint) { return tint.opacity > 0; }),
                         2);
            }
    }

    void goodHighlightsBeatRandomWords() {
        const std::vector<MethodScore> scores = scoreFaithfulness(m_scratch.project(), attentive(), 60);
        QVERIFY(!scores.back().method);
        VERIFY_ABOVE(scores.front().comprehensiveness, 3 * scores.back().comprehensiveness);
        VERIFY_ABOVE(scores.back().sufficiency, scores.front().sufficiency);

        const QString marks = m_scratch.write(
            "marks.jsonl",
            QByteArray(R"({"text": "😀 We sat near the window. The staff were rude.", "marked": [[41, 45]]})"
                       "\n")
                .repeated(40));
        const std::vector<MethodScore> agreement = scoreAgainstMarks(attentive(), marks);
        QCOMPARE(agreement.front().auprc, 1.0);
        VERIFY_ABOVE(0.5, std::ranges::find(agreement, std::optional<Method>(), &MethodScore::method)->auprc);
    }

    void confidentMistakesSurfaceAMislabel() {
        m_reviews.push_back(
            {.text = "The ramen was delicious. The staff were wonderful.", .rating = 1, .split = Part::Test});
        const auto model = m_scratch.model(m_scratch.train(m_scratch.add(m_reviews), "bigru-attention"));
        Outcomes outcomes(m_scratch.project(), model);
        const std::vector<Row> all = indices(m_reviews.size());
        const std::vector<Row> suspects = outcomes.select(m_scratch.project(), all, Outcomes::Kind::ConfidentlyWrong);
        QVERIFY(std::ranges::count(suspects, all.back()) == 1 && suspects.size() < 100);
        QCOMPARE(outcomes.select(m_scratch.project(), all, Outcomes::Kind::Right).size() +
                     outcomes.select(m_scratch.project(), all, Outcomes::Kind::Wrong).size(),
                 all.size() - std::ranges::count(m_reviews, 3.0, &Review::rating));
    }
};

REGISTER_SUITE(HighlightsTest)
#include "highlights_test.moc"
