#include "jobs/run_queue.h"

#include "core/tr.h"

namespace rl {

std::vector<Run> queuedRuns(const Project& project) {
    std::vector<Run> runs = listRuns(project);
    std::erase_if(runs, [](const Run& run) { return run.status != RunStatus::Queued; });
    std::ranges::sort(runs, {}, &Run::position);
    return runs;
}

RunQueue::RunQueue(QString program, QString projectPath, std::function<void(const QString&)> ended)
    : m_program(std::move(program)), m_projectPath(std::move(projectPath)), m_ended(std::move(ended)) {}

RunQueue::~RunQueue() {
    // Deleting a QProcess kills its child, so it is let go instead, to be deleted if it ends in our time.
    if (m_process)
        m_process->disconnect(this);
}

void RunQueue::start() {
    m_lookAgain = isWorking();
    if (isWorking())
        return;
    m_process = new QProcess;
    connect(m_process, &QProcess::finished, m_process, &QObject::deleteLater);
    connect(m_process, &QProcess::finished, this, [this](int code, QProcess::ExitStatus status) {
        // A killed trainer leaves its run interrupted, and the queue moves on if it got that far.
        const bool killed = status == QProcess::CrashExit;
        m_lookAgain |= killed && !m_process->readAllStandardOutput().isEmpty();
        onEnded(killed ? Tr::tr("The training process was killed or ran out of memory. Its run can be resumed.")
                : code ? QString::fromUtf8(m_process->readAllStandardError()).trimmed().section('\n', -1)
                       : QString());
    });
    connect(m_process, &QProcess::errorOccurred, this, [this](QProcess::ProcessError error) {
        if (error != QProcess::FailedToStart)
            return;
        m_process->deleteLater();
        m_lookAgain = false;
        onEnded(fill(Tr::tr("Cannot start “%1”, which does the training. Install it beside this program."), m_program));
    });
    m_process->start(m_program, {"queue", "--background", "--json", "--", m_projectPath});
}

void RunQueue::onEnded(const QString& failure) {
    m_process = nullptr;
    if (m_lookAgain)
        start();
    m_ended(failure);
}

} // namespace rl
