#include "ui/train/slurm_dialogs.h"

#include "api/runs.h"
#include "api/slurm_table.h"
#include "ui/widgets/prompts.h"

#include <QLineEdit>
#include <QSettings>

namespace rl::ui {

namespace {

/// A cluster's controller serves everyone, and should not be asked much more often.
constexpr int kPollMilliseconds = 10'000;

class SweepView : public QWidget {
public:
    SweepView(Workspace& workspace, QString folder) : m_workspace(workspace), m_folder(std::move(folder)) {
        auto* path = new ElidedLabel("muted");
        path->setText(m_folder);
        m_merge->setObjectName("merge");
        setLayout(column({path, {m_table, 1}, m_message, row({m_merge, m_submit, m_cancel, Stretch()})}, 10));
        connect(m_worker, &Worker::failed, m_message, &QLabel::setText);
        auto* poll = new QTimer(this);
        connect(poll, &QTimer::timeout, this, [this] {
            if (!m_worker->isBusy())
                act({});
        });
        poll->start(kPollMilliseconds);
        showJobs({});
        act({});
    }

private:
    /// Returns what to tell the user.
    using Deed = std::function<QString(const Project&, const JobFolder&, const Progress&)>;

    void act(const Deed& deed) {
        m_worker->append(
            m_workspace.withProject([deed, path = m_folder](const Project& project, const Progress& progress) {
                const JobFolder folder(path);
                const QString outcome = deed ? deed(project, folder, progress) : QString();
                return std::pair(outcome, slurm::listJobs(project, folder));
            }),
            [this](const std::pair<QString, std::vector<slurm::Job>>& answer) {
                if (!answer.first.isEmpty())
                    m_message->setText(answer.first);
                showJobs(answer.second);
                m_workspace.refresh();
            });
    }

    void showJobs(const std::vector<slurm::Job>& jobs) {
        fillTable(m_table, jobTable(jobs));
        bool ready = false, active = false, idle = false;
        for (const slurm::Job& job : jobs) {
            const RunStatus status = job.state.status;
            const bool held = status == RunStatus::Queued || status == RunStatus::Running;
            ready |= status == RunStatus::Finished && !job.merged;
            active |= held;
            idle |= !held && status != RunStatus::Finished;
        }
        m_merge->setEnabled(ready);
        m_cancel->setEnabled(active);
        m_submit->setEnabled(idle);
    }

    Workspace& m_workspace;
    QString m_folder;
    Worker* m_worker = new Worker(this);
    QTableWidget* m_table = tableWidget(Tr::tr("Jobs"));
    QLabel* m_message = paragraph();
    QPushButton* m_merge = button(
        Tr::tr("Merge finished runs"),
        [this] {
            act([](const Project& project, const JobFolder& folder, const Progress& progress) {
                return Tr::tr("Merged %Ln run(s).", nullptr, folder.mergeInto(project, progress));
            });
        },
        "primary");
    QPushButton* m_submit = button(Tr::tr("Submit the unfinished"), [this] {
        act([](const Project&, const JobFolder& folder, const Progress&) {
            return Tr::tr("Submitted %Ln job(s).", nullptr, slurm::submit(folder));
        });
    });
    QPushButton* m_cancel = button(Tr::tr("Stop all jobs"), [this] {
        act([](const Project&, const JobFolder& folder, const Progress&) {
            slurm::cancel(folder);
            return Tr::tr("The jobs stop at a checkpoint, and go on from it if you submit them again.");
        });
    });
};

void send(QWidget* parent, Workspace& workspace, const std::vector<RunRequest>& requests, const QString& path,
          const slurm::Options& options) {
    workspace.startJob(
        Tr::tr("Writing jobs"),
        [=, dataset = workspace.dataset()](const Project& project, const Progress&) {
            slurm::submit(slurm::writeSweep(path, project, dataset, planRuns(project, dataset, requests), options));
        },
        [parent, &workspace, path] { openSweepDialog(parent, workspace, path); });
}

} // namespace

void askToSendToSlurm(QWidget* parent, Workspace& workspace, const std::vector<RunRequest>& requests) {
    auto* options = new QLineEdit(QSettings().value("sbatch").toString());
    options->setAccessibleName(Tr::tr("Options for sbatch"));
    options->setPlaceholderText("partition=short time=2:00:00");
    const auto askForFolder = [=, &workspace] {
        QSettings().setValue("sbatch", options->text());
        const slurm::Options chosen{workspace.trainer(), options->text().split(' ', Qt::SkipEmptyParts)};
        askSavePath(parent, Tr::tr("Name a new folder"), "sweep", {},
                    [=, &workspace](const QString& path) { send(parent, workspace, requests, path, chosen); });
    };
    openDialog(
        parent, Tr::tr("Train %Ln run(s) on Slurm", nullptr, static_cast<int>(requests.size())),
        column({paragraph(Tr::tr("The jobs and a copy of this dataset go into a new folder, which the nodes must "
                                 "be able to reach. File ▸ Slurm jobs shows them again later.")),
                label(Tr::tr("Options for sbatch"), "muted"), options}),
        button(Tr::tr("Choose a folder…"), askForFolder, "primary"));
}

void askToOpenSweep(QWidget* parent, Workspace& workspace) {
    askFolder(parent, Tr::tr("The folder of a sweep"),
              [parent, &workspace](const QString& folder) { openSweepDialog(parent, workspace, folder); });
}

void openSweepDialog(QWidget* parent, Workspace& workspace, const QString& folder) {
    openDialog(parent, Tr::tr("Slurm jobs"), column({new SweepView(workspace, folder)}), nullptr, {780, 460});
}

} // namespace rl::ui
