#include "support/window_driver.h"
#include "ui/recommend/recommend_page.h"
#include "ui/themes/themes_page.h"
#include "ui/train/run_list.h"
#include "ui/widgets/chart.h"
#include "ui/widgets/highlight_view.h"

#include <QPlainTextEdit>
#include <QTableView>

using namespace rl;
using namespace rl::ui;
using test::WindowDriver;

/// The Recommend and Themes pages, worked as a user would.
class PagesTest : public QObject {
    Q_OBJECT

    test::Scratch m_scratch;
    Dataset m_dataset;

    static void enter(QWidget& field, const QString& text) {
        QTest::keyClick(&field, Qt::Key_A, Qt::ControlModifier);
        QTest::keyClicks(&field, text);
        QTest::keyClick(&field, Qt::Key_Return);
    }

private Q_SLOTS:
    void initTestCase() { m_dataset = importSample(m_scratch.projectPath(), 4000); }

    void aGeneratorTrainsLiveAndExplains() {
        WindowDriver driver(m_scratch.projectPath());
        driver.window.showPage(Page::Recommend);
        driver.click("setUp");
        QCOMPARE(driver.get<QComboBox>("Model").currentData(), "mt");
        driver.workspace().queue({{"mt", {{"epochs", "2"}, {"generator_hidden", "32"}, {"hidden", "8"}}}});
        for (const QString chart : {"Rating error (MSE)", "Perplexity", "Discriminator accuracy", "Reward"})
            WindowDriver::waitUntil([&] { return !driver.get<Chart>(chart).curves().empty(); }, chart);
        driver.waitForTraining();
        QVERIFY(driver.get<QLabel>("example").text().size() > 30);
        driver.click("inspect");
        driver.settle();
        enter(driver.get<NameField>("User or session"), "diner-003");
        driver.settle();
        QCOMPARE(driver.get<ItemList>("History").count(), 16);
        QCOMPARE(driver.get<ItemList>("Ranking").count(), 32);
        const QString first = driver.get<QLabel>("generated").text();
        driver.click("another");
        driver.settle();
        QVERIFY(first.size() > 30 && driver.get<QLabel>("generated").text() != first);
        enter(driver.get<NameField>("User or session"), "<b>nobody");
        driver.settle();
        QVERIFY(driver.get<QLabel>("remark").text().contains("typical"));
        driver.get<QPushButton>("openQuote").click();
        driver.settle();
        QCOMPARE(driver.get<QTableView>("Reviews").model()->rowCount(), 1);
    }

    void editingAHistoryChangesTheRanking() {
        const Run run = m_scratch.train(m_dataset, "rns");
        WindowDriver driver(m_scratch.projectPath());
        Q_EMIT driver.workspace().inspectionRequested(run.id);
        driver.settle();
        auto &history = driver.get<ItemList>("History"), &ranking = driver.get<ItemList>("Ranking");
        const auto names = [&] {
            QStringList all;
            std::ranges::transform(ranking.lines(), std::back_inserter(all), &ItemLine::name);
            return all;
        };
        const QStringList before = names();
        QVERIFY(driver.get<QLabel>("remark").text().contains("really came next"));
        QCOMPARE(std::ranges::count_if(ranking.lines(), &ItemLine::isTarget), 1);
        QVERIFY(std::abs(std::accumulate(history.weights().begin(), history.weights().end(), 0.0) - 1) < 1e-4);
        enter(driver.get<NameField>("Add an item"), before[0]);
        driver.settle();
        QVERIFY(history.count() == 16 && history.lines()[0].name == before[0] && names() != before);
        driver.click("Remove the selected item");
        driver.settle();
        QCOMPARE(names(), before);
    }

    void themesFollowTheFilterAndKeepEdits() {
        m_scratch.train(m_dataset, "bigru-attention", {{"epochs", "8"}});
        {
            WindowDriver driver(m_scratch.projectPath());
            driver.window.showPage(Page::Themes);
            driver.settle();
            auto& list = driver.get<ThemeList>();
            QCOMPARE(list.slice().reviews, 4000);
            driver.click("moreSentences");
            driver.settle();
            QCOMPARE(driver.get<ThemePanel>().findChildren<HighlightView*>().size(), 3 + 20);
            driver.click("addTheme");
            QTest::keyClicks(&driver.get<QLineEdit>("Name"), "Soups & <i>");
            QTest::keyClicks(&driver.get<QPlainTextEdit>("Keywords"), "chowder, Miso Soup");
            driver.click("saveTheme");
            driver.get<FilterBar>().addCondition(*rangeCondition({Field::Kind::Time}, "2024", "2024"), "2024");
            driver.choose("Compare with", "against the rest");
            driver.settle();
            QCOMPARE(list.slice().reviews + list.slice().otherReviews.value(), 4000);
            driver.get<ThemesPage>().saveReport(m_scratch.path("findings.pdf"));
            driver.settle();
            QCOMPARE(m_scratch.read("findings.pdf").count("/Type /Page\n"), 2);
            const std::size_t touched = list.current()->rows.size();
            driver.click("openReviews");
            driver.settle();
            QCOMPARE(driver.get<QTableView>("Reviews").model()->rowCount(), static_cast<int>(touched));
        }
        WindowDriver again(m_scratch.projectPath());
        again.window.showPage(Page::Themes);
        again.settle();
        QCOMPARE(again.get<ThemeList>().findItems("Soups & <i>", Qt::MatchExactly).size(), 1);
    }

    void everyControlHasANameAndTakesTheKeyboard() {
        WindowDriver driver(m_scratch.projectPath());
        driver.click("Lessons");
        QStringList wanting;
        int controls = 0;
        for (const Page page : {Page::Data, Page::Train, Page::Inspect, Page::Themes, Page::Recommend, Page::Compare}) {
            driver.window.showPage(page);
            driver.settle();
            for (QWidget* widget : driver.window.findChildren<QWidget*>()) {
                const auto* pressable = qobject_cast<QAbstractButton*>(widget);
                const bool isControl =
                    pressable || std::ranges::any_of(std::array{"QComboBox", "QLineEdit", "QSlider",
                                                                "QAbstractItemView", "QPlainTextEdit"},
                                                     [&](const char* type) { return widget->inherits(type); });
                const bool isPart = widget->inherits("QHeaderView") || qobject_cast<QComboBox*>(widget->parent()) ||
                                    qobject_cast<QLineEdit*>(widget->parent());
                if (!isControl || isPart || !widget->isVisible() ||
                    widget->testAttribute(Qt::WA_TransparentForMouseEvents))
                    continue;
                ++controls;
                const bool named = !widget->accessibleName().isEmpty() || (pressable && !pressable->text().isEmpty());
                if (!named || !(widget->focusPolicy() & Qt::TabFocus))
                    wanting << QString("%1 %2 %3 on page %4")
                                   .arg(widget->metaObject()->className(), widget->objectName(),
                                        widget->accessibleName())
                                   .arg(static_cast<int>(page));
            }
        }
        QVERIFY(controls > 100);
        QVERIFY2(wanting.isEmpty(), qPrintable(wanting.join('\n')));
    }

    void trainingPausesAndSteps() {
        WindowDriver driver(m_scratch.projectPath());
        driver.window.showPage(Page::Train);
        driver.workspace().queue({{"gru", {{"epochs", "500"}, {"patience", "0"}}}});
        const auto step = [&] { return driver.workspace().runs().back().progress.step; };
        WindowDriver::waitUntil(
            [&] {
                return !driver.workspace().runs().empty() && driver.workspace().runs().back().model == "gru" &&
                       step() > 0;
            },
            "training");
        driver.get<RunList>().select(driver.workspace().runs().back().id);
        driver.click("Pause");
        driver.settle();
        qint64 paused = -1;
        while (std::exchange(paused, step()) != step())
            QTest::qWait(700);
        driver.click("One step");
        WindowDriver::waitUntil([&] { return step() != paused; }, "a step");
        QTest::qWait(400);
        QCOMPARE(step(), paused + 1);
        driver.click("stop");
        driver.waitForTraining();
        QCOMPARE(driver.workspace().runs().back().status, RunStatus::Stopped);
    }
};

REGISTER_SUITE(PagesTest)
#include "pages_test.moc"
