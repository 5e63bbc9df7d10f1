#pragma once

#include "store/runs.h"

#include <QObject>
#include <QProcess>

namespace rl {

/// In the order of their turns.
std::vector<Run> queuedRuns(const Project& project);

/// Keeps one child process working through a project's queue. It starts nothing until it is asked to.
class RunQueue : public QObject {
public:
    /// `program` is reviewlens-cli. `ended` gets the child's last words if it failed.
    RunQueue(QString program, QString projectPath, std::function<void(const QString& failure)> ended);
    /// A child that is still training carries on alone.
    ~RunQueue() override;

    void start();
    bool isWorking() const { return m_process != nullptr; }

private:
    void onEnded(const QString& failure);

    QString m_program;
    QString m_projectPath;
    std::function<void(const QString&)> m_ended;
    QProcess* m_process = nullptr;
    /// Runs were added while the child may have been on its way out.
    bool m_lookAgain = false;
};

} // namespace rl
