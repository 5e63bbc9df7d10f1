#include "jobs/queue_worker.h"

#include "core/platform.h"
#include "jobs/run_queue.h"
#include "models/registry.h"
#include "nn/hardware.h"
#include "store/datasets.h"
#include "training/driver.h"
#include "training/machine.h"

#include <list>

namespace rl {

namespace {

constexpr int kPollMilliseconds = 50;

/// A run's share of the machine: of its cores or its memory, whichever is more. A GPU is not shared.
double shareOf(const Project& project, const Run& run) {
    if (run.settings.text("device") == "cuda" || !lookUpModel(run.model))
        return 1;
    const int threads = run.progress.threads > 0 ? run.progress.threads : nn::threadsForEach(1);
    return std::max(static_cast<double>(threads) / nn::availableCores(),
                    memoryNeeded(run, loadDataset(project, run.dataset)) / platform::physicalMemoryBytes());
}

class QueueWorker {
public:
    QueueWorker(const Project& project, const Progress& progress, const std::function<void(const Run&)>& onRun,
                QString program)
        : m_project(project), m_progress(progress), m_onRun(onRun), m_program(std::move(program)) {}

    void work() {
        for (std::vector<Run> waiting; !(waiting = waitingRuns()).empty() || !m_children.empty();) {
            const double share = waiting.empty() ? INFINITY : shareOf(m_project, waiting.front());
            if (m_children.empty() && (m_program.isEmpty() || waiting.size() == 1 || share > 0.5))
                trainHere(waiting.front());
            else if (share <= freeShare())
                startChild(waiting.front(), share);
            else
                waitForChildren();
        }
    }

private:
    struct Child {
        RunId run;
        double share;
        QProcess process;
    };

    std::vector<Run> waitingRuns() const {
        std::vector<Run> runs = m_progress.stop.stop_requested() ? std::vector<Run>() : queuedRuns(m_project);
        std::erase_if(runs, [this](const Run& run) { return std::ranges::count(m_children, run.id, &Child::run) > 0; });
        return runs;
    }

    double freeShare() const {
        double free = 1 + 1e-9;
        for (const Child& child : m_children)
            free -= child.share;
        return free;
    }

    void trainHere(const Run& run) const {
        m_onRun(run);
        QString failure;
        try {
            trainRun(m_project, run.id, m_progress);
        } catch (const std::exception& error) {
            failure = messageOf(error);
        }
        end(run.id, failure);
    }

    void startChild(const Run& run, double share) {
        m_onRun(run);
        Child& child = m_children.emplace_back();
        child.run = run.id;
        child.share = share;
        child.process.setStandardOutputFile(QProcess::nullDevice());
        child.process.start(m_program, {"queue", "--only", toQt(run.id), "--", m_project.path()});
    }

    void waitForChildren() {
        if (m_progress.listener)
            m_progress.listener(Tr::tr("Training %Ln run(s)", nullptr, static_cast<int>(m_children.size())), -1);
        for (auto child = m_children.begin(); child != m_children.end();) {
            if (m_progress.stop.stop_requested())
                requestStop(m_project, child->run);
            child->process.waitForFinished(1 + kPollMilliseconds / static_cast<int>(m_children.size()));
            if (child->process.state() != QProcess::NotRunning) {
                ++child;
                continue;
            }
            const QString lastWords = QString::fromUtf8(child->process.readAllStandardError()).trimmed();
            end(child->run, lastWords.isEmpty() ? child->process.errorString() : lastWords);
            child = m_children.erase(child);
        }
    }

    void end(RunId id, const QString& failure) const {
        for (const Run& run : listRuns(m_project)) {
            // A run records its own failure. If it could not, going on would meet the same run again.
            if (run.id == id && run.status == RunStatus::Queued && !failure.isEmpty())
                throw Error(failure);
            if (run.id == id)
                m_onRun(run);
        }
    }

    const Project& m_project;
    const Progress& m_progress;
    const std::function<void(const Run&)>& m_onRun;
    QString m_program;
    std::list<Child> m_children;
};

} // namespace

void workThroughQueue(const Project& project, const Progress& progress, const std::function<void(const Run&)>& onRun,
                      const QString& program) {
    const platform::FileLock lock(project.lockPath("queue", 0));
    if (!lock.acquired())
        throw Error(Tr::tr("Another process is working through this project's queue, and will train these runs too."));
    QueueWorker(project, progress, onRun, program).work();
}

bool isQueueBeingWorked(const Project& project) {
    return platform::FileLock::isHeld(project.lockPath("queue", 0));
}

} // namespace rl
