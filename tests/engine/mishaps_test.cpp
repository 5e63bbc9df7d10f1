#include "core/random.h"
#include "support/fixtures.h"

#include <QDir>

#include <SQLiteCpp/Database.h>

using namespace rl;

class MishapsTest : public QObject {
    Q_OBJECT

    std::unique_ptr<test::Scratch> m_scratch;
    Dataset m_dataset;
    Run m_kept;

    void verifyNothingLost(const Project& project) const {
        QCOMPARE(project.database().execAndGet("PRAGMA integrity_check").getString(), "ok");
        QCOMPARE(loadReviews(project, m_dataset).size(), 600U);
        QCOMPARE(loadRun(project, m_kept.id), m_kept);
        QVERIFY(TrainedModel::load(project, m_kept.id));
    }

    RunId queueAgain(const Project& project) const {
        return queueRuns(project, m_dataset, std::array{requestOf(m_kept)}).front().id;
    }

private Q_SLOTS:
    void init() {
        m_scratch = std::make_unique<test::Scratch>();
        m_dataset = m_scratch->add(test::sampleWithSplit(600));
        m_kept = m_scratch->train(m_dataset, "gru", {{"hidden", "64"}});
    }

    void aFullDiskIsNamedAndTheRunResumesLater() {
        const Project project = m_scratch->project();
        const RunId id = queueAgain(project);
        project.database().exec("PRAGMA max_page_count = 1"); // as many as it has, for this connection
        VERIFY_ERROR("is full", trainRun(project, id));
        VERIFY_ERROR("is full", saveSubset(project, m_dataset, indices(600), "twin"));
        verifyNothingLost(m_scratch->project());
        QCOMPARE(listDatasets(project).size(), 1U);
        QCOMPARE(trainRun(m_scratch->project(), id).result, m_kept.result);
    }

    void aReadOnlyProjectIsNamed() {
        const Project project = m_scratch->project();
        project.database().exec("PRAGMA query_only = ON"); // permissions do not bind a test that runs as root
        VERIFY_ERROR("read-only", queueAgain(project));
        VERIFY_ERROR("read-only", deleteRun(project, m_kept.id));
        verifyNothingLost(project);
    }

    void aProjectMovedDuringTrainingIsWholeAtItsNewPlace() {
        const Project project = m_scratch->project();
        const RunId id = queueAgain(project);
        const auto move = [&](const QString&, double) {
            QDir().rename(project.path(), m_scratch->path("moved.rlens"));
        };
        VERIFY_ERROR("moved or deleted", trainRun(project, id, {move}));
        VERIFY_ERROR("moved or deleted", project.changeCounter());
        const Project moved = Project::open(m_scratch->path("moved.rlens"));
        verifyNothingLost(moved);
        QCOMPARE(loadRun(moved, id).status, RunStatus::Interrupted);
        QCOMPARE(trainRun(moved, id).result, m_kept.result);
    }

    void anotherProgramMayWriteAtAnyMoment() {
        const Project project = m_scratch->project(), other = m_scratch->project();
        int writes = 0;
        const auto write = [&](const QString&, double) { renameDataset(other, m_dataset.id, toQt(++writes)); };
        QCOMPARE(trainRun(project, queueAgain(project), {write}).result, m_kept.result);
        QVERIFY(writes > 2);
    }

    void aCopyMadeDuringTrainingResumesToTheSameEnd() {
        const Project project = m_scratch->project(), other = m_scratch->project();
        const RunId id = queueAgain(project);
        const QString path = m_scratch->path("copy.rlens");
        const auto copy = [&](const QString&, double) {
            if (loadRun(other, id).progress.step > 0 && !QFileInfo::exists(path))
                other.saveCopy(path);
        };
        trainRun(project, id, {copy});
        const Project copied = Project::open(path);
        verifyNothingLost(copied);
        QCOMPARE(loadRun(copied, id).status, RunStatus::Interrupted);
        QCOMPARE(trainRun(copied, id).result, m_kept.result);
        VERIFY_ERROR("Cannot write", project.saveCopy(m_scratch->path("nowhere/copy.rlens")));
    }

    void aLossThatIsNoNumberFailsTheRun() {
        const Project project = m_scratch->project();
        const Run spoilt = trainRun(project, queueAgain(project));
        TensorFile weights(loadRunFile(project, spoilt.id, RunFile::Model));
        weights.put<float>("head.bias", std::vector{NAN, NAN});
        updateRun(project, spoilt.id, {.progress = spoilt.progress, .files = {{RunFile::Model, weights.pieces()}}});
        RunRequest request = requestOf(spoilt);
        request.settings["start_from"] = toQt(spoilt.id);
        const RunId id = queueRuns(project, m_dataset, std::array{request}).front().id;
        VERIFY_ERROR("stopped being a number", trainRun(project, id));
        QCOMPARE(loadRun(project, id).status, RunStatus::Failed);
        QVERIFY(!hasRunFile(project, id, RunFile::Model));
        verifyNothingLost(project);
    }

    void aRunThatCannotFitIsRefused() {
        const SettingTexts huge{
            {"hidden", "1024"}, {"layers", "4"}, {"batch", "4096"}, {"padding", "repeat"}, {"max_tokens", "100000"}};
        VERIFY_ERROR("GB of memory", m_scratch->train(m_dataset, "bigru", huge));
        QCOMPARE(listRuns(m_scratch->project()).size(), 1U);
    }

    void aProjectCutOffWhileBeingCreatedCanBeUsed() {
        const QString path = m_scratch->path("new.rlens");
        SQLite::Database(path.toStdString(), SQLite::OPEN_READWRITE | SQLite::OPEN_CREATE)
            .exec("PRAGMA journal_mode = WAL");
        QCOMPARE(importSample(path, 50).rows, 50);
    }
};

REGISTER_SUITE(MishapsTest)
#include "mishaps_test.moc"
