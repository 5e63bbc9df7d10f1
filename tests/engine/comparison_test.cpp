#include "reports/exports.h"
#include "reports/highlighted_text.h"
#include "reports/html_report.h"
#include "reports/summaries.h"
#include "support/fixtures.h"

#include <QJsonDocument>

using namespace rl;

/// Comparisons, and the reports and tables that hand them on.
class ComparisonTest : public QObject {
    Q_OBJECT

    /// A run that is right except on every `period`-th row, starting at `phase`.
    Run outside(const QString& name, int period, int phase = 0) const {
        QByteArray lines = "prediction\n";
        for (int row = 0; row < std::ssize(m_reviews); ++row)
            lines += (m_reviews[row].rating > 3) != (row / 10 % period == phase) ? "1\n" : "negative\n";
        return addOutsideRun(m_scratch.project(), m_dataset, {.name = name}, m_scratch.write("outside.csv", lines));
    }

    test::Scratch m_scratch;
    std::vector<Review> m_reviews = test::sampleWithSplit(4000);
    Dataset m_dataset = m_scratch.add(m_reviews);

private Q_SLOTS:
    void realDifferencesAreToldFromNoise() {
        const Run good = outside("good", 10), twin = outside("twin", 10, 3), poor = outside("poor", 2),
                  best = outside("best", 200);
        const Comparison comparison =
            compareRuns(m_scratch.project(), {good, twin, poor, best}, {.reference = good.id});
        std::map<QString, Verdict> verdicts;
        for (const Entry& entry : comparison.entries)
            verdicts[entry.first().name] = entry.verdict;
        QCOMPARE(verdicts, (std::map<QString, Verdict>{{"good", Verdict::Reference},
                                                       {"twin", Verdict::Unclear},
                                                       {"poor", Verdict::Worse},
                                                       {"best", Verdict::Better}}));
        QCOMPARE(comparison.entries.front().first().name, "best");
        QCOMPARE(comparison.entries.back().scores.at("accuracy").mean, poor.result["valid"]["accuracy"].toDouble());
        QVERIFY(comparison.findings.contains("Not clearly better than always answering the commonest class: poor."));

        const std::vector<Slice> slices = sliceBy(m_scratch.project(), comparison, {Field::Kind::Kept, 0}, 10);
        QCOMPARE(slices.at(0).name + slices.at(1).name, "dinnerlunch");
        QCOMPARE(slices[0].rows.size() + slices[1].rows.size(), comparison.rows().size());
    }

    void seedsAreGroupedAndFindingsRaised() {
        const SettingTexts weak{{"epochs", "1"}, {"max_tokens", "14"}};
        const Run first = m_scratch.train(m_dataset, "gru", weak), second = m_scratch.train(m_dataset, "gru", weak, 2);
        const Run copy = m_scratch.train(m_dataset, "gru", weak, 2),
                  linear = m_scratch.train(m_dataset, "tfidf-linear");
        const Run overfit = m_scratch.train(
            m_dataset, "gru", {{"epochs", "25"}, {"patience", "0"}, {"dropout", "0"}, {"word_dropout", "0"}});
        const Comparison comparison = compareRuns(m_scratch.project(), {first, second, copy, linear, overfit}, {});
        QCOMPARE(comparison.entries.size(), 3U);
        const Entry& pair = comparison.entries.back();
        QCOMPARE(pair.runs.size(), 2U);
        QCOMPARE(2 * pair.scores.at("accuracy").mean,
                 first.result["valid"]["accuracy"].toDouble() + second.result["valid"]["accuracy"].toDouble());
        QVERIFY(comparison.differingSettings.contains("max_tokens") &&
                !comparison.differingSettings.contains("hidden"));
        for (const QString finding : {"baseline tfidf-linear", "One seed only", "Overfitted"})
            QVERIFY2(comparison.findings.filter(finding).filter(overfit.name).size() == 1,
                     qPrintable(finding + comparison.findings.join('\n')));
        const Curve band = plotsOf(m_scratch.project(), comparison).front().curves.back();
        QVERIFY(band.low.at(0) < band.y.at(0) && band.y[0] < band.high.at(0));
    }

    void unlikeRunsAreNeverRankedTogether() {
        const Project project = m_scratch.project();
        const Run plain = m_scratch.train(m_dataset, "tfidf-linear"),
                  stars = m_scratch.train(m_dataset, "tfidf-linear", {{"classes", "stars"}});
        const Run byTime = trainNewRun(project, m_dataset, {.model = "tfidf-linear", .splitMethod = "time"});
        const Run cluster =
            m_scratch.train(m_dataset, "tfidf-linear", {{"cluster_user", "diner-001"}, {"cluster_reviews", "600"}});
        VERIFY_ERROR("different classes", compareRuns(project, {plain, stars}, {}));
        VERIFY_ERROR("different splits", compareRuns(project, {plain, byTime}, {}));
        const std::vector<Board> boards = boardsOf(std::array{plain, stars, byTime, cluster}, m_dataset.id);
        QCOMPARE(boards.size(), 4U);
        QCOMPARE(boards.front().runs, (std::vector{plain, cluster}));
        QCOMPARE(std::ssize(compareRuns(project, boards.front().runs, {Part::Test}).rows()),
                 cluster.result["rows"]["test"].toInt());
    }

    void repeatedTestTextsAreFound() {
        std::vector<Review> reviews = test::sampleWithSplit(200);
        reviews[1] = {.text = "Copied  text", .rating = 5, .split = Part::Test};
        reviews[2] = {.text = "copied text", .rating = 5, .split = Part::Train};
        const Run run = m_scratch.train(m_scratch.add(reviews), "tfidf-linear");
        QCOMPARE(compareRuns(m_scratch.project(), {run}, {}).findings.filter("1 test review has a text").size(), 1);
    }

    void outsidePredictionsMustCoverTheirPart() {
        const auto add = [&](const QByteArray& bytes) {
            addOutsideRun(m_scratch.project(), m_dataset, {}, m_scratch.write("p.jsonl", bytes));
        };
        const auto row =
            std::ranges::find_if(
                m_reviews, [](const Review& review) { return review.split == Part::Test && review.rating == 5; }) -
            m_reviews.begin();
        VERIFY_ERROR("has no prediction",
                     add(R"({"probabilities": [0.2, 0.8], "row": )" + QByteArray::number(row + 1) + "}"));
        VERIFY_ERROR("adds up to 1", add(R"({"row": 2, "probabilities": [3, 1]})"));
        VERIFY_ERROR("one line for each", add(R"({"prediction": 1})"));
    }

    void usersTextStaysText() {
        const QString hostile = "<script>alert(\"%1\")</script><!-- & '";
        std::vector<Review> reviews = test::sampleWithSplit(300);
        reviews[0] = {.text = hostile.toStdString(),
                      .user = "=cmd|'/c calc'!A1",
                      .item = hostile.toStdString(),
                      .rating = 5,
                      .split = Part::Valid};
        const Dataset dataset = m_scratch.add(reviews);
        const Project project = m_scratch.project();
        renameDataset(project, dataset.id, hostile);
        const Run run = trainNewRun(project, dataset, {.model = "tfidf-linear", .name = hostile});
        const Comparison comparison = compareRuns(project, {run}, {});
        const QString html = htmlReport(project, comparison, {0});
        QVERIFY(!html.contains("<script") && !html.contains("<!--") && !html.contains("src=") && html.contains("<svg"));
        QVERIFY(html.count(hostile.toHtmlEscaped()) >= 4);

        saveDataset(project, {dataset, std::vector{0}}, m_scratch.path("out.csv"));
        QVERIFY(m_scratch.read("out.csv").contains(",5,'=cmd|"));
        const TextTable table{{"a|b", "-1.5"}, {"50% _x_ \\input", "@x"}};
        QCOMPARE(toCsv(table), "a|b,-1.5\r\n50% _x_ \\input,'@x\r\n");
        QCOMPARE(toMarkdown(table), "| a\\|b | -1.5 |\n| --- | --- |\n| 50% \\_x\\_ \\\\input | @x |\n");
        QVERIFY(toLatex(table).contains("50\\% \\_x\\_ \\textbackslash{}input & @x"));
        const QString coloured = highlightForTerminal(
            highlight(*m_scratch.model(run), {.text = "rude \33]0;title\a\r"}, Method::Weights), true);
        QVERIFY(coloured.contains("\33[38;2") && !coloured.contains("\33]") && !coloured.contains('\a') &&
                !coloured.contains('\r'));
    }

    void exportedRunsHoldTheirPredictions() {
        const Run run = m_scratch.train(m_dataset, "bigru-attention", {{"epochs", "1"}});
        exportRun(m_scratch.project(), run.id, m_scratch.path("run"));
        const TensorFile weights(m_scratch.read("run/model.safetensors"));
        QCOMPARE(weights.matrix("words").rows(),
                 static_cast<std::size_t>(m_scratch.read("run/vocabulary.txt").count('\n')));
        const QJsonDocument first =
            QJsonDocument::fromJson(m_scratch.read("run/predictions.jsonl").split('\n').first());
        QVERIFY(std::abs(first["probabilities"][1].toDouble() -
                         m_scratch.model(run)->probabilities({&m_reviews.at(first["row"].toInt() - 1), 1})[0][1]) <
                1e-5);
        VERIFY_ERROR("not empty", exportRun(m_scratch.project(), run.id, m_scratch.path("run")));
    }
};

REGISTER_SUITE(ComparisonTest)
#include "comparison_test.moc"
