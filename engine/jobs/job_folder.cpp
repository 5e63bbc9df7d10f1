#include "jobs/job_folder.h"

#include "core/files.h"
#include "store/assets.h"
#include "store/datasets.h"
#include "store/run_copies.h"
#include "training/driver.h"

#include <QDeadlineTimer>
#include <QJsonDocument>
#include <QScopeGuard>
#include <QTemporaryDir>
#include <QUuid>

namespace rl {

namespace {

const QString kManifest = "sweep.json", kData = "data.rlens";
/// A node that dies without warning costs a job this much. Shared disks should not be written much more often.
constexpr std::chrono::seconds kSaveEvery{60}, kReportEvery{3};

QJsonObject readJson(const QString& path) {
    return QJsonDocument::fromJson(readFile(path)).object();
}

/// The sweep's runs share one file of word vectors at most.
QString vectorsIn(const QDir& folder, const Run& run) {
    return folder.absoluteFilePath("vectors/" + QFileInfo(run.settings.text("vectors")).fileName());
}

} // namespace

JobFolder::JobFolder(const QString& path) : m_folder(path) {
    const QJsonObject manifest = m_folder.exists(kManifest) ? readJson(m_folder.filePath(kManifest)) : QJsonObject();
    m_id = QUuid::fromString(manifest["id"].toString()).toString(QUuid::WithoutBraces);
    for (const QJsonValue run : manifest["runs"].toArray())
        m_runs.push_back({.dataset = DatasetId{manifest["dataset"].toInteger()},
                          .splitMethod = run["split"].toString(),
                          .splitSeed = run["split_seed"].toInt(),
                          .name = run["name"].toString(),
                          .model = run["model"].toString(),
                          .seed = run["seed"].toInt(),
                          .settings = Settings(run["settings"].toObject()),
                          .status = RunStatus::Stopped,
                          .progress = {.threads = run["threads"].toInt()}});
    if (m_runs.empty())
        throw Error(Tr::tr("“%1” holds no sweep for Slurm. Give the folder that one was written to."), path);
}

JobFolder JobFolder::create(const QString& path, const Project& project, const Dataset& dataset, std::vector<Run> runs,
                            const std::function<QByteArray(const QString&)>& script) {
    QDir folder(QFileInfo(path).absoluteFilePath());
    if (QFileInfo::exists(folder.path()))
        throw Error(Tr::tr("“%1” exists already, and was not overwritten. Choose another name."), path);
    if (!folder.mkpath("jobs"))
        throw Error(Tr::tr("Cannot make the folder “%1”. Choose another place."), path);
    QScopeGuard undo([&folder] { folder.removeRecursively(); });
    std::vector<RunId> starts;
    QJsonArray described;
    for (const Run& run : runs) {
        ensureSplit(project, dataset, run.splitMethod, run.splitSeed);
        starts.push_back(RunId{run.settings.integer("start_from")});
        if (!run.settings.text("vectors").isEmpty() && folder.mkdir("vectors"))
            copyFile(run.settings.text("vectors"), vectorsIn(folder, run));
        described.append(QJsonObject{{"split", run.splitMethod},
                                     {"split_seed", run.splitSeed},
                                     {"name", run.name},
                                     {"model", run.model},
                                     {"seed", run.seed},
                                     {"settings", run.settings.json()},
                                     {"threads", run.progress.threads}});
    }
    saveExcerpt(project, dataset.id, starts, folder.filePath(kData));
    const QString id = QUuid::createUuid().toString(QUuid::WithoutBraces);
    writeFile(folder.filePath(kScript), script(id));
    putAsset(project, dataset.id, Asset::Origin, id.toStdString(), "sent");
    writeFile(folder.filePath(kManifest),
              QJsonDocument({{"id", id}, {"dataset", number(dataset.id)}, {"runs", described}}).toJson());
    undo.dismiss();
    return JobFolder(path);
}

QString JobFolder::fileOf(int job, const QString& ending) const {
    return m_folder.filePath("jobs/" + QString::number(job) + ending);
}

std::string JobFolder::originOf(int job) const {
    return m_id.toStdString() + '/' + std::to_string(job);
}

JobFolder::Report JobFolder::report(int job) const {
    if (QFileInfo::exists(fileOf(job, ".json"))) {
        const QJsonObject json = readJson(fileOf(job, ".json"));
        return {statusOf(json["status"].toString()), json["error"].toString(),
                RunProgress::fromJson(json["progress"].toObject())};
    }
    const QString log = fileOf(job, ".log");
    const QString lastWords =
        QFileInfo::exists(log) ? QString::fromUtf8(readFile(log)).trimmed().section('\n', -1) : QString();
    // Slurm writes such a line itself, for a job that it ends before the program has started.
    return lastWords.isEmpty() || lastWords.contains("CANCELLED AT") ? Report() : Report{RunStatus::Failed, lastWords};
}

Run JobFolder::train(int job, const Progress& progress) const {
    if (job < 1 || job > jobs())
        throw UsageError(Tr::tr("The sweep has jobs 1 to %1."), jobs());
    const QTemporaryDir scratch;
    copyFile(m_folder.filePath(kData), scratch.filePath(kData));
    const Project project = Project::open(scratch.filePath(kData));
    Run run = planned(job);
    if (!run.settings.text("vectors").isEmpty())
        run.settings.set("vectors", vectorsIn(m_folder, run));
    const RunId id = addRuns(project, {run}).front().id;
    if (QFileInfo::exists(fileOf(job, ".run")))
        updateRun(project, id, unpackRun(readFile(fileOf(job, ".run"))));

    QDeadlineTimer nextSave(kSaveEvery), nextReport;
    const auto publish = [&](bool withState) {
        run = loadRun(project, id);
        // The state comes first, so that a job that reports its end has its result in place.
        if (withState || run.status == RunStatus::Finished) {
            writeFile(fileOf(job, ".run"), packRun(project, id));
            nextSave.setRemainingTime(kSaveEvery);
        }
        const QJsonObject report{
            {"status", keyOf(run.status)}, {"error", run.error}, {"progress", run.progress.toJson()}};
        writeFile(fileOf(job, ".json"), QJsonDocument(report).toJson());
        nextReport.setRemainingTime(kReportEvery);
    };
    const auto publishNowAndThen = [&](const QString&, double) {
        if (nextReport.hasExpired())
            publish(nextSave.hasExpired());
    };
    try {
        trainRun(project, id, {publishNowAndThen, progress.stop});
    } catch (const std::exception&) {
        publish(true);
        throw;
    }
    publish(true);
    return run;
}

void JobFolder::requireOrigin(const Project& project) const {
    if (!hasAsset(project, planned(1).dataset, Asset::Origin, m_id.toStdString()))
        throw Error(Tr::tr("The sweep in “%1” was sent from another project, or its dataset has been deleted."),
                    path());
}

std::optional<RunId> JobFolder::mergedAs(const Project& project, int job) const {
    const QByteArray mark = loadAsset(project, planned(job).dataset, Asset::Origin, originOf(job));
    return mark.isEmpty() ? std::nullopt : std::optional(RunId{mark.toLongLong()});
}

int JobFolder::mergeInto(const Project& project, const Progress& progress) const {
    requireOrigin(project);
    int added = 0;
    for (int job = 1; job <= jobs(); ++job) {
        progress.report(Tr::tr("Merging runs"), static_cast<double>(job - 1) / jobs());
        if (mergedAs(project, job) || report(job).status != RunStatus::Finished)
            continue;
        // A folder that is still being copied back may have a report that is newer than its state.
        if (const RunUpdate update = unpackRun(readFile(fileOf(job, ".run"))); update.status == RunStatus::Finished)
            added += adoptRun(project, planned(job), update, originOf(job)).has_value();
    }
    return added;
}

} // namespace rl
