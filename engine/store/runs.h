#pragma once

#include "core/ids.h"
#include "core/settings.h"
#include "store/project.h"

#include <optional>
#include <span>

namespace rl {

enum class RunStatus { Queued, Running, Finished, Stopped, Failed, Interrupted };
QString keyOf(RunStatus status);
QString labelOf(RunStatus status);
/// Failed for an unknown key.
RunStatus statusOf(const QString& key);

/// How far training has come. A checkpoint holds a copy, from which a resumed run counts on.
struct RunProgress {
    QString stage; ///< what happens outside training steps, such as "Reading word vectors"
    qint64 step = 0;
    qint64 stepsPerEpoch = 0;
    qint64 lastStep = 0;     ///< where the last epoch ends
    qint64 expectedStep = 0; ///< where it ends if validation improves no more
    qint64 bestStep = 0;
    double bestScore = 0;
    int checksSinceBest = 0;
    double seconds = 0;        ///< all of training, validation included
    double secondsInSteps = 0; ///< batching, steps and logging
    qint64 tokens = 0;
    qint64 parameters = 0;
    int threads = 0; ///< 0 until it starts, unless a number was asked for

    double epochs() const { return stepsPerEpoch ? static_cast<double>(step) / static_cast<double>(stepsPerEpoch) : 0; }
    double tokensPerSecond() const { return secondsInSteps > 0 ? static_cast<double>(tokens) / secondsInSteps : 0; }
    double secondsUntil(qint64 target) const;

    QJsonObject toJson() const;
    static RunProgress fromJson(const QJsonObject& json);
    bool operator==(const RunProgress&) const = default;
};

struct Run {
    RunId id{};
    DatasetId dataset{};
    QString splitMethod;
    int splitSeed = 0;
    QString name;
    QString note;
    QString model;
    int seed = 0;
    Settings settings;
    RunStatus status = RunStatus::Queued;
    qint64 position = 0; ///< in the queue
    QString error;
    RunProgress progress;
    /// Scores and facts about the data, once finished.
    QJsonObject result;

    bool isResumable() const { return status != RunStatus::Running && status != RunStatus::Finished; }
    bool operator==(const Run&) const = default;
};

/// One value of a named curve. NaN marks a gap.
struct Point {
    QString series;
    qint64 step = 0;
    double seconds = 0;
    double value = 0;
};

/// What the model made of a few watched rows at one step.
struct Frame {
    qint64 step = 0;
    QJsonObject data;
};

/// A curve's name is one of these, and then what it shows: "train/loss", "valid/accuracy".
namespace series {
inline const QString kTrain = "train/", kValid = "valid/";
} // namespace series

/// The safetensors files of a run.
enum class RunFile { Model, Checkpoint, Predictions };

/// What one transaction adds to a run.
struct RunUpdate {
    RunProgress progress;
    std::vector<Point> points;
    std::vector<Frame> frames;
    /// Each in pieces, so that a large one need not be joined in memory. One without bytes is removed.
    std::map<RunFile, QByteArrayList> files;
    std::optional<RunStatus> status;
    std::optional<QJsonObject> result;
};

/// In order of creation. A run that is marked as running but whose lock is free is reported as interrupted.
std::vector<Run> listRuns(const Project& project);
Run loadRun(const Project& project, RunId id);
/// Appends runs to the queue, all or none, and returns them with their ids.
std::vector<Run> addRuns(const Project& project, std::vector<Run> runs);
/// Adds a run that was trained elsewhere, whole, unless one of this `origin` was added before.
std::optional<RunId> adoptRun(const Project& project, Run run, const RunUpdate& update, const std::string& origin);
void describeRun(const Project& project, RunId id, const QString& name, const QString& note);
/// Refuses while the run is training.
void deleteRun(const Project& project, RunId id);

/// Sets the status, and withdraws any request to stop.
void setRunStatus(const Project& project, RunId id, RunStatus status, const QString& error = {});
/// Gives these runs their places in the queue in this order.
void reorderRuns(const Project& project, std::span<const RunId> order);
/// A queued run stops at once; a running one when its trainer next looks.
void requestStop(const Project& project, RunId id);
bool stopRequested(const Project& project, RunId id);

/// Holds a run back, so that people can follow it. It changes nothing in what is learned.
struct Pace {
    /// The least that a step takes.
    double stepSeconds = 0;
    /// It waits once it has taken this many steps.
    std::optional<qint64> pauseAt;

    bool operator==(const Pace&) const = default;
};

void setPace(const Project& project, RunId id, const Pace& pace);
Pace loadPace(const Project& project, RunId id);

void updateRun(const Project& project, RunId id, const RunUpdate& update);
/// Forgets what was logged after `step`, because a resumed run will log it again.
void rewindRun(const Project& project, RunId id, qint64 step);

/// In order of step; of every series unless one is named.
std::vector<Point> loadPoints(const Project& project, RunId id, qint64 afterStep = -1, const QString& series = {});
std::vector<Frame> loadFrames(const Project& project, RunId id, qint64 afterStep = -1);
/// Empty if the run has no such file.
QByteArray loadRunFile(const Project& project, RunId id, RunFile file);
bool hasRunFile(const Project& project, RunId id, RunFile file);

} // namespace rl
