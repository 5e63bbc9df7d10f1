#include "jobs/job_folder.h"
#include "support/window_driver.h"

#include <QFileDialog>
#include <QLineEdit>
#include <QScopeGuard>

using namespace rl;
using namespace rl::ui;
using test::WindowDriver;

/// The window beside other windows, terminals and a cluster.
class SharingTest : public QObject {
    Q_OBJECT

    static RunRequest endless() { return {"gru", {{"epochs", "10000"}, {"patience", "0"}}}; }

    static void waitForSteps(WindowDriver& driver, RunId id) {
        WindowDriver::waitUntil(
            [&] { return driver.workspace().run(id) && driver.workspace().run(id)->progress.step > 0; }, "steps");
    }

    static void press(const WindowDriver& driver, const QString& text) {
        for (QPushButton* button : driver.get<QDialog>().findChildren<QPushButton*>())
            if (button->text() == text)
                return button->click();
        QFAIL(qPrintable("no button " + text));
    }

private Q_SLOTS:
    void initTestCase() { applyScheme(Scheme::Light); }

    void twoWindowsAndATerminalShareAProject() {
        const test::Scratch scratch;
        const Dataset dataset = importSample(scratch.projectPath(), 600);
        const RunId waiting = queueRuns(scratch.project(), dataset, std::array{endless()}).front().id;
        WindowDriver first(scratch.projectPath()), second(scratch.projectPath());
        first.settle();
        QVERIFY2(!first.workspace().isTraining(), "opening starts no queued run");

        first.click("resume");
        waitForSteps(second, waiting);
        second.workspace().queue({{"tfidf-linear"}});
        second.settle();
        const test::CliResult refused = test::cli({"delete", scratch.projectPath(), "--run", toQt(waiting)});
        QVERIFY(refused.status == 1 && refused.errors.contains("Stop it first"));
        QCOMPARE(test::cli({"train", scratch.projectPath(), "--model", "popularity"}).status, 0);
        QCOMPARE(test::cli({"stop", scratch.projectPath(), "--run", toQt(waiting)}).status, 0);
        first.waitForTraining();
        for (WindowDriver* driver : {&first, &second}) {
            driver->workspace().refresh();
            QCOMPARE(std::ranges::count(driver->workspace().runs(), RunStatus::Finished, &Run::status), 2);
            QVERIFY(!driver->find<QLabel>("problem"));
        }
    }

    void closingAsksAboutARunThatTrains() {
        const test::Scratch scratch;
        importSample(scratch.projectPath(), 600);
        WindowDriver driver(scratch.projectPath());
        driver.workspace().queue({endless()});
        waitForSteps(driver, RunId{1});
        QVERIFY(!driver.window.close());
        press(driver, "Stop training and quit");
        driver.waitForTraining();
        QVERIFY(!driver.window.isVisible());
        QCOMPARE(loadRun(scratch.project(), RunId{1}).status, RunStatus::Stopped);
    }

    void aVanishedProjectIsNamed() {
        const test::Scratch scratch;
        importSample(scratch.projectPath(), 100);
        WindowDriver driver(scratch.projectPath());
        driver.settle();
        QVERIFY(QFile::remove(scratch.projectPath()));
        QVERIFY(driver.get<QLabel>("problem").text().contains("moved or deleted"));
    }

    void aSweepGoesToSlurmAndComesBack() {
        const test::Scratch scratch;
        importSample(scratch.projectPath(), 600);
        // Stand-ins for Slurm: the first job runs at once, and the second stays in the queue.
        for (const auto& [name, script] : {std::pair{"sbatch", "SLURM_ARRAY_TASK_ID=1 sh jobs.sbatch"},
                                           {"squeue", "test ! -e jobs/1.json || echo 2 PENDING"}})
            QFile::setPermissions(scratch.write(name, "#!/bin/sh\n" + QByteArray(script)),
                                  QFile::ReadOwner | QFile::ExeOwner);
        const QScopeGuard restore([path = qgetenv("PATH")] { qputenv("PATH", path); });
        qputenv("PATH", scratch.path("").toUtf8() + ':' + qgetenv("PATH"));

        WindowDriver driver(scratch.projectPath());
        driver.get<QLineEdit>("layers").setText("1,2");
        driver.click("moreSettings");
        driver.choose("Train on", "Slurm");
        driver.click("train");
        driver.get<QLineEdit>("Options for sbatch").setText("time=5");
        press(driver, "Choose a folder…");
        auto& chooser = driver.get<QFileDialog>();
        chooser.selectFile(scratch.path("sweep"));
        static_cast<QDialog&>(chooser).accept();
        auto& jobs = driver.get<QTableWidget>("Jobs");
        driver.click("merge");
        driver.settle();
        QVERIFY(scratch.read("sweep/" + JobFolder::kScript).contains("--time=5\n"));
        QCOMPARE(jobs.item(0, 4)->text(), "Merged as run 1");
        QCOMPARE(jobs.item(1, 4)->text(), "Queued");
        QCOMPARE(driver.workspace().runs().size(), 1U);
        QVERIFY(!driver.get<QPushButton>("merge").isEnabled());
    }
};

REGISTER_SUITE(SharingTest)
#include "sharing_test.moc"
