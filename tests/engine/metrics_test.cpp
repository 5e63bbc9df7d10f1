#include "core/random.h"
#include "metrics/bootstrap.h"
#include "metrics/classification.h"
#include "metrics/row_scores.h"
#include "metrics/statistics.h"
#include "metrics/text_overlap.h"
#include "support/fixtures.h"

using namespace rl;

class MetricsTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void rowScoresMatchWorkedExamples() {
        const std::vector<float> errors{1, -2, 0, 1}, ranks{1, 3, 30, INFINITY};
        QCOMPARE(RowScore("mse", errors)(), 1.5);
        QCOMPARE(RowScore("mae", errors)(), 1.0);
        QCOMPARE(RowScore("rmse", errors)(std::vector<std::uint8_t>{0, 4, 0, 0}), 2.0);
        QCOMPARE(RowScore("recall@20", ranks)(), 0.5);
        QCOMPARE(RowScore("precision@5", ranks)(), 0.1);
        QCOMPARE(RowScore("mrr@20", ranks)(), (1 + 1.0 / 3) / 4);
        QCOMPARE(RowScore("ndcg@10", ranks)(), 1.5 / 4);
    }

    void tiesAndNonNumbersCountAgainstTheTarget() {
        for (const float score : {1.0F, NAN})
            QCOMPARE(rankOf(std::vector<float>(1000, score), 0), 1000);
        QCOMPARE(topOf(std::vector<float>{1, NAN, 3, -INFINITY, 3}, 5), std::vector<int>({2, 4, 0}));
    }

    void overlapsMatchWorkedExamples() {
        const std::vector<Words> output{{1, 1, 2, 3}}, reference{{1, 2, 3, 4, 5, 6}};
        QCOMPARE(bleu(output, reference, 1), 0.75 * std::exp(1 - 1.5));
        QCOMPARE(bleu(output, reference, 2), std::sqrt(0.75 * 2 / 3) * std::exp(1 - 1.5));
        QCOMPARE(rouge(output[0], reference[0], 2), 0.5);
        QCOMPARE(rougeL({3, 1, 9, 2}, {1, 2, 3}), 4.0 / 7);
    }

    void sharesAndMeansGetTheTextbookIntervals() {
        const Interval share = shareInterval(81, 263); // Newcombe 1998
        QVERIFY(std::abs(share.low - 0.2553) < 1e-4 && std::abs(share.high - 0.3662) < 1e-4);
        const Interval lead = differenceOfShares(shareInterval(56, 70), shareInterval(48, 80));
        QVERIFY(std::abs(lead.low - 0.0524) < 1e-4 && std::abs(lead.high - 0.3339) < 1e-4);
        // 1, 2, 3 against 3, 4, 5: t = 2.776 at four degrees of freedom.
        QVERIFY(std::abs(differenceOfMeans({3, 6, 14}, {3, 12, 50}).high - (2.776 * std::sqrt(2.0 / 3) - 2)) < 1e-3);
    }

    void confusionScores() {
        const Confusion confusion(4, std::vector{0, 0, 1, 1, 1, 2}, std::vector{0, 1, 1, 1, 0, 1});
        QCOMPARE(confusion.accuracy(), 0.5);
        QCOMPARE(confusion.precision(1), 0.5);
        QCOMPARE(confusion.recall(1), 2.0 / 3);
        QCOMPARE(confusion.macroF1(), (0.5 + 4.0 / 7 + 0) / 3); // class 3 never occurs
        QCOMPARE(confusion.rmse(std::vector{1.0, 2.0, 5.0, 9.0}), std::sqrt(11.0 / 6));
    }

    void rankings() {
        QCOMPARE(averagePrecision(std::vector{4.F, 3.F, 2.F, 1.F}, {true, false, true, false}), (1 + 2.0 / 3) / 2);
        QCOMPARE(averagePrecision(std::vector{1.F, 1.F, 1.F, 1.F}, {true, false, false, false}),
                 0.25); // ties gain nothing
        QCOMPARE(rankCorrelation(std::vector{1.F, 2.F, 30.F}, std::vector{3.F, 2.F, 1.F}), -1.0);
        QCOMPARE(rankCorrelation(std::vector{1.F, 1.F, 2.F}, std::vector{1.F, 2.F, 3.F}), std::sqrt(0.75));
    }

    void intervalCoversTheTrueDifference_data() {
        QTest::addColumn<int>("seeds");
        QTest::addColumn<double>("seedSpread");
        QTest::addColumn<int>("comparisons");
        QTest::newRow("one seed, rows only") << 1 << 0.0 << 1;
        QTest::newRow("three like seeds") << 3 << 0.0 << 1;
        QTest::newRow("three unlike seeds") << 3 << 0.015 << 1;
        QTest::newRow("five very unlike seeds") << 5 << 0.03 << 1;
        QTest::newRow("four comparisons at once") << 1 << 0.0 << 4;
    }

    /// Rows differ in difficulty, each model has its own weak rows, and each seed its own skill and luck.
    void intervalCoversTheTrueDifference() {
        QFETCH(int, seeds);
        QFETCH(double, seedSpread);
        QFETCH(int, comparisons);
        constexpr int kRows = 400, kTrials = 2000;
        constexpr double kLead = 0.03;
        const PairedBootstrap bootstrap(kRows, 200);
        Random random(7);
        int covered = 0;
        for (int trial = 0; trial < kTrials; ++trial) {
            std::vector<double> ease(kRows);
            std::ranges::generate(ease, [&] { return 0.6 + 0.2 * random.uniform(); });
            const auto simulate = [&](double lead) {
                std::vector<double> own = ease;
                for (double& chance : own)
                    chance += lead + 0.2 * (random.uniform() - 0.5);
                std::vector<PairedBootstrap::Scores> scores;
                for (int seed = 0; seed < seeds; ++seed) {
                    const double skill = seedSpread * random.normal();
                    std::vector<float> answers;
                    for (const double chance : own)
                        answers.push_back(random.chance(chance + skill) ? 1 : 2);
                    scores.push_back(bootstrap.score(RowScore("hit@1", answers)));
                }
                return scores;
            };
            const auto reference = simulate(0);
            bool all = true;
            for (int other = 0; other < comparisons; ++other) {
                const Interval interval = PairedBootstrap::difference(simulate(kLead), reference, comparisons);
                all &= interval.low <= kLead && kLead <= interval.high;
            }
            covered += all;
        }
        const double share = static_cast<double>(covered) / kTrials;
        qInfo("covered %.1f%%", 100 * share);
        QVERIFY(share >= 0.93 && share <= 0.97);
    }
};

REGISTER_SUITE(MetricsTest)
#include "metrics_test.moc"
