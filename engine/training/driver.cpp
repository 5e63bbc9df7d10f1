#include "training/driver.h"

#include "core/format.h"
#include "core/platform.h"
#include "nn/hardware.h"
#include "store/datasets.h"
#include "training/machine.h"
#include "training/protocol.h"

#include <QScopeGuard>

#include <bit>
#include <chrono>
#include <thread>

namespace rl {

namespace {

using Clock = std::chrono::steady_clock;

constexpr double kLogSeconds = 0.05;
/// A crash costs about this much, or twenty times what a checkpoint takes to write if that is longer.
constexpr double kCheckpointSeconds = 3;

double secondsSince(Clock::time_point start) {
    return std::chrono::duration<double>(Clock::now() - start).count();
}

class Driver {
public:
    Driver(const Project& project, Run run, const Progress& progress)
        : m_project(project), m_run(std::move(run)), m_spec(findModel(m_run.model)), m_progress(progress),
          m_preparing{[this](const QString& stage, double fraction) { showStage(stage, fraction); }, progress.stop} {}

    void train() {
        requireSoundSettings(m_spec, m_run.settings);
        requireFittingMachine(m_run, loadDataset(m_project, m_run.dataset));
        m_state.threads = m_run.progress.threads;
        std::optional<TensorFile> checkpoint, startingModel;
        if (const QByteArray bytes = loadRunFile(m_project, m_run.id, RunFile::Checkpoint); !bytes.isEmpty())
            m_state = RunProgress::fromJson(checkpoint.emplace(bytes).note("progress").toObject());
        else if (const RunId start{m_run.settings.integer("start_from")}; start != RunId{})
            startingModel.emplace(startingWeights(start));
        requireIntact(m_state.step >= 0 && m_state.threads >= 0 && m_state.threads <= kMostThreads);
        rewindRun(m_project, m_run.id, m_state.step);
        m_state.threads = nn::useThreads(m_state.threads);
        nn::useDevice(m_run.settings.text("device"));
        const QScopeGuard backOnTheProcessor([] { nn::useDevice("cpu"); });

        m_protocol = Protocol::of(m_project, m_run, m_preparing);
        platform::releaseFreedMemory();
        m_preparing.report(Tr::tr("Setting up the model"));
        std::unique_ptr<Learner> learner =
            m_protocol->makeLearner(m_spec,
                                    {m_run.settings, m_run.seed, checkpoint ? &*checkpoint : nullptr,
                                     startingModel ? &*startingModel : nullptr},
                                    m_preparing);
        checkpoint.reset();
        platform::releaseFreedMemory();

        m_state.stepsPerEpoch = learner->stepsPerEpoch();
        m_state.lastStep = m_state.stepsPerEpoch * std::max(1, m_run.settings.integer("epochs"));
        if (!learn(*learner))
            return;
        learner.reset();
        platform::releaseFreedMemory();
        finish();
    }

private:
    QByteArray startingWeights(RunId start) const {
        QByteArray bytes = loadRunFile(m_project, start, RunFile::Model);
        if (bytes.isEmpty())
            throw Error(Tr::tr("Run %1, which this one starts from, has no model any more. Start a new run."), start);
        return bytes;
    }

    bool isCheck(qint64 step) const {
        return !m_run.settings.has("epochs") || isValidatedAfter(step, m_state.stepsPerEpoch);
    }

    int patience() const { return m_run.settings.integer("patience"); }
    bool isDone() const {
        return m_state.step >= m_state.lastStep || (patience() > 0 && m_state.checksSinceBest >= patience());
    }

    /// False if it was stopped first.
    bool learn(Learner& learner) {
        const nn::Precision precision(m_run.settings.text("precision"));
        m_started = m_lastCheckpoint = Clock::now();
        m_earlierSeconds = m_state.seconds;
        m_pace = loadPace(m_project, m_run.id);
        expectEnd();
        while (!isDone()) {
            const StepReport report = takeStep(learner);
            // Most of the learning happens before the first validation point, so early steps get frames too.
            const bool early =
                std::has_single_bit(static_cast<quint64>(m_state.step)) && m_state.step < m_state.stepsPerEpoch;
            if (isCheck(m_state.step))
                exchange(); // or the latest points would wait for the validation
            if (isCheck(m_state.step) || early || m_pace != Pace())
                m_update.frames.push_back(m_protocol->record(learner.predictor(), m_state.step));
            if (isCheck(m_state.step))
                validate(learner.predictor(), report);
            m_state.seconds = m_earlierSeconds + secondsSince(m_started);
            keepPace();
            if (!isDone() && isAskedToStop()) {
                m_update.status = RunStatus::Stopped;
                writeCheckpoint(learner);
                return false;
            }
            if (secondsSince(m_lastCheckpoint) >= m_checkpointSeconds)
                writeCheckpoint(learner);
        }
        return true;
    }

    StepReport takeStep(Learner& learner) {
        const Clock::time_point started = Clock::now();
        StepReport report = learner.step(m_state.step++);
        m_state.tokens += report.tokens;
        m_state.stage = report.phase;
        m_state.parameters = learner.predictor().parameterCount();
        m_state.seconds = m_earlierSeconds + secondsSince(m_started);
        for (const auto& [name, value] : report.scalars) {
            if (!std::isfinite(value))
                throw Error(
                    Tr::tr("The loss stopped being a number at step %1. Train again with a lower learning_rate."),
                    m_state.step);
            log(series::kTrain + name, value);
        }
        if (secondsSince(m_lastWrite) >= kLogSeconds)
            exchange();
        m_state.secondsInSteps += secondsSince(started);
        return report;
    }

    /// Writes what has been logged, and reads what is asked of the run.
    void exchange() {
        write();
        m_stopRequested = stopRequested(m_project, m_run.id);
        m_pace = loadPace(m_project, m_run.id);
    }

    bool isAskedToStop() const { return m_stopRequested || m_progress.stop.stop_requested(); }

    /// Waiting does not count as training time.
    void keepPace() {
        const Clock::time_point started = Clock::now();
        const auto isHeld = [&] {
            return m_state.step >= m_pace.pauseAt.value_or(LLONG_MAX) || secondsSince(started) < m_pace.stepSeconds;
        };
        if (!isHeld())
            return;
        for (exchange(); isHeld() && !isAskedToStop(); m_pace = loadPace(m_project, m_run.id)) {
            std::this_thread::sleep_for(std::chrono::milliseconds(20));
            m_stopRequested = stopRequested(m_project, m_run.id);
        }
        m_earlierSeconds -= secondsSince(started);
    }

    void validate(const Predictor& predictor, const StepReport& report) {
        auto [score, scalars] = m_protocol->validate(predictor);
        score += report.merit;
        for (const auto& [name, value] : scalars)
            log(series::kValid + name, value);
        m_state.checksSinceBest = report.mayStop ? m_state.checksSinceBest + 1 : 0;
        if (m_state.bestStep == 0 || score > m_state.bestScore) {
            m_state.bestStep = m_state.step;
            m_state.bestScore = score;
            m_state.checksSinceBest = 0;
            m_best.clear();
            m_best = predictor.save().bytes();
        }
        expectEnd();
    }

    void expectEnd() {
        const qint64 checksLeft = patience() - m_state.checksSinceBest;
        m_state.expectedStep =
            patience() ? std::min(m_state.lastStep, m_state.step + checksLeft * m_state.stepsPerEpoch /
                                                                       validationsPerEpoch(m_state.stepsPerEpoch))
                       : m_state.lastStep;
    }

    void finish() {
        m_state.stage = Tr::tr("Scoring the kept model");
        write();
        if (m_best.isEmpty())
            m_best = loadRunFile(m_project, m_run.id, RunFile::Model);
        // Scored from the stored bytes and on the processor, so that the figures are those of the model that predicts
        // later.
        nn::useDevice("cpu");
        const std::unique_ptr<Predictor> kept = m_spec.load(m_run.settings, TensorFile(m_best));
        const auto [predictions, result] = m_protocol->finish(*kept, {m_progress.listener});
        m_state.stage.clear();
        m_update.files = {
            {RunFile::Model, {m_best}}, {RunFile::Predictions, {toBytes(predictions)}}, {RunFile::Checkpoint, {}}};
        m_update.status = RunStatus::Finished;
        m_update.result = result;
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
        m_update.files[RunFile::Checkpoint] = state.pieces();
        if (!m_best.isEmpty())
            m_update.files[RunFile::Model] = {std::exchange(m_best, {})};
        write();
        m_checkpointSeconds = std::max(kCheckpointSeconds, 20 * secondsSince(started));
        m_lastCheckpoint = Clock::now();
    }

    void write() {
        m_update.progress = m_state;
        updateRun(m_project, m_run.id, std::exchange(m_update, {}));
        m_lastWrite = Clock::now();
        if (m_progress.listener && m_state.step > 0)
            m_progress.listener(fill(Tr::tr("Epoch %1 · %2 a second · %3 left or more"), decimal(m_state.epochs(), 1),
                                     compact(m_state.tokensPerSecond()),
                                     duration(m_state.secondsUntil(m_state.expectedStep))),
                                static_cast<double>(m_state.step) / static_cast<double>(m_state.expectedStep));
    }

    void showStage(const QString& stage, double fraction) {
        m_progress.report(stage, fraction);
        if (stopRequested(m_stageWriter, m_run.id))
            throw Cancelled();
        if (std::exchange(m_stage, stage) == stage)
            return;
        RunUpdate update{m_state};
        update.progress.stage = stage;
        updateRun(m_stageWriter, m_run.id, update);
    }

    const Project& m_project;
    /// Stages change while rows are being read, and a connection that reads cannot write once another process has.
    Project m_stageWriter = Project::open(m_project.path());
    Run m_run;
    const ModelSpec& m_spec;
    const Progress& m_progress;
    Progress m_preparing;
    QString m_stage;
    RunProgress m_state;
    RunUpdate m_update;
    /// The best model, if it is newer than the stored one.
    QByteArray m_best;
    std::unique_ptr<Protocol> m_protocol;
    bool m_stopRequested = false;
    Pace m_pace;
    /// Of training before m_started.
    double m_earlierSeconds = 0;
    Clock::time_point m_started, m_lastWrite, m_lastCheckpoint;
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
