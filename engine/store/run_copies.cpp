#include "store/run_copies.h"

#include "core/files.h"
#include "core/tensor_file.h"
#include "store/datasets.h"
#include "store/review_rows.h"

#include <QCborArray>
#include <QCborMap>
#include <QTemporaryDir>

namespace rl {

namespace {
constexpr std::array kRunFiles{RunFile::Model, RunFile::Checkpoint, RunFile::Predictions};
} // namespace

RunId copyRun(const Project& from, RunId id, const Project& to) {
    Run run = loadRun(from, id);
    const QByteArray model = loadRunFile(from, id, RunFile::Model);
    if (run.status != RunStatus::Finished || model.isEmpty() || !run.settings.has("classes"))
        throw Error(Tr::tr("Only a finished run that classifies reviews can be copied, and run %1 is none."), id);
    Dataset origin = loadDataset(from, run.dataset);
    origin.receipt = {};
    origin.source.clear();
    run.result.remove("cluster");
    sql::Writing writing(to);
    sql::run(to, "INSERT INTO datasets(name, published, details) VALUES(?, 2, ?)", origin.name, origin.details());
    sql::run(to,
             "INSERT INTO runs(dataset, split_method, split_seed, name, note, model, seed, settings, status, position, "
             "progress, result) VALUES(last_insert_rowid(), ?, ?, ?, ?, ?, ?, ?, ?, 0, ?, ?)",
             run.splitMethod, run.splitSeed, run.name, run.note, run.model, run.seed, run.settings.json(),
             keyOf(run.status), run.progress.toJson(), run.result);
    const RunId copy{to.database().getLastInsertRowid()};
    sql::run(to, "INSERT INTO files VALUES(?, 'model', ?)", copy, model);
    writing.commit();
    return copy;
}

void saveExcerpt(const Project& project, DatasetId dataset, std::span<const RunId> runs, const QString& path) {
    const QTemporaryDir folder;
    project.saveCopy(folder.filePath("whole.rlens"));
    const Project copy = Project::open(folder.filePath("whole.rlens"));
    for (const Run& run : listRuns(copy))
        if (std::ranges::count(runs, run.id) == 0)
            deleteRun(copy, run.id);
    while (const qint64 other = sql::integer(copy, "SELECT id FROM datasets WHERE id != ?", dataset))
        eraseDataset(copy, DatasetId{other});
    // Copying again leaves no trace of what was deleted. The target may be on a file system without SQLite's locks.
    copy.saveCopy(folder.filePath("excerpt.rlens"));
    copyFile(folder.filePath("excerpt.rlens"), path);
}

QByteArray packRun(const Project& project, RunId id) {
    const Run run = loadRun(project, id);
    QCborArray points, frames, files;
    for (const auto& [name, step, seconds, value] : loadPoints(project, id))
        points.append(QCborArray{name, step, seconds, value});
    for (const auto& [step, data] : loadFrames(project, id))
        frames.append(QCborArray{step, QCborMap::fromJsonObject(data)});
    for (const RunFile file : kRunFiles)
        files.append(loadRunFile(project, id, file));
    return QCborValue(QCborArray{run.status == RunStatus::Finished, QCborMap::fromJsonObject(run.progress.toJson()),
                                 QCborMap::fromJsonObject(run.result), points, frames, files})
        .toCbor();
}

RunUpdate unpackRun(const QByteArray& bytes) {
    QCborParserError problem;
    const QCborValue packed = QCborValue::fromCbor(bytes, &problem);
    requireIntact(problem.error == QCborError::NoError && packed[5].isArray());
    RunUpdate update{.progress = RunProgress::fromJson(packed[1].toMap().toJsonObject()),
                     .status = packed[0].toBool() ? RunStatus::Finished : RunStatus::Stopped,
                     .result = packed[2].toMap().toJsonObject()};
    for (const QCborValue point : packed[3].toArray())
        update.points.push_back({point[0].toString(), point[1].toInteger(), point[2].toDouble(), point[3].toDouble()});
    for (const QCborValue frame : packed[4].toArray())
        update.frames.push_back({frame[0].toInteger(), frame[1].toMap().toJsonObject()});
    for (int index = 0; const RunFile file : kRunFiles)
        update.files[file] = {packed[5][index++].toByteArray()};
    return update;
}

} // namespace rl
