#include "evaluation/comparison.h"
#include "insight/faithfulness.h"
#include "insight/replay.h"
#include "support/window_driver.h"
#include "ui/lessons/lesson_panel.h"
#include "ui/recommend/item_list.h"
#include "ui/widgets/highlight_view.h"

#include <QSlider>

using namespace rl;
using namespace rl::ui;
using test::WindowDriver;

/// Gives each lesson as a teacher would, and checks what it tells the class.
class LessonsTest : public QObject {
    Q_OBJECT

    std::unique_ptr<WindowDriver> m_driver;
    Lesson m_lesson;

    LessonPanel& panel() { return m_driver->get<LessonPanel>(); }

    void finishStep() {
        WindowDriver::waitUntil([this] { return !panel().isWaiting(); }, "the step");
        m_driver->waitForTraining();
        QVERIFY(!m_driver->find<QLabel>("problem"));
    }

    void open(int number) {
        m_lesson = Lesson::read(Lesson::builtIn().at(number - 1));
        QCOMPARE(std::ranges::count_if(m_lesson.steps, [](const LessonStep& step) { return step.answer.has_value(); }),
                 1);
        panel().open(Lesson::builtIn().at(number - 1));
        finishStep();
    }

    void next(int times = 1) {
        while (times-- > 0) {
            m_driver->click("lessonNext");
            finishStep();
        }
    }

    const Project& project() { return m_driver->workspace().project(); }
    const Highlight& shown() { return m_driver->get<HighlightView>("highlight").highlight(); }

    std::vector<Run> runsOf(const QStringList& names) {
        std::vector<Run> runs;
        for (const QString& name : names)
            for (const RunRequest& request : m_lesson.runs.at(name))
                runs.push_back(findRun(project(), m_driver->workspace().dataset(), request).value());
        return runs;
    }

    /// Of the second against the first.
    Entry contest(const QString& reference, const QString& rival) {
        const std::vector<Run> runs = runsOf({reference, rival});
        const Comparison comparison = compareRuns(project(), runs, {.reference = runs.front().id});
        return comparison.entries.at(1 - comparison.reference);
    }

    static QStringList topWords(const Highlight& highlight, std::size_t count) {
        std::vector<HighlightedWord> words = highlight.words;
        std::ranges::sort(words, std::greater(), [](const HighlightedWord& word) { return std::abs(word.weight); });
        QStringList top;
        for (const HighlightedWord& word : std::span(words).first(count))
            top << toQt(highlight.text.substr(word.begin, word.end - word.begin));
        return top;
    }

    double expectedStars() {
        const std::vector<float>& chances = shown().probabilities;
        return std::inner_product(chances.begin(), chances.end(), std::array{1, 2, 3, 4, 5}.begin(), 0.0);
    }

private Q_SLOTS:
    void initTestCase() {
        m_driver = std::make_unique<WindowDriver>();
        m_driver->click("Lessons");
    }

    void cleanupTestCase() { m_driver.reset(); }

    void attentionGathersOnOpinions() {
        open(1);
        next(2);
        QVERIFY(!m_driver->find<QLabel>("answer"));
        const Run run = runsOf({"reader"}).front();
        const std::vector<Frame> frames = loadFrames(project(), run.id);
        const auto peak = [&](const Frame& frame) {
            return std::ranges::max(replay(project(), run.dataset, frame).at(0).highlight.support());
        };
        VERIFY_ABOVE(peak(frames.back()), 3 * peak(frames.front()));
        next();
        QVERIFY(m_driver->find<QLabel>("answer"));
        QCOMPARE(topWords(shown(), 1), QStringList{"revolting"});
        next();
        const auto dislike = [&](int word) {
            m_driver->get<QSlider>("Word").setValue(word);
            const QString text = m_driver->get<QLabel>("answerSoFar").text();
            const double shown = text.section(' ', -1).chopped(1).toDouble();
            return text.contains("Negative") ? shown : 100 - shown;
        };
        VERIFY_ABOVE(dislike(3), 95);
        VERIFY_ABOVE(dislike(3), dislike(2) + 5);
        m_driver->click("lessonBack");
        QVERIFY(!m_driver->find<QLabel>("answer"));
        m_driver->click("Reset the lesson");
        QVERIFY(!m_driver->get<QPushButton>("lessonBack").isEnabled());
    }

    void aLessonExportsAsOnePage() {
        const test::Scratch scratch;
        panel().exportTo(scratch.path("lesson.html"));
        finishStep();
        const QByteArray html = scratch.read("lesson.html");
        QVERIFY(html.count("<svg") == 2 && html.count("type=radio") > 10 && html.count("<details>") == 1 &&
                html.contains("revolting</span>"));
        QVERIFY(!html.contains("<script") && !html.contains("src="));
        QCOMPARE(m_driver->workspace().runs().size(), 1U);
    }

    void validationLossTurnsUp() {
        open(2);
        next(3);
        const Run run = runsOf({"crammer"}).front();
        const std::vector<Point> loss = loadPoints(project(), run.id, -1, "valid/loss");
        const Point& afterFive = *std::ranges::find(loss, 5 * run.progress.stepsPerEpoch, &Point::step);
        VERIFY_ABOVE(loss.back().value, 1.5 * afterFive.value);
        VERIFY_ABOVE(loadPoints(project(), run.id, -1, "train/accuracy").back().value, 0.9);
        QVERIFY(run.progress.bestStep < run.progress.step && panel().isAtEnd());
    }

    void theWinnerIsNotClearlyBetterThanTheRunnerUp() {
        open(3);
        next(4);
        const Comparison comparison = compareRuns(project(), runsOf({"gru", "lstm", "both-ways", "two-layers"}), {});
        QCOMPARE(m_driver->get<QTableWidget>("leaderboard").rowCount(), 4 + 1);
        QCOMPARE(comparison.entries[1].verdict, Verdict::Unclear);
        VERIFY_ABOVE(comparison.entries.back().scores.at("accuracy").mean,
                     comparison.trivial["accuracy"].toDouble() + 0.2);
    }

    void attentionHasNoSignButPassesTheDeletionCheck() {
        open(4);
        next();
        QVERIFY(shown().predicted() == 1 && topWords(shown(), 2).contains("friendly"));
        next(2);
        QVERIFY(shown().predicted() == 0 && topWords(shown(), 3).contains("friendly") && !shown().isSigned());
        next();
        QVERIFY(topWords(shown(), 1) == QStringList{"not"} && shown().words[3].weight < 0);
        next();
        const DeletionCheck check = checkByDeletion(*TrainedModel::load(project(), runsOf({"reader"}).front().id),
                                                    {.text = shown().text}, shown());
        VERIFY_ABOVE(check.drop(&DeletionCheck::Step::top).removed,
                     check.drop(&DeletionCheck::Step::random).removed + 0.1);
    }

    void theHarshReviewerMeansFewerStars() {
        open(5);
        next(2);
        const double kind = expectedStars();
        const int kindStars = shown().predicted();
        next(2);
        const double harsh = expectedStars();
        VERIFY_ABOVE(kindStars, shown().predicted());
        next();
        QVERIFY(harsh < expectedStars() && expectedStars() < kind);
    }

    void theGeneratorDescribesAMealThatNeverHappened() {
        open(6);
        next(3);
        const std::vector<Point> perplexity =
            loadPoints(project(), runsOf({"writer"}).front().id, -1, "train/perplexity");
        VERIFY_ABOVE(perplexity.front().value, 20 * perplexity.back().value);
        const int offered = m_driver->get<ItemList>("Ranking").lines().at(0).item;
        QCOMPARE(std::ranges::count(m_driver->get<ItemList>("History").lines(), offered, &ItemLine::item), 0);
        const QString text = m_driver->get<QLabel>("generated").text(),
                      rating = m_driver->get<QLabel>("prediction").text();
        m_driver->click("another");
        m_driver->settle();
        QVERIFY(text.contains(QRegularExpression(" was | were ")) && m_driver->get<QLabel>("generated").text() != text);
        QCOMPARE(m_driver->get<QLabel>("prediction").text(), rating);
    }

    void orderHelpsAndFeaturesAddLittle() {
        open(7);
        next(2);
        QVERIFY(m_driver->get<QLabel>("remark").text().contains("really came next"));
        next(3);
        const Entry ids = contest("popular", "ids");
        QCOMPARE(ids.verdict, Verdict::Better);
        for (const QString rival : {"features", "both"})
            VERIFY_ABOVE(ids.difference.estimate / 4, std::abs(contest("ids", rival).difference.estimate));
    }

    void presentationModeFitsASmallProjector() {
        QTest::keyClick(&m_driver->window, Qt::Key_F5);
        QVERIFY(m_driver->window.isFullScreen() && QApplication::font().pixelSize() > 16);
        QVERIFY(m_driver->window.minimumSizeHint().width() <= 1024 &&
                m_driver->window.minimumSizeHint().height() <= 768);
        m_driver->window.present(false);
        QCOMPARE(QApplication::font().pixelSize(), 13);
    }

    void aTeachersOwnLessonUsesTheirDataAndNamesItsMistakes() {
        const test::Scratch scratch;
        const QByteArray start = "\xEF\xBB\xBF# Mine <b>\r\n\r\n```do\r\ndata \"Sample restaurants (synthetic) "
                                 "2\"\r\ntrain quick tfidf-linear\r\n```\r\n\r\n## Look\r\n\r\n```do\r\n";
        VERIFY_ERROR("Line 11", Lesson::read(scratch.write("wrong.md", start + "inspect slow \"x\"\r\n```\r\n")));
        VERIFY_ERROR("no action", Lesson::read(scratch.write("quotes.md", start + "\"\"\r\n```\r\n")));
        panel().open(scratch.write("mine.md", start + "inspect quick \"The \"soup\" was bland\"\r\n```\r\n"));
        finishStep();
        next();
        QCOMPARE(m_driver->workspace().dataset().rows, 400);
        QCOMPARE(shown().text, "The \"soup\" was bland");
        QVERIFY(!markdownAsHtml("<script>x</script> ![](file.png)").contains(QRegularExpression("<script|<img")));
    }
};

REGISTER_SUITE(LessonsTest)
#include "lessons_test.moc"
