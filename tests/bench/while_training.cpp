#include "bench/while_training.h"

#include "bench/timing.h"
#include "core/random.h"
#include "reports/exports.h"
#include "support/window_driver.h"
#include "ui/data/download_dialog.h"
#include "ui/data/filter_bar.h"
#include "ui/lessons/lesson_panel.h"
#include "ui/shell/manual.h"
#include "ui/train/run_list.h"
#include "ui/widgets/chart.h"
#include "ui/widgets/qcustomplot_include.h"

#include <QLineEdit>
#include <QListWidget>
#include <QTabWidget>

#include <thread>

namespace rl::bench {

namespace {

using test::WindowDriver;
using ui::Page;

void letEventsRun(int milliseconds) {
    QEventLoop loop;
    QTimer::singleShot(milliseconds, &loop, &QEventLoop::quit);
    loop.exec();
}

RunId startTraining(WindowDriver& driver, const QString& epochs) {
    std::optional<RunId> id;
    driver.workspace().queue({{"bigru-attention", {{"epochs", epochs}, {"patience", "0"}}}},
                             [&id](RunId first) { id = first; });
    WindowDriver::waitUntil([&] { return id.has_value(); }, "the run");
    driver.window.showPage(Page::Train);
    driver.get<ui::RunList>().select(id.value());
    WindowDriver::waitUntil([&] { return driver.workspace().run(id.value())->progress.step > 0; }, "training");
    return id.value();
}

void timeStepsToPoints(WindowDriver& driver, QJsonObject& figures) {
    const RunId id = startTraining(driver, "100");
    QElapsedTimer clock;
    clock.start();
    const auto now = [&] { return static_cast<double>(clock.nsecsElapsed()) / 1e9; };
    // A point holds the run's own seconds. The quickest write that is seen tells where those began on our clock.
    double began = INFINITY;
    std::jthread watcher([&, path = driver.workspace().project().path()](const std::stop_token& stop) {
        for (const Project project = Project::open(path); !stop.stop_requested(); QThread::msleep(5)) {
            const double seconds = loadRun(project, id).progress.seconds;
            began = std::min(began, now() - seconds);
        }
    });
    letEventsRun(1000);
    auto& chart = driver.get<ui::Chart>("Loss");
    std::vector<double> drawnAt(chart.curves().at(0).x.size(), NAN); // by step
    const auto onDrawn = QObject::connect(chart.plot(), &QCustomPlot::afterReplot,
                                          [&] { drawnAt.resize(chart.curves().at(0).x.size(), now()); });
    letEventsRun(15'000);
    QObject::disconnect(onDrawn);
    watcher = {};
    driver.workspace().stopAll();
    driver.waitForTraining();
    const std::vector<Point> points = loadPoints(driver.workspace().project(), id, -1, series::kTrain + "loss");
    std::vector<double> delays;
    for (std::size_t step = 0; step < drawnAt.size(); ++step)
        if (!std::isnan(drawnAt[step]))
            delays.push_back(1e3 * (drawnAt[step] - began - points.at(step).seconds));
    figures["step_to_point_median_ms"] = median(delays);
    figures["step_to_point_longest_ms"] = std::ranges::max(delays);
}

void timeRedraw(QJsonObject& figures) {
    Random random(1);
    std::vector<Curve> curves(20, {.name = "loss", .colour = 0x3366CC, .noisy = true});
    for (Curve& curve : curves)
        for (int step = 0; step < 100'000; ++step) {
            curve.x.push_back(step);
            curve.y.push_back(1e4 / (step + 1e4) + (random.chance(1e-4) ? 3 : 0.1 * random.uniform()));
        }
    ui::Chart chart("Loss");
    chart.resize(900, 400);
    chart.show();
    chart.setCurves(curves, "Step");
    letEventsRun(200);
    const auto redraw = [&] { chart.plot()->replot(QCustomPlot::rpImmediateRefresh); };
    figures["redraw_20_curves_ms"] = medianMilliseconds(11, [&](int turn) {
        chart.zoomTo(turn, 100'000 - turn);
        redraw();
    });
    figures["resmooth_20_curves_ms"] = medianMilliseconds(11, [&](int turn) {
        chart.setSmoothing(0.9 + 0.005 * turn);
        redraw();
    });
}

} // namespace

void timeLiveCurves(const QString& project, QJsonObject& figures) {
    std::vector<double> slowdowns;
    for (int round = 0; round < 3; ++round) {
        const test::CliResult alone =
            test::cli({"train", project, "--json", "--model=bigru-attention", "--set=epochs=2", "--set=patience=0"});
        WindowDriver driver(project);
        driver.settle();
        const RunId id = startTraining(driver, "2");
        while (driver.workspace().isTraining())
            letEventsRun(500);
        slowdowns.push_back(
            100 * (driver.workspace().run(id)->progress.seconds / alone.lines.at(0)["train_seconds"].toDouble() - 1));
    }
    figures["training_slowed_percent"] = median(slowdowns);
    WindowDriver driver(project);
    timeStepsToPoints(driver, figures);
    letEventsRun(1000);
    const std::clock_t before = std::clock();
    letEventsRun(10'000);
    figures["idle_percent"] = 10.0 * static_cast<double>(std::clock() - before) / CLOCKS_PER_SEC;
}

void timeActions(const QString& project, QJsonObject& figures) {
    WindowDriver driver(project);
    const test::Scratch scratch;
    saveDataset(driver.workspace().project(), {driver.workspace().dataset()}, scratch.path("reviews.csv"));
    driver.settle();
    const auto time = [&](const QString& name, const std::function<void()>& action) {
        const StallMeter stalls;
        action();
        driver.settle();
        figures["stall_ms, " + name] = std::max(stalls.longest, figures["stall_ms, " + name].toInteger());
    };
    const auto open = [&](const QString& name, Page page) {
        time(name + ": open", [&] { driver.window.showPage(page); });
    };
    const std::vector<Run> finished = driver.workspace().runsOfDataset();
    time("Train: start", [&] { startTraining(driver, "1000"); });
    for (const Run& run : finished)
        time("Train: pick a run", [&] { driver.get<ui::RunList>().select(run.id); });
    open("Data", Page::Data);
    time("Data: search", [&] { QTest::keyClicks(&driver.get<QLineEdit>("Search"), "the food", {}, 30); });
    time("Data: sort", [&] { driver.get<QTableView>("Reviews").sortByColumn(1, Qt::DescendingOrder); });
    time("Data: scroll", [&] { driver.get<QTableView>("Reviews").scrollToBottom(); });
    open("Inspect", Page::Inspect);
    time("Inspect: pick a review", [&] { driver.get<QTableView>("Reviews").selectRow(5); });
    time("Inspect: method", [&] { driver.choose("Method", "Integrated gradients"); });
    time("Inspect: type", [&] { QTest::keyClicks(&driver.get<QWidget>("editor"), "Not good. ", {}, 30); });
    open("Themes", Page::Themes);
    time("Themes: filter", [&] { driver.get<ui::FilterBar>().addCondition({{Field::Kind::Rating}, {}, 1, 3}, "low"); });
    for (const Run& run : finished)
        if (taskOf(run.model) != Task::Sentiment) {
            time("Recommend: open", [&] { Q_EMIT driver.workspace().inspectionRequested(run.id); });
            time("Recommend: another visitor", [&] { driver.click("someoneElse"); });
        }
    open("Compare", Page::Compare);
    for (auto& boards = driver.get<QComboBox>("Runs to rank"); const int board : indices(boards.count())) {
        time("Compare: board", [&] { driver.choose("Runs to rank", boards.itemText(board)); });
        for (auto& tabs = driver.get<QTabWidget>(); const int tab : indices(tabs.count()))
            if (tabs.isTabVisible(tab))
                time("Compare: tab", [&] { tabs.setCurrentIndex(tab); });
    }
    time("Lessons: open", [&] { driver.click("Lessons"); });
    const auto dialog = [&](const QString& name, const std::function<void()>& show) {
        time(name, show);
        driver.closeDialogs();
        driver.settle();
    };
    dialog("Import dialog", [&] { driver.drop(scratch.path("reviews.csv")); });
    dialog("Download dialog", [&] { ui::openDownloadDialog(&driver.window, driver.workspace()); });
    time("Manual: open", [&] { ui::openManual(&driver.window); });
    for (auto& contents = driver.get<QListWidget>("Contents"); const int page : indices(contents.count()))
        time("Manual: page", [&] { contents.setCurrentRow(page); });
    driver.closeDialogs();
    driver.settle();
    time("Resize", [&] { driver.window.resize(1400, 800); });
    time("Dark colours", [&] { ui::applyScheme(ui::Scheme::Dark); });
    time("Presentation mode", [&] { driver.window.present(true); });
    driver.window.present(false);
    timeRedraw(figures);
    time("Train: stop", [&] { driver.workspace().stopAll(); });
    driver.waitForTraining();
}

} // namespace rl::bench
