#include "training/driver.h"

#include "core/format.h"
#include "core/platform.h"
#include "insight/replay.h"
#include "models/registry.h"

#include <bit>
#include <chrono>

namespace rl {

namespace {

using Clock = std::chrono::steady_clock;

constexpr double kLogSeconds = 0.1;
/// A crash costs about this much, or twenty times what a checkpoint takes to write if that is longer.
constexpr double kCheckpointSeconds = 3;

double secondsSince(Clock::time_point start) {
    return std::chrono::duration<double>(Clock::now() - start).count();
}

/// Validation points per epoch: four, fewer where that would leave only a few steps between them.
qint64 checksPerEpoch(qint64 stepsPerEpoch, bool hasEpochs) {
    return hasEpochs ? std::min(stepsPerEpoch, std::clamp<qint64>(stepsPerEpoch / 25, 2, 4)) : stepsPerEpoch;
}

class Driver {
public:
    Driver(const Project& project, Run run, const Progress& progress)
        : m_project(project), m_run(std::move(run)), m_spec(findModel(m_run.model)), m_progress(progress),
          m_preparing{[this](const QString& stage, double fraction) { showStage(stage, fraction); }, progress.stop} {}

    void train() {
        std::optional<TensorFile> checkpoint, startingModel;
        if (const QByteArray bytes = loadRunFile(m_project, m_run.id, RunFile::Checkpoint); !bytes.isEmpty())
            m_state = RunProgress::fromJson(checkpoint.emplace(bytes).note("progress").toObject());
        else if (const RunId start{m_run.settings.integer("start_from")}; start != RunId{})
            startingModel.emplace(startingWeights(start));
        rewindRun(m_project, m_run.id, m_state.step);
        m_state.threads = useComputeThreads(m_state.threads);

        SentimentTask task(m_project, m_run, m_preparing);
        const ReplayRecorder recorder(m_project, task);
        TrainingInput input = task.takeTrainingInput(m_run);
        input.checkpoint = checkpoint ? &*checkpoint : nullptr;
        input.startingModel = startingModel ? &*startingModel : nullptr;
        m_preparing.report(Tr::tr("Setting up the model"));
        const std::unique_ptr<Learner> learner = m_spec.makeLearner(input, m_preparing);
        checkpoint.reset();

        m_state.stepsPerEpoch = learner->stepsPerEpoch();
        m_state.lastStep = m_state.stepsPerEpoch * std::max(1, m_run.settings.integer("epochs"));
        m_checks = checksPerEpoch(m_state.stepsPerEpoch, m_run.settings.has("epochs"));
        if (learn(*learner, task, recorder))
            finish(task);
    }

private:
    QByteArray startingWeights(RunId start) const {
        QByteArray bytes = loadRunFile(m_project, start, RunFile::Model);
        if (bytes.isEmpty())
            throw Error(Tr::tr("Run %1, which this one starts from, has no model any more. Start a new run."), start);
        return bytes;
    }

    bool isCheck(qint64 step) const {
        return step * m_checks / m_state.stepsPerEpoch > (step - 1) * m_checks / m_state.stepsPerEpoch;
    }
    int patience() const { return m_run.settings.integer("patience"); }
    bool isDone() const {
        return m_state.step >= m_state.lastStep || (patience() > 0 && m_state.checksSinceBest >= patience());
    }

    /// False if it was stopped first.
    bool learn(Learner& learner, const SentimentTask& task, const ReplayRecorder& recorder) {
        const Clock::time_point started = Clock::now();
        const double earlier = m_state.seconds;
        m_lastCheckpoint = started;
        expectEnd();
        while (!isDone()) {
            const Clock::time_point stepStarted = Clock::now();
            const StepReport report = learner.step(m_state.step++);
            if (!std::isfinite(report.loss))
                throw Error(
                    Tr::tr("The loss stopped being a number at step %1. Train again with a lower learning_rate."),
                    m_state.step);
            m_state.tokens += report.tokens;
            m_state.parameters = learner.classifier().parameterCount();
            m_state.seconds = earlier + secondsSince(started);
            log(series::kTrainLoss, report.loss);
            log(series::kTrainAccuracy, report.accuracy);
            const bool logging = secondsSince(m_lastWrite) >= kLogSeconds;
            if (logging)
                write();
            m_state.secondsInSteps += secondsSince(stepStarted);

            // Most of the learning happens before the first validation point, so early steps get frames too.
            if (isCheck(m_state.step) ||
                (std::has_single_bit(static_cast<quint64>(m_state.step)) && m_state.step < m_state.stepsPerEpoch))
                m_update.frames.push_back(recorder.record(learner.classifier(), m_state.step));
            if (isCheck(m_state.step))
                validate(learner.classifier(), task);
            m_state.seconds = earlier + secondsSince(started);

            if (!isDone() && (m_progress.stop.stop_requested() || (logging && stopRequested(m_project, m_run.id)))) {
                m_update.status = RunStatus::Stopped;
                writeCheckpoint(learner);
                return false;
            }
            if (secondsSince(m_lastCheckpoint) >= m_checkpointSeconds)
                writeCheckpoint(learner);
        }
        return true;
    }

    void validate(const Classifier& classifier, const SentimentTask& task) {
        const ScoredRows scored = task.score(classifier, Part::Valid);
        const Confusion confusion = scored.confusion();
        const double loss = logLoss(scored.probabilities, scored.truth, task.classWeights());
        log(series::kValidLoss, loss);
        log(series::kValidAccuracy, confusion.accuracy());
        log(series::kValidMacroF1, confusion.macroF1());
        // Accuracy alone would settle for the commonest class. The loss alone turns up well before the answers get
        // worse, but a little of it steadies the choice on few rows.
        constexpr double kLossShare = 0.15;
        const double score = (confusion.accuracy() + confusion.macroF1()) / 2 - kLossShare * loss;
        ++m_state.checksSinceBest;
        if (m_state.bestStep == 0 || score > m_state.bestScore) {
            m_state.bestStep = m_state.step;
            m_state.bestScore = score;
            m_state.checksSinceBest = 0;
            m_best = classifier.save().bytes();
        }
        expectEnd();
    }

    void expectEnd() {
        const qint64 checksLeft = patience() - m_state.checksSinceBest;
        m_state.expectedStep =
            patience() ? std::min(m_state.lastStep, m_state.step + checksLeft * m_state.stepsPerEpoch / m_checks)
                       : m_state.lastStep;
    }

    void finish(const SentimentTask& task) {
        write();
        if (m_best.isEmpty())
            m_best = loadRunFile(m_project, m_run.id, RunFile::Model);
        // Scored from the stored bytes, so that the figures are those of the model that predicts later.
        const std::unique_ptr<Classifier> best = m_spec.load(m_run.settings, TensorFile(m_best));
        const Predictions predictions{{Part::Valid, task.score(*best, Part::Valid)},
                                      {Part::Test, task.score(*best, Part::Test)}};
        m_update.files = {
            {RunFile::Model, m_best}, {RunFile::Predictions, toBytes(predictions)}, {RunFile::Checkpoint, {}}};
        m_update.status = RunStatus::Finished;
        m_update.result = task.result(predictions);
        write();
    }

    void log(const QString& name, double value) {
        m_update.points.push_back({name, m_state.step, m_state.seconds, value});
    }

    /// The best model is written with the checkpoint and never apart, so that the two always agree.
    void writeCheckpoint(const Learner& learner) {
        const Clock::time_point started = Clock::now();
        TensorFile state = learner.saveState();
        state.setNote("progress", m_state.toJson());
        m_update.files[RunFile::Checkpoint] = state.bytes();
        if (!m_best.isEmpty())
            m_update.files[RunFile::Model] = std::exchange(m_best, {});
        write();
        m_checkpointSeconds = std::max(kCheckpointSeconds, 20 * secondsSince(started));
        m_lastCheckpoint = Clock::now();
    }

    void write() {
        m_update.progress = m_state;
        updateRun(m_project, m_run.id, std::exchange(m_update, {}));
        m_lastWrite = Clock::now();
        if (m_progress.listener && m_state.step > 0)
            m_progress.listener(fill(Tr::tr("Epoch %1 · %2 words/s · %3 left or more"), decimal(m_state.epochs(), 1),
                                     compact(m_state.tokensPerSecond()),
                                     duration(m_state.secondsUntil(m_state.expectedStep))),
                                static_cast<double>(m_state.step) / static_cast<double>(m_state.expectedStep));
    }

    void showStage(const QString& stage, double fraction) {
        m_progress.report(stage, fraction);
        if (stopRequested(m_project, m_run.id))
            throw Cancelled();
        if (std::exchange(m_stage, stage) == stage)
            return;
        RunUpdate update{m_state};
        update.progress.stage = stage;
        updateRun(m_project, m_run.id, update);
    }

    const Project& m_project;
    Run m_run;
    const ModelSpec& m_spec;
    const Progress& m_progress;
    Progress m_preparing;
    QString m_stage;
    RunProgress m_state;
    RunUpdate m_update;
    /// The best model, if it is newer than the stored one.
    QByteArray m_best;
    qint64 m_checks = 1;
    Clock::time_point m_lastWrite, m_lastCheckpoint;
    double m_checkpointSeconds = kCheckpointSeconds;
};

} // namespace

Run trainRun(const Project& project, RunId id, const Progress& progress) {
    loadRun(project, id); // a run that does not exist must not get a lock file
    const platform::FileLock lock(project.lockPath("run", number(id)));
    if (!lock.acquired())
        throw Error(Tr::tr("Run %1 is already training in another process."), id);
    const Run run = loadRun(project, id);
    if (run.status == RunStatus::Finished)
        return run;
    setRunStatus(project, id, RunStatus::Running);
    try {
        Driver(project, run, progress).train();
    } catch (const Cancelled&) {
        setRunStatus(project, id, RunStatus::Stopped);
    } catch (const std::exception& error) {
        setRunStatus(project, id, RunStatus::Failed, messageOf(error));
        throw;
    }
    return loadRun(project, id);
}

} // namespace rl
