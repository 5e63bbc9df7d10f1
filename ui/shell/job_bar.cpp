#include "ui/shell/job_bar.h"

#include "core/format.h"

#include <QPointer>
#include <QProgressBar>

namespace rl::ui {

class JobBar::Entry : public QWidget {
public:
    Entry(const QString& cancelHelp, const Action& cancel) {
        m_bar->setFixedWidth(110);
        m_bar->setTextVisible(false);
        QToolButton* stop = iconButton("x-lg", cancelHelp, cancel);
        stop->setIconSize({10, 10});
        setLayout(row({m_text, m_bar, stop}));
        setSizePolicy(QSizePolicy::Fixed, QSizePolicy::Preferred);
    }

    void report(const QString& text, double fraction) {
        constexpr int kSteps = 1000;
        m_text->setText(text);
        m_bar->setRange(0, fraction < 0 ? 0 : kSteps);
        m_bar->setValue(static_cast<int>(fraction * kSteps));
    }

private:
    QLabel* m_text = label({}, "small");
    QProgressBar* m_bar = new QProgressBar;
};

JobBar::JobBar(Workspace& workspace)
    : m_workspace(workspace),
      m_training(new Entry(Tr::tr("Stop all training"), [&workspace] { workspace.stopAll(); })) {
    setSizeGripEnabled(false);
    setFixedHeight(27);
    setContentsMargins(8, 0, 6, 0);
    addPermanentWidget(m_training);
    m_training->hide();
    connect(&workspace, &Workspace::runsChanged, this, &JobBar::showTraining);
    connect(&workspace, &Workspace::runsProgressed, this, &JobBar::showTraining);
    connect(&workspace, &Workspace::noticed, this, [this](const QString& message) { showMessage(message, 8000); });
    connect(&workspace, &Workspace::jobStarted, this, [this](Worker* job, const QString& title) {
        auto* entry = new Entry(Tr::tr("Cancel"), [job = QPointer(job)] {
            if (job)
                job->cancel();
        });
        entry->report(title, -1);
        addPermanentWidget(entry);
        connect(job, &Worker::progressed, entry, &Entry::report);
        connect(job, &Worker::idle, entry, &QObject::deleteLater);
    });
}

void JobBar::showTraining() {
    const std::vector<Run>& runs = m_workspace.runs();
    const auto running = std::ranges::find(runs, RunStatus::Running, &Run::status);
    m_training->setVisible(running != runs.end());
    if (running == runs.end())
        return;
    QString text = fill(Tr::tr("Training %1"), excerpt(running->name, 40));
    if (const auto waiting = static_cast<int>(std::ranges::count(runs, RunStatus::Queued, &Run::status)))
        text += Tr::tr(", %Ln queued", nullptr, waiting);
    const RunProgress& progress = running->progress;
    m_training->report(text, progress.expectedStep
                                 ? static_cast<double>(progress.step) / static_cast<double>(progress.expectedStep)
                                 : -1);
}

} // namespace rl::ui
