#include "jobs/slurm.h"
#include "support/fixtures.h"

#include <QProcess>

using namespace rl;

/// Sweeps side by side and as jobs. tests/slurm/one_node.py does the latter on a real Slurm.
class SweepsTest : public QObject {
    Q_OBJECT

    JobFolder write(const QString& name, const std::vector<RunRequest>& requests,
                    const slurm::Options& options = {}) const {
        const Project project = m_scratch.project();
        return slurm::writeSweep(m_scratch.path(name), project, m_dataset, planRuns(project, m_dataset, requests),
                                 options);
    }

    void verifySame(RunId a, RunId b) const {
        const Project project = m_scratch.project();
        const auto curves = [&](RunId id) {
            std::vector<std::tuple<QString, qint64, double>> values;
            for (const Point& point : loadPoints(project, id))
                values.emplace_back(point.series, point.step, point.value);
            return values;
        };
        QCOMPARE(loadRun(project, a).status, RunStatus::Finished);
        QCOMPARE(loadRun(project, a).settings, loadRun(project, b).settings);
        QCOMPARE(loadRun(project, a).result, loadRun(project, b).result);
        QVERIFY(curves(a) == curves(b));
        QVERIFY(std::ranges::equal(loadFrames(project, a), loadFrames(project, b), {}, &Frame::data, &Frame::data));
        for (const RunFile file : {RunFile::Model, RunFile::Predictions, RunFile::Checkpoint})
            QVERIFY(loadRunFile(project, a, file) == loadRunFile(project, b, file));
    }

    test::Scratch m_scratch;
    Dataset m_dataset = m_scratch.add(test::sampleWithSplit(1500));

private Q_SLOTS:
    void runsShareTheCoresWithoutExceedingThem() {
        const Project project = m_scratch.project();
        QProcess sweep;
        sweep.start("env", {"OMP_NUM_THREADS=2", REVIEWLENS_CLI, "sweep", project.path(), "--model=gru", "--seeds=3",
                            "--threads=1", "--set=epochs=12", "--set=patience=0"});
        std::ptrdiff_t most = 0;
        while (!sweep.waitForFinished(10))
            most = std::max(most, std::ranges::count(listRuns(project), RunStatus::Running, &Run::status));
        QCOMPARE(sweep.exitCode(), 0);
        QCOMPARE(most, 2);
        const Run second = listRuns(project).at(1);
        RunRequest alone = requestOf(second);
        alone.threads = 1;
        verifySame(second.id, trainNewRun(project, m_dataset, alone).id);
    }

    void aStoppedJobResumesAndMergesOnceAsTheSameRun() {
        const Project project = m_scratch.project();
        const QString vectors = m_scratch.write("vectors.txt", "good 1 0 1\nrude -1 1 0\nthe 0 0 1\n");
        const Run shared = m_scratch.train(m_dataset, "gru", {{"embedding", "3"}});
        const Run first =
            m_scratch.train(m_dataset, "bigru-attention", {{"vectors", vectors}, {"epochs", "60"}, {"patience", "0"}});
        const Run second = m_scratch.train(m_dataset, "gru", {{"embedding", "3"}, {"start_from", toQt(shared.id)}});
        std::vector requests{requestOf(first), requestOf(second)};
        for (RunRequest& request : requests)
            request.threads = first.progress.threads;
        const JobFolder folder = write("sweep", requests);
        QFile::remove(vectors);

        QProcess job;
        job.start(REVIEWLENS_CLI, {"slurm-job", folder.path(), "1"});
        while (folder.report(1).status != RunStatus::Running && !job.waitForFinished(1)) {
        }
        job.waitForFinished(static_cast<int>(300 * first.progress.seconds));
        job.terminate();
        QVERIFY(job.waitForFinished());
        QCOMPARE(folder.report(1).status, RunStatus::Stopped);
        QCOMPARE(folder.mergeInto(project), 0);

        folder.train(2, {});
        QCOMPARE(folder.mergeInto(project), 1);
        for (int again = 0; again < 2; ++again) {
            folder.train(1, {});
            QCOMPARE(folder.mergeInto(project), 1 - again);
        }
        verifySame(folder.mergedAs(project, 1).value(), first.id);
        verifySame(folder.mergedAs(project, 2).value(), second.id);
        deleteRun(project, folder.mergedAs(project, 1).value());
        QCOMPARE(folder.mergeInto(project), 0);
    }

    void aFolderHoldsOnlyItsDatasetAndFitsOnlyItsProject() {
        m_scratch.import("private.csv", "text,rating\nxylophone,5\n");
        const JobFolder folder = write("small", {{"tfidf-linear"}});
        QVERIFY(m_scratch.read("small/data.rlens").contains("pizza"));
        QVERIFY(!m_scratch.read("small/data.rlens").contains("xylophone"));
        const test::Scratch other;
        other.add(test::sampleWithSplit(50));
        VERIFY_ERROR("another project", folder.mergeInto(other.project()));
        VERIFY_ERROR("exists already", write("small", {{"tfidf-linear"}}));
        VERIFY_ERROR("no sweep", JobFolder(m_scratch.path(".")).jobs());
        m_scratch.write("small/jobs/1.log", "slurmstepd: error: *** JOB 3 ON node CANCELLED AT noon ***\n");
        QCOMPARE(folder.report(1).status, RunStatus::Stopped);
        m_scratch.write("small/jobs/1.log", "reviewlens-cli: not found\n");
        QCOMPARE(folder.report(1).status, RunStatus::Failed);
        folder.train(1, {});
        m_scratch.write("small/jobs/1.run", m_scratch.read("small/jobs/1.run").chopped(9));
        VERIFY_ERROR("damaged", folder.mergeInto(m_scratch.project()));
    }

    void theScriptRunsAnywhereAndTakesNamesAsText() {
        const QString program = m_scratch.path("it's $(false) `here`");
        QVERIFY(QFile::link(REVIEWLENS_CLI, program));
        VERIFY_ERROR("no option for sbatch", write("bad", {{"tfidf-linear"}}, {program, {"time=1\nfalse"}}));
        QVERIFY(!QFileInfo::exists(m_scratch.path("bad")));
        write("here", {{"tfidf-linear"}, {"gru", {{"device", "cuda"}}}}, {program, {"--mem-per-cpu=2G"}});
        QVERIFY(QDir().rename(m_scratch.path("here"), m_scratch.path("there")));
        const QByteArray script = m_scratch.read("there/" + JobFolder::kScript);
        QVERIFY(script.contains("--array=1-2\n") && script.contains("--gres=gpu:1\n") && !script.contains("--mem="));
        QProcess shell;
        shell.setWorkingDirectory(m_scratch.path("there"));
        shell.start("env", {"SLURM_ARRAY_TASK_ID=1", "sh", JobFolder::kScript});
        QVERIFY(shell.waitForFinished() && shell.exitCode() == 0);
        QCOMPARE(JobFolder(m_scratch.path("there")).mergeInto(m_scratch.project()), 1);
    }
};

REGISTER_SUITE(SweepsTest)
#include "sweeps_test.moc"
