#include "store/runs.h"

#include "core/platform.h"
#include "store/assets.h"
#include "store/sql.h"

#include <cmath>

namespace rl {

namespace {

const QStringList kStatusKeys{"queued", "running", "finished", "stopped", "failed", "interrupted"};
const std::string kSelectRuns =
    "SELECT id, dataset, split_method, split_seed, name, note, model, seed, settings, status, "
    "position, error, progress, result FROM runs";

std::string nameOf(RunFile file) {
    return file == RunFile::Model ? "model" : file == RunFile::Checkpoint ? "checkpoint" : "predictions";
}

std::vector<Run> readRuns(sql::Query&& query) {
    std::vector<Run> runs;
    while (query.next()) {
        runs.push_back({RunId{query.integer(0)}, DatasetId{query.integer(1)}, query.text(2),
                        static_cast<int>(query.integer(3)), query.text(4), query.text(5), query.text(6),
                        static_cast<int>(query.integer(7)), Settings(query.json(8)), statusOf(query.text(9)),
                        query.integer(10), query.text(11), RunProgress::fromJson(query.json(12)), query.json(13)});
    }
    return runs;
}

std::vector<Run> withInterruptions(const Project& project, std::vector<Run> runs) {
    for (Run& run : runs) {
        if (run.status != RunStatus::Running || platform::FileLock::isHeld(project.lockPath("run", number(run.id))))
            continue;
        // It may have ended properly between the query and the look at its lock.
        for (const Run& fresh : readRuns(sql::Query(project, kSelectRuns + " WHERE id = ?", run.id)))
            run = fresh;
        if (run.status == RunStatus::Running)
            run.status = RunStatus::Interrupted;
    }
    return runs;
}

void insertRun(const Project& project, Run& run) {
    run.position = sql::integer(project, "SELECT max(position) FROM runs") + 1;
    sql::run(
        project,
        "INSERT INTO runs(dataset, split_method, split_seed, name, model, seed, settings, status, position, progress) "
        "VALUES(?, ?, ?, ?, ?, ?, ?, ?, ?, ?)",
        run.dataset, run.splitMethod, run.splitSeed, run.name, run.model, run.seed, run.settings.json(),
        keyOf(run.status), run.position, run.progress.toJson());
    run.id = RunId{project.database().getLastInsertRowid()};
}

void replaceFile(const Project& project, RunId id, RunFile file, const QByteArrayList& pieces) {
    sql::run(project, "DELETE FROM files WHERE run = ? AND name = ?", id, nameOf(file));
    const qsizetype size =
        std::transform_reduce(pieces.begin(), pieces.end(), qsizetype{0}, std::plus(), std::ranges::ssize);
    if (size == 0)
        return;
    sql::run(project, "INSERT INTO files VALUES(?, ?, zeroblob(?))", id, nameOf(file), size);
    sql::fillNewBlob(project, "files", "data", pieces);
}

void applyUpdate(const Project& project, RunId id, const RunUpdate& update) {
    sql::run(project, "UPDATE runs SET progress = ? WHERE id = ?", update.progress.toJson(), id);
    sql::Query insert(project, "INSERT OR REPLACE INTO points VALUES(?, ?, ?, ?, ?)");
    for (const Point& point : update.points)
        insert.with(id, point.step, point.series, point.seconds, point.value).write();
    for (const Frame& frame : update.frames)
        sql::run(project, "INSERT OR REPLACE INTO frames VALUES(?, ?, ?)", id, frame.step, frame.data);
    for (const auto& [file, pieces] : update.files)
        replaceFile(project, id, file, pieces);
    if (update.status)
        setRunStatus(project, id, *update.status);
    if (update.result)
        sql::run(project, "UPDATE runs SET result = ? WHERE id = ?", *update.result, id);
}

} // namespace

QString keyOf(RunStatus status) {
    return kStatusKeys[static_cast<int>(status)];
}

RunStatus statusOf(const QString& key) {
    return kStatusKeys.contains(key) ? static_cast<RunStatus>(kStatusKeys.indexOf(key)) : RunStatus::Failed;
}

QString labelOf(RunStatus status) {
    return QStringList{Tr::tr("Queued"),  Tr::tr("Running"), Tr::tr("Finished"),
                       Tr::tr("Stopped"), Tr::tr("Failed"),  Tr::tr("Interrupted")}[static_cast<int>(status)];
}

double RunProgress::secondsUntil(qint64 target) const {
    return seconds * static_cast<double>(std::max<qint64>(0, target - step)) / static_cast<double>(step);
}

QJsonObject RunProgress::toJson() const {
    return {{"stage", stage},
            {"step", step},
            {"steps_per_epoch", stepsPerEpoch},
            {"last_step", lastStep},
            {"expected_step", expectedStep},
            {"best_step", bestStep},
            {"best_score", bestScore},
            {"checks_since_best", checksSinceBest},
            {"seconds", seconds},
            {"seconds_in_steps", secondsInSteps},
            {"tokens", tokens},
            {"parameters", parameters},
            {"threads", threads}};
}

RunProgress RunProgress::fromJson(const QJsonObject& json) {
    return {json["stage"].toString(),
            json["step"].toInteger(),
            json["steps_per_epoch"].toInteger(),
            json["last_step"].toInteger(),
            json["expected_step"].toInteger(),
            json["best_step"].toInteger(),
            json["best_score"].toDouble(),
            json["checks_since_best"].toInt(),
            json["seconds"].toDouble(),
            json["seconds_in_steps"].toDouble(),
            json["tokens"].toInteger(),
            json["parameters"].toInteger(),
            json["threads"].toInt()};
}

std::vector<Run> listRuns(const Project& project) {
    return withInterruptions(project, readRuns(sql::Query(project, kSelectRuns + " ORDER BY id")));
}

Run loadRun(const Project& project, RunId id) {
    const std::vector<Run> runs =
        withInterruptions(project, readRuns(sql::Query(project, kSelectRuns + " WHERE id = ?", id)));
    if (runs.empty())
        throw Error(Tr::tr("The project has no run %1. The runs command lists those that it has."), id);
    return runs.front();
}

std::vector<Run> addRuns(const Project& project, std::vector<Run> runs) {
    sql::Writing writing(project);
    for (Run& run : runs)
        insertRun(project, run);
    writing.commit();
    return runs;
}

std::optional<RunId> adoptRun(const Project& project, Run run, const RunUpdate& update, const std::string& origin) {
    sql::Writing writing(project);
    if (hasAsset(project, run.dataset, Asset::Origin, origin))
        return {};
    insertRun(project, run);
    applyUpdate(project, run.id, update);
    putAsset(project, run.dataset, Asset::Origin, origin, QByteArray::number(number(run.id)));
    writing.commit();
    return run.id;
}

void describeRun(const Project& project, RunId id, const QString& name, const QString& note) {
    sql::run(project, "UPDATE runs SET name = ?, note = ? WHERE id = ?", name, note, id);
}

void deleteRun(const Project& project, RunId id) {
    const platform::FileLock lock(project.lockPath("run", number(loadRun(project, id).id)));
    if (!lock.acquired())
        throw Error(Tr::tr("Run %1 is training. Stop it first."), id);
    sql::run(project, "DELETE FROM runs WHERE id = ?", id);
    sql::run(project, "DELETE FROM datasets WHERE published = 2 AND id NOT IN (SELECT dataset FROM runs)");
    sql::releaseFreeSpace(project);
}

void setRunStatus(const Project& project, RunId id, RunStatus status, const QString& error) {
    if (status != RunStatus::Running)
        sql::run(project, "DELETE FROM paces WHERE run = ?", id);
    sql::run(project, "UPDATE runs SET status = ?, error = ?, stop_requested = 0 WHERE id = ?", keyOf(status), error,
             id);
}

void reorderRuns(const Project& project, std::span<const RunId> order) {
    sql::Writing writing(project);
    qint64 position = sql::integer(project, "SELECT max(position) FROM runs");
    for (const RunId id : order)
        sql::run(project, "UPDATE runs SET position = ? WHERE id = ?", ++position, id);
    writing.commit();
}

void requestStop(const Project& project, RunId id) {
    sql::run(project,
             "UPDATE runs SET stop_requested = status = 'running', status = iif(status = 'queued', 'stopped', status) "
             "WHERE id = ?",
             id);
}

bool stopRequested(const Project& project, RunId id) {
    return sql::integer(project, "SELECT stop_requested FROM runs WHERE id = ?", id) != 0;
}

void setPace(const Project& project, RunId id, const Pace& pace) {
    sql::run(project, "INSERT OR REPLACE INTO paces VALUES(?, ?, ?)", id, pace.stepSeconds,
             std::optional<double>(pace.pauseAt));
}

Pace loadPace(const Project& project, RunId id) {
    sql::Query query(project, "SELECT step_seconds, pause_at FROM paces WHERE run = ?", id);
    return query.next() ? Pace{query.real(0).value_or(0), query.real(1)} : Pace();
}

void updateRun(const Project& project, RunId id, const RunUpdate& update) {
    sql::Writing writing(project);
    applyUpdate(project, id, update);
    writing.commit();
    if (update.status == RunStatus::Finished)
        sql::releaseFreeSpace(project);
}

void rewindRun(const Project& project, RunId id, qint64 step) {
    sql::Writing writing(project);
    sql::run(project, "DELETE FROM points WHERE run = ? AND step > ?", id, step);
    sql::run(project, "DELETE FROM frames WHERE run = ? AND step > ?", id, step);
    writing.commit();
}

std::vector<Point> loadPoints(const Project& project, RunId id, qint64 afterStep, const QString& series) {
    std::vector<Point> points;
    sql::Query query(project,
                     "SELECT series, step, seconds, value FROM points WHERE run = ? AND step > ? AND ? IN (series, '') "
                     "ORDER BY step",
                     id, afterStep, series);
    while (query.next())
        points.push_back({query.text(0), query.integer(1), query.real(2).value_or(0), query.real(3).value_or(NAN)});
    return points;
}

std::vector<Frame> loadFrames(const Project& project, RunId id, qint64 afterStep) {
    std::vector<Frame> frames;
    sql::Query query(project, "SELECT step, data FROM frames WHERE run = ? AND step > ? ORDER BY step", id, afterStep);
    while (query.next())
        frames.push_back({query.integer(0), query.json(1)});
    return frames;
}

QByteArray loadRunFile(const Project& project, RunId id, RunFile file) {
    sql::Query query(project, "SELECT data FROM files WHERE run = ? AND name = ?", id, nameOf(file));
    return query.next() ? query.bytes(0) : QByteArray();
}

bool hasRunFile(const Project& project, RunId id, RunFile file) {
    return sql::integer(project, "SELECT count(*) FROM files WHERE run = ? AND name = ?", id, nameOf(file)) != 0;
}

} // namespace rl
