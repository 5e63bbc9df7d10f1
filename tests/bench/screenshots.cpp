// Regenerates the manual's pictures from the synthetic sample. With --all, also every other view, in light and dark.
// With a project as the last argument, it shows that one's runs instead of training its own.
#include "data/sample.h"
#include "jobs/slurm.h"
#include "reports/exports.h"
#include "support/window_driver.h"
#include "support/window_program.h"
#include "ui/data/download_dialog.h"
#include "ui/lessons/lesson_panel.h"
#include "ui/shell/manual.h"
#include "ui/themes/themes_page.h"
#include "ui/train/run_list.h"
#include "ui/train/slurm_dialogs.h"

#include <QDir>
#include <QLineEdit>
#include <QTabWidget>

namespace {

using namespace rl;
using ui::Page;

class Tour {
public:
    Tour(const QString& folder, bool all, const QString& project) : m_folder(folder), m_all(all), m_driver(project) {}

    void run() {
        m_own = m_driver.workspace().runs().empty();
        if (m_own)
            train();
        shoot("train", true);
        m_driver.window.showPage(Page::Data);
        shoot("data", true);
        const auto classifies = [](const Run& run) { return run.model == "bigru-attention"; };
        if (std::ranges::any_of(m_driver.workspace().runs(), classifies)) {
            inspect();
            themes();
        }
        m_driver.window.showPage(Page::Compare);
        shoot("compare", true);
        if (m_all)
            compareTabs("compare-");
        recommenders();
        if (m_own)
            lessons();
        if (m_all)
            dialogs();
    }

private:
    void compareTabs(const QString& name) {
        auto& tabs = m_driver.get<QTabWidget>();
        for (int tab = tabs.count() - 1; tab >= 0; --tab)
            if (tabs.isTabVisible(tab)) {
                tabs.setCurrentIndex(tab);
                shoot(name + QString::number(tab));
            }
    }

    void themes() {
        m_driver.window.showPage(Page::Themes);
        m_driver.settle();
        if (m_own) {
            auto& filter = m_driver.get<ui::FilterBar>();
            filter.addCondition({{Field::Kind::Item}, Sample::kSlowItem}, "Item: Juniper Forno");
            m_driver.choose("Compare with", "against the rest");
        }
        shoot("themes", true);
        if (m_all)
            for (const QString ending : {"pdf", "html"})
                m_driver.get<ui::ThemesPage>().saveReport(m_folder.filePath("findings." + ending));
    }

    void recommenders() {
        if (m_own) {
            m_driver.workspace().queue({{"mt", {{"epochs", "3"}}}});
            if (m_all)
                m_driver.workspace().queue({{"biases"},
                                            {"tarmf"},
                                            {"item-knn"},
                                            {"rns", {{"epochs", "4"}}},
                                            {"prnn", {{"strategy", "alternating"}, {"epochs", "4"}}}});
            m_driver.waitForTraining();
        }
        QSet<QString> shown;
        for (const Run& run : m_driver.workspace().runsOfDataset()) {
            if (taskOf(run.model) == Task::Sentiment || run.status != RunStatus::Finished || shown.contains(run.model))
                continue;
            shown << run.model;
            m_driver.window.showPage(Page::Train);
            m_driver.get<ui::RunList>().select(run.id);
            shoot("train-" + run.model);
            Q_EMIT m_driver.workspace().inspectionRequested(run.id);
            shoot(run.model == "mt" ? "recommend" : "recommend-" + run.model, run.model == "mt");
        }
        m_driver.window.showPage(Page::Compare);
        for (int board = 0; m_all && board < m_driver.get<QComboBox>("Runs to rank").count(); ++board) {
            m_driver.choose("Runs to rank", m_driver.get<QComboBox>("Runs to rank").itemText(board));
            m_driver.settle();
            compareTabs(QString("board-%1-").arg(board));
        }
    }

    void train() {
        shoot("start");
        m_driver.click("train");
        test::WindowDriver::waitUntil(
            [this] {
                return !m_driver.workspace().runs().empty() && m_driver.workspace().runs().back().progress.epochs() > 1;
            },
            "an epoch");
        save(m_driver.window, "training");
        m_driver.waitForTraining();
        m_driver.workspace().queue(
            {{"tfidf-linear"}, {"gru"}, {"gru", {}, 2}, {"huapa", {{"epochs", "2"}}}, {"bigru-attention", {}, 2}});
        m_driver.waitForTraining();
    }

    void inspect() {
        m_driver.window.showPage(Page::Inspect);
        m_driver.choose("Run", "bigru-attention");
        m_driver.settle();
        m_driver.get<QTableView>("Reviews").selectRow(2);
        shoot("inspect", true);
        if (!m_all)
            return;
        m_driver.choose("Second method", "Integrated gradients");
        m_driver.choose("Outcome", "Confidently wrong");
        m_driver.settle();
        m_driver.click("pinVariant");
        QTest::keyClicks(&m_driver.get<QWidget>("editor"), "Zorblax! ");
        shoot("inspect-two");
        if (m_driver.get<QComboBox>("Run").findText("huapa", Qt::MatchContains) >= 0) {
            m_driver.choose("Run", "huapa");
            m_driver.choose("Second method", "No second");
            shoot("inspect-huapa");
        }
    }

    void lessons() {
        m_driver.click("Lessons");
        auto& panel = m_driver.get<ui::LessonPanel>();
        shoot("lessons");
        m_driver.window.present(true);
        m_driver.window.showNormal();
        m_driver.window.resize(1024, 768);
        for (const QString& path : ui::Lesson::builtIn().first(m_all ? ui::Lesson::builtIn().size() : 1)) {
            panel.open(path);
            for (int step = 0; !panel.isAtEnd(); ++step) {
                panel.advance();
                test::WindowDriver::waitUntil([&] { return !panel.isWaiting(); }, "a lesson's step");
                m_driver.waitForTraining();
                const bool inManual = path == ui::Lesson::builtIn().first() && step == 3;
                save(m_driver.window,
                     inManual ? "lesson" : "lesson-" + QFileInfo(path).baseName() + QString::number(step), inManual);
            }
            if (m_all)
                panel.exportTo(m_folder.filePath(QFileInfo(path).baseName() + ".html"));
            m_driver.waitForTraining();
        }
        m_driver.window.present(false);
        m_driver.click("Lessons");
        m_driver.window.resize(1280, 720);
    }

    void dialogs() {
        const test::Scratch scratch;
        saveDataset(m_driver.workspace().project(), {m_driver.workspace().dataset()}, scratch.path("reviews.csv"));
        m_driver.drop(scratch.path("reviews.csv"));
        shootDialog("import");
        m_driver.click("import");
        m_driver.get<QDialog>("receipt");
        shootDialog("receipt");
        m_driver.closeDialogs();
        ui::openManual(&m_driver.window);
        shootDialog("manual");
        m_driver.closeDialogs();
        ui::openDownloadDialog(&m_driver.window, m_driver.workspace());
        shootDialog("download");
        m_driver.closeDialogs();
        slurmDialogs(scratch.path("sweep"));
    }

    void slurmDialogs(const QString& path) {
        ui::Workspace& workspace = m_driver.workspace();
        const Project& project = workspace.project();
        const std::vector<RunRequest> requests = expandSweep({"gru", "lstm"}, {.settings = {{"epochs", "1"}}}, 2);
        ui::askToSendToSlurm(&m_driver.window, workspace, requests);
        shootDialog("slurm-send");
        m_driver.closeDialogs();
        const JobFolder folder =
            slurm::writeSweep(path, project, workspace.dataset(), planRuns(project, workspace.dataset(), requests), {});
        folder.train(1, {});
        ui::openSweepDialog(&m_driver.window, workspace, path);
        shootDialog("slurm-jobs");
    }

    void shootDialog(const QString& name) {
        m_driver.settle();
        save(m_driver.get<QDialog>(), name);
    }

    void shoot(const QString& name, bool inManual = false) {
        for (const ui::Scheme scheme : {ui::Scheme::Dark, ui::Scheme::Light}) {
            if (!m_all && (!inManual || scheme == ui::Scheme::Dark))
                continue;
            ui::applyScheme(scheme);
            m_driver.settle();
            save(m_driver.window, name + (scheme == ui::Scheme::Dark ? "-dark" : ""), inManual);
        }
    }

    void save(QWidget& widget, const QString& name, bool inManual = false) const {
        if ((m_all || inManual) && !widget.grab().save(m_folder.filePath(name + ".png")))
            throw Error("Cannot write in " + m_folder.path());
    }

    QDir m_folder;
    bool m_all;
    bool m_own = false;
    test::WindowDriver m_driver;
};

} // namespace

int main(int argc, char** argv) {
    const test::WindowProgram program(argc, argv);
    QStringList arguments = QApplication::arguments();
    const bool all = arguments.removeOne("--all");
    QDir().mkpath(arguments.value(1));
    Tour(arguments.value(1), all, arguments.value(2)).run();
}
