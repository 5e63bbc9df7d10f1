#include "core/random.h"
#include "data/sample.h"
#include "store/search.h"
#include "support/fixtures.h"
#include "support/table_writers.h"

#include <QProcess>
#include <QThread>

#include <SQLiteCpp/Database.h>

using namespace rl;

/// Kills the command line at seeded moments. REVIEWLENS_KILLS sets how often, over all four kinds of work.
class KillsTest : public QObject {
    Q_OBJECT

    static constexpr int kRows = 30000;
    /// A process that ends before its kill does not count, and is tried again.
    static constexpr int kTriesPerKill = 20;

    /// Kills the command up to `milliseconds` after `hasBegun`. False if it ended first.
    bool kill(const QStringList& command, const std::function<bool()>& hasBegun, double milliseconds,
              bool whileStopping = false) {
        QProcess process;
        process.start(REVIEWLENS_CLI, command);
        while (!hasBegun() && !process.waitForFinished(1)) {
        }
        if (whileStopping)
            process.terminate(); // it answers by writing a checkpoint
        QThread::usleep(static_cast<unsigned long>(1000 * milliseconds * m_random.uniform()));
        process.kill();
        process.waitForFinished();
        if (process.exitStatus() == QProcess::NormalExit && process.exitCode() != 0)
            throw std::runtime_error(process.readAllStandardError().toStdString());
        return process.exitStatus() == QProcess::CrashExit;
    }

    static void verifyWhole(const Project& project) {
        QCOMPARE(project.database().execAndGet("PRAGMA integrity_check").getString(), "ok");
        QCOMPARE(project.database().execAndGet("SELECT count(*) FROM pragma_foreign_key_check").getInt(), 0);
        for (const Dataset& dataset : listDatasets(project))
            QCOMPARE(std::ssize(loadReviews(project, dataset)), dataset.rows);
        for (const Run& run : listRuns(project))
            QVERIFY(run.status != RunStatus::Running && run.status != RunStatus::Failed);
    }

    void repeat(const std::function<bool()>& attempt) const {
        int kills = 0;
        for (int tries = 0; kills < m_kills && tries < kTriesPerKill * m_kills && !QTest::currentTestFailed(); ++tries)
            kills += attempt();
        QCOMPARE(kills, m_kills);
    }

    void killTraining(bool whileStopping, QStringList models) {
        const test::Scratch scratch;
        const Dataset dataset = scratch.add(test::sampleWithSplit(1500));
        const Project project = scratch.project();
        std::optional<Run> unbroken;
        RunId id{};
        const auto verifyEnd = [&] {
            QCOMPARE(trainRun(project, id).result, unbroken->result);
            QVERIFY(loadRunFile(project, id, RunFile::Model) == loadRunFile(project, unbroken->id, RunFile::Model));
            QCOMPARE(loadPoints(project, id).size(), loadPoints(project, unbroken->id).size());
            unbroken.reset();
        };
        int attempts = 0;
        repeat([&] {
            if (!unbroken) {
                std::ranges::rotate(models, models.begin() + 1);
                unbroken = scratch.train(dataset, models.last(), {{"epochs", "6"}, {"patience", "0"}});
                id = queueRuns(project, dataset, std::array{requestOf(*unbroken)}).front().id;
            }
            const RunProgress before = loadRun(project, id).progress;
            const auto isLearning = [&] {
                const RunProgress now = loadRun(project, id).progress;
                return now != before && now.step > 0 && now.stage != Tr::tr("Setting up the model");
            };
            const bool killed = kill({"resume", project.path(), "--run", toQt(id)}, isLearning,
                                     whileStopping ? 15 : 200, whileStopping);
            verifyWhole(scratch.project());
            if (++attempts % 5 == 0 || loadRun(project, id).status == RunStatus::Finished)
                verifyEnd();
            return killed;
        });
        if (unbroken)
            verifyEnd();
    }

    int m_kills = qEnvironmentVariable("REVIEWLENS_KILLS", "12").toInt() / 4;
    Random m_random{7};
    test::Scratch m_files;

private Q_SLOTS:
    void initTestCase() {
        test::Cells cells{{"text", "rating"}};
        for (const Review& review : makeSample(kRows).reviews)
            cells.push_back({review.text, std::to_string(review.rating.value())});
        m_files.write("reviews.csv", test::asDelimited(cells, ",", "\n", false));
    }

    void duringImport() {
        repeat([&] {
            const test::Scratch scratch;
            const auto exists = [&] { return QFileInfo::exists(scratch.projectPath()); };
            // Every other kill falls while the project is being created.
            const bool killed = kill({"import", scratch.projectPath(), m_files.path("reviews.csv")}, exists,
                                     m_random.chance(0.5) ? 10 : 200);
            scratch.import("more.csv", "text,rating\ngood,5\n");
            const Project project = scratch.project();
            verifyWhole(project);
            const int rows = project.database().execAndGet("SELECT count(*) FROM texts").getInt();
            QTest::qVerify(rows == (listDatasets(project).size() == 1 ? 1 : 1 + kRows), "all rows or none", "",
                           __FILE__, __LINE__);
            return killed;
        });
    }

    void duringDeletion() {
        const Dataset doomed = importFile(m_files.projectPath(), {{{m_files.path("reviews.csv")}}});
        finishSearchIndex(m_files.project(), doomed);
        const Dataset kept = m_files.add(test::sampleWithSplit(300));
        const Run run = m_files.train(kept, "tfidf-linear");
        repeat([&] {
            const test::Scratch scratch;
            m_files.project().saveCopy(scratch.projectPath());
            const auto isOpen = [&] { return QFileInfo::exists(scratch.projectPath() + "-wal"); };
            const bool killed = kill({"delete", scratch.projectPath(), "--dataset", doomed.name}, isOpen, 60);
            verifyWhole(scratch.project());
            QTest::qVerify(scratch.model(run) && scratch.reviews(kept) == m_files.reviews(kept), "the rest is kept", "",
                           __FILE__, __LINE__);
            return killed;
        });
    }

    void duringTraining() {
        killTraining(false, {"bigru-attention", "mt", "gru4rec", "huapa", "rns", "lstm", "tarmf", "prnn"});
    }

    void duringCheckpoints() {
        killTraining(true, {"prnn", "bilstm-attention", "tarmf", "rns", "bigru", "mt", "gru", "huapa", "gru4rec"});
    }
};

REGISTER_SUITE(KillsTest)
#include "kills_test.moc"
