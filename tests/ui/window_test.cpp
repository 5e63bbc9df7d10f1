#include "reports/exports.h"
#include "support/window_driver.h"
#include "ui/compare/compare_page.h"
#include "ui/inspect/review_list.h"
#include "ui/inspect/review_view.h"
#include "ui/widgets/histogram.h"

#include <QAbstractItemModelTester>
#include <QApplication>
#include <QClipboard>
#include <QHeaderView>
#include <QMimeData>
#include <QScrollBar>
#include <QTabWidget>

using namespace rl;
using namespace rl::ui;
using test::WindowDriver;

/// The window, worked as a user would, with training in a real child process.
class WindowTest : public QObject {
    Q_OBJECT

    static std::size_t pointsIn(const Chart& chart, std::size_t curve) {
        return chart.curves().empty() ? 0 : chart.curves().at(curve).x.size();
    }

private Q_SLOTS:
    void initTestCase() { applyScheme(Scheme::Light); }

    void firstStartOffersTheSample() {
        WindowDriver driver;
        QVERIFY(driver.workspace().dataset().synthetic);
        driver.get<QLineEdit>("layers").setText("9");
        QVERIFY(!driver.get<QPushButton>("train").isEnabled());
        driver.get<QLineEdit>("layers").setText("1,2");
        QCOMPARE(driver.get<QPushButton>("train").text().trimmed(), "Train 2 runs");
        driver.get<QLineEdit>("layers").setText("4");
        driver.click("train");
        WindowDriver::waitUntil(
            [&] { return driver.find<Chart>("Loss") && pointsIn(*driver.find<Chart>("Loss"), 0) > 3; }, "live points");
        QCOMPARE(driver.workspace().runs().at(0).status, RunStatus::Running);
        driver.click("stop");
        driver.waitForTraining();
        QCOMPARE(driver.workspace().runs().at(0).status, RunStatus::Stopped);
        QVERIFY(driver.find<QPushButton>("resume"));
    }

    void importTrainInspectAndReopen() {
        const test::Scratch scratch, source;
        saveDataset(source.project(), {importSample(source.projectPath(), 2000)}, source.path("reviews.csv"));
        Project::openOrCreate(scratch.projectPath());
        std::size_t points = 0;
        {
            WindowDriver driver(scratch.projectPath());
            driver.drop(source.path("reviews.csv"));
            driver.click("import");
            driver.get<QDialog>("receipt").reject();
            QCOMPARE(driver.get<QTableView>("Reviews").model()->rowCount(), 2000);

            driver.window.showPage(Page::Train);
            driver.click("train");
            driver.waitForTraining();
            points = pointsIn(driver.get<Chart>("Loss"), 0);
            QCOMPARE(static_cast<qint64>(points), driver.workspace().runs().at(0).progress.step);
            QVERIFY(pointsIn(driver.get<Chart>("Accuracy"), 1) > 4 && driver.get<Chart>("Accuracy").curves()[1].best);
            const std::vector<float> learned = driver.get<HighlightView>().highlight().support();
            Q_EMIT driver.get<Chart>("Loss").scrubbed(0);
            QVERIFY(std::ranges::max(driver.get<HighlightView>().highlight().support()) < std::ranges::max(learned));

            driver.click("inspect");
            driver.settle();
            const auto& view = driver.get<HighlightView>("highlight");
            QVERIFY(view.highlight().words.size() > 4);
            driver.click("typeReview");
            QTest::keyClicks(&driver.get<QPlainTextEdit>("editor"), "The staff were rude.");
            driver.settle();
            QCOMPARE(argmax(view.highlight().support()), 3);
            QVERIFY(driver.get<QLabel>("prediction").text().startsWith("Negative"));
            QVERIFY(driver.get<QLabel>("check").text().startsWith("Removing the top word takes “Negative”"));
        }
        WindowDriver again(scratch.projectPath());
        again.settle();
        QCOMPARE(pointsIn(again.get<Chart>("Loss"), 0), points);
    }

    void theImportDialogAsksWhatTheFileLeavesOpen() {
        const test::Scratch scratch;
        Project::openOrCreate(scratch.projectPath());
        WindowDriver driver(scratch.projectPath());
        driver.drop(scratch.write("old.csv", "pros,cons,stars\nLovely caf\xE9 by the bay,Noisy street at night,4\n"));
        QVERIFY(driver.get<QLabel>("question").text().contains("Line 2"));
        driver.choose("Encoding", "windows-1252");
        driver.settle();
        QVERIFY(driver.get<QLabel>("question").text().contains("Both") &&
                !driver.get<QPushButton>("import").isEnabled());
        driver.choose("Role of pros", "Text");
        driver.settle();
        driver.click("import");
        driver.get<QDialog>("receipt");
        QCOMPARE(scratch.reviews(driver.workspace().dataset()).at(0).text, "Lovely café by the bay");
    }

    void theDataPageSearchesFiltersAndSorts() {
        const test::Scratch scratch;
        const std::vector<Review> reviews = scratch.reviews(importSample(scratch.projectPath(), 600));
        WindowDriver driver(scratch.projectPath());
        driver.window.showPage(Page::Data);
        auto& table = driver.get<QTableView>("Reviews");
        const QAbstractItemModelTester tester(table.model());
        driver.settle();
        QTest::keyClicks(&driver.get<QLineEdit>("Search"), "ramen");
        driver.settle();
        const auto ramen = [](const Review& review) { return review.text.find("ramen") != std::string::npos; };
        QCOMPARE(table.model()->rowCount(), std::ranges::count_if(reviews, ramen));
        table.horizontalHeader()->setSortIndicator(1, Qt::DescendingOrder);
        driver.settle();
        QCOMPARE(table.model()->index(0, 1).data().toString(), "★★★★★");
        auto& ratings = driver.get<Histogram>("Rating or label");
        QTest::mouseClick(&ratings, Qt::LeftButton, {}, {ratings.width() * 3 / 10, 10});
        driver.settle();
        QCOMPARE(table.model()->rowCount(), std::ranges::count_if(reviews, [&](const Review& review) {
                     return ramen(review) && review.rating == 2;
                 }));
    }

    void theListKeepsItsPlaceWhileARunFinishes() {
        const test::Scratch scratch;
        scratch.train(importSample(scratch.projectPath(), 6000), "bigru-attention", {{"epochs", "1"}});
        WindowDriver driver(scratch.projectPath());
        driver.window.showPage(Page::Inspect);
        driver.choose("Rows", "All rows");
        driver.settle();
        auto& list = driver.get<QTableView>("Reviews");
        list.selectRow(4998);
        QTest::keyClick(&list, Qt::Key_Down);
        driver.settle();
        auto& view = driver.get<HighlightView>("highlight");
        const int top = argmax(view.highlight().support());
        QTest::mouseClick(&view, Qt::LeftButton, {}, view.text().boxesOf(top).at(0).center().toPoint());
        driver.settle();
        QVERIFY(view.highlight().words[top].struck && driver.get<QLabel>("change").text().startsWith("was "));
        driver.click("pinVariant");

        const int scrolled = list.verticalScrollBar()->value();
        driver.workspace().queue({{"tfidf-linear"}});
        driver.waitForTraining();
        QCOMPARE(driver.workspace().runs().back().status, RunStatus::Finished);
        QCOMPARE(list.currentIndex().row(), 4999);
        QVERIFY(scrolled > 4000 && list.verticalScrollBar()->value() == scrolled);
        QVERIFY(view.highlight().words[top].struck && driver.find<QWidget>("variant"));

        driver.window.findChild<QAction*>("copyText")->trigger();
        QVERIFY(QApplication::clipboard()->mimeData()->html().contains("<s>"));
        driver.window.findChild<QAction*>("copyPicture")->trigger();
        QVERIFY(QApplication::clipboard()->image().height() > 150);
    }

    void compareOpensTheReviewsBehindACellAndMarkupStaysText() {
        const test::Scratch scratch;
        const QString hostile = "<b>x</b><!-- &amp; \"";
        std::vector<Review> reviews = test::sampleWithSplit(1200);
        for (Review& review : reviews)
            review.item = hostile.toStdString();
        const Dataset dataset = scratch.add(reviews);
        renameDataset(scratch.project(), dataset.id, hostile);
        scratch.train(dataset, "huapa");
        trainNewRun(scratch.project(), dataset, {.model = "tfidf-linear", .name = hostile});
        WindowDriver driver(scratch.projectPath());
        driver.window.showPage(Page::Compare);
        driver.settle();
        QCOMPARE(driver.get<QTableWidget>("leaderboard").rowCount(), 3);
        auto& tabs = driver.get<QTabWidget>();
        for (const int tab : {4, 3, 2, 1}) {
            tabs.setCurrentIndex(tab);
            driver.settle();
        }
        auto& matrix = driver.get<QTableWidget>("Confusion matrix");
        const int count = matrix.item(0, 0)->text().toInt();
        Q_EMIT matrix.cellClicked(0, 0);
        driver.settle();
        QVERIFY(count > 10 && std::ssize(driver.get<ReviewList>().rows()) == count);

        driver.choose("Run", "huapa");
        driver.settle();
        const std::vector<float> before = driver.get<HighlightView>("highlight").highlight().probabilities;
        driver.choose("User", "diner-002");
        driver.settle();
        QVERIFY(driver.get<HighlightView>("highlight").highlight().probabilities != before);

        int shown = 0;
        for (const QWidget* widget : driver.window.findChildren<QWidget*>()) {
            QVERIFY(!widget->toolTip().contains("<b>x"));
            if (const auto* text = qobject_cast<const QLabel*>(widget); text && text->text().contains("<b>x")) {
                QCOMPARE(text->textFormat(), Qt::PlainText);
                ++shown;
            }
        }
        QVERIFY(shown >= 3);
        QVERIFY(!driver.find<QLabel>("problem"));
    }
};

REGISTER_SUITE(WindowTest)
#include "window_test.moc"
