// Times the window: on the sample from a first start, and then on the project that is given. Prints one JSON object.
// --pages, --actions, --live or --start before the project times that instead.
#include "bench/timing.h"
#include "bench/while_training.h"
#include "data/sample.h"
#include "support/window_driver.h"
#include "support/window_program.h"
#include "ui/data/filter_bar.h"
#include "ui/inspect/review_view.h"

#include <QJsonDocument>
#include <QLineEdit>

namespace {

using namespace rl;
using namespace rl::bench;
using test::WindowDriver;

void timeTyping(WindowDriver& driver, QJsonObject& figures) {
    constexpr int kWords = 200, kKeys = 21;
    driver.window.showPage(ui::Page::Inspect);
    driver.settle();
    QStringList words;
    for (const Review& review : makeSample(30).reviews)
        words += toQt(review.text).split(' ');
    auto& editor = driver.get<QPlainTextEdit>("editor");
    auto& view = driver.get<ui::HighlightView>("highlight");
    for (const Method method :
         {Method::Attention, Method::Contribution, Method::IntegratedGradients, Method::LeaveOneOut}) {
        driver.choose("Method", labelOf(method));
        editor.setPlainText(words.mid(0, kWords).join(' '));
        driver.settle();
        figures["keystroke_to_" + keyOf(method) + "_ms"] = medianMilliseconds(kKeys, [&](int key) {
            QTest::keyClick(&editor, key % 4 == 3 ? ' ' : 'e');
            WindowDriver::waitUntil([&] { return toQt(view.highlight().text) == editor.toPlainText(); },
                                    "the highlight");
            view.repaint();
        });
    }
}

void timeSample(QJsonObject& figures) {
    WindowDriver driver;
    driver.settle();
    figures["train_to_curve_ms"] = millisecondsOf([&] {
        driver.click("train");
        auto& chart = driver.get<ui::Chart>("Loss");
        WindowDriver::waitUntil([&] { return !chart.curves().empty() && chart.curves().front().x.size() > 1; },
                                "points");
    });
    figures["train_to_finish_ms"] =
        figures["train_to_curve_ms"].toDouble() + millisecondsOf([&] { driver.waitForTraining(); });
    timeTyping(driver, figures);
}

void timeBrowsing(const QString& project, QJsonObject& figures) {
    std::optional<WindowDriver> driver;
    figures["open_ms"] = millisecondsOf([&] {
        driver.emplace(project);
        driver->window.showPage(ui::Page::Data);
        driver->window.repaint();
    });
    figures["rows"] = driver->workspace().dataset().rows;
    driver->settle();
    driver->workspace().queue({{"bigru-attention"}});
    WindowDriver::waitUntil(
        [&] { return !driver->workspace().runs().empty() && driver->workspace().runs().back().progress.step > 0; },
        "training");

    const StallMeter stalls;
    auto& search = driver->get<QLineEdit>("Search");
    const QAbstractItemModel* rows = driver->get<QTableView>("Reviews").model();
    double slowest = 0;
    for (const QString words : {"the", "service", "\"not worth\"", "cold sou", "delicious friendly cheap"}) {
        bool shown = false;
        const auto watch = QObject::connect(rows, &QAbstractItemModel::modelReset, [&] { shown = true; });
        slowest = std::max(slowest, millisecondsOf([&] {
                               search.setText(words);
                               WindowDriver::waitUntil([&] { return shown || rows->rowCount() == 0; }, "results");
                           }));
        QObject::disconnect(watch);
        driver->settle();
    }
    search.clear();
    QTest::keyClicks(&search, "the waiter was rude", {}, 60);
    driver->settle();
    figures["slowest_first_page_ms"] = slowest;
    figures["longest_stall_ms"] = stalls.longest;
    driver->workspace().stopAll();
    driver->waitForTraining();
}

/// The median, until the page has its answer and is drawn.
double medianAnswer(WindowDriver& driver, int times, const std::function<void(int)>& ask) {
    std::vector<double> taken;
    for (int turn = 0; turn < times; ++turn) {
        taken.push_back(millisecondsOf([&] {
            ask(turn);
            WindowDriver::waitUntil([&] { return !driver.isBusy(); }, "the answer");
            driver.window.repaint();
        }));
        driver.settle();
    }
    return median(taken);
}

void timePages(const QString& project, QJsonObject& figures) {
    WindowDriver driver(project);
    driver.settle();
    for (const Run& run : driver.workspace().runsOfDataset()) {
        if (taskOf(run.model) == Task::Sentiment) {
            if (figures.contains("themes_first_ms"))
                continue;
            figures["themes_first_ms"] =
                medianAnswer(driver, 1, [&](int) { driver.window.showPage(ui::Page::Themes); });
            figures["themes_refilter_ms"] = medianAnswer(driver, 5, [&](int turn) {
                const QString lowest = QString::number(1 + turn % 3);
                driver.get<ui::FilterBar>().addCondition(*rangeCondition({Field::Kind::Rating}, lowest, "5"), lowest);
            });
            continue;
        }
        Q_EMIT driver.workspace().inspectionRequested(run.id);
        driver.settle();
        figures[run.model + "_next_visitor_ms"] = medianAnswer(driver, 11, [&](int) { driver.click("someoneElse"); });
        if (driver.find<QPushButton>("another"))
            figures[run.model + "_explanation_ms"] = medianAnswer(driver, 11, [&](int) { driver.click("another"); });
    }
}

/// Answers the moment that the window is drawn and takes input, for the caller to time.
void start(const QString& project, QJsonObject& /*figures*/) {
    WindowDriver driver(project);
    driver.window.repaint();
    std::puts("ready");
    std::fflush(stdout);
}

} // namespace

int main(int argc, char** argv) {
    const test::WindowProgram program(argc, argv);
    const QMap<QString, void (*)(const QString&, QJsonObject&)> parts{
        {"--pages", timePages}, {"--actions", timeActions}, {"--live", timeLiveCurves}, {"--start", start}};
    QJsonObject figures;
    const QStringList arguments = QApplication::arguments();
    if (parts.contains(arguments.value(1))) {
        parts[arguments[1]](arguments.value(2), figures);
    } else {
        timeSample(figures);
        if (arguments.size() > 1)
            timeBrowsing(arguments[1], figures);
    }
    std::puts(QJsonDocument(figures).toJson(QJsonDocument::Compact).constData());
}
