#pragma once

#include "jobs/planning.h"
#include "jobs/run_queue.h"
#include "store/datasets.h"
#include "ui/shell/worker.h"

#include <QTimer>

namespace rl::ui {

enum class Page { Data, Train, Inspect, Themes, Recommend, Compare };

/// Reviews that a number, bar or cell stands for.
struct Selection {
    QString title;
    std::vector<Row> rows; ///< rising
    /// The run to read them with; none for the Data page.
    RunId run{};
};

/// The open project as all pages see it. It follows the file, so it also sees what other processes do.
class Workspace : public QObject {
    Q_OBJECT

public:
    /// `trainer` is the path of reviewlens-cli.
    explicit Workspace(QString trainer);

    /// Throws Error, and keeps the project that was open.
    void open(const QString& path);
    bool isOpen() const { return m_project.has_value(); }
    const QString& trainer() const { return m_trainer; }
    /// For quick reads on the window's thread. Writes go through change() or startJob().
    const Project& project() const { return m_project.value(); }

    const std::vector<Dataset>& datasets() const { return m_datasets; }
    /// One with no id if the project has none.
    const Dataset& dataset() const { return m_dataset; }
    bool hasDataset() const { return m_dataset.id != DatasetId{}; }
    const Items& items() const { return *m_items; }
    void selectDataset(DatasetId id);

    /// Of all datasets.
    const std::vector<Run>& runs() const { return m_runs; }
    std::vector<Run> runsOfDataset() const;
    const Run* run(RunId id) const;
    bool isTraining() const;

    /// Makes a short write off the window's thread, in order, and then calls `done`.
    void change(std::function<void(const Project&)> write, const std::function<void()>& done = {});
    void queue(std::vector<RunRequest> requests, const std::function<void(RunId first)>& done = {});
    void resume(RunId id);
    void startQueue();
    void stopAll();

    /// A worker whose failures are shown to the user.
    Worker* makeWorker(QObject* parent);
    /// Wraps `work(project, progress)` for a worker, which needs a connection of its own.
    template <class Work>
    auto withProject(Work work) const {
        return [path = project().path(), work = std::move(work)](const Progress& progress) {
            return work(Project::open(path), progress);
        };
    }
    /// Runs a long task in the status bar, where it can be cancelled. `done` is dropped if the project changes.
    template <class Work, class Done>
    Worker* startJob(const QString& title, Work work, Done done) {
        Worker* worker = makeJob(title);
        worker->run(withProject(std::move(work)),
                    [this, path = project().path(), done = std::move(done)]<class... Result>(Result&&... result) {
                        refresh();
                        if (path == project().path())
                            done(std::forward<Result>(result)...);
                    });
        return worker;
    }
    /// Runs `work(project, progress)`, which writes the file `path`, and then says so.
    template <class Work>
    void save(const QString& path, Work work) {
        startJob(Tr::tr("Saving"), std::move(work), [this, path] { Q_EMIT noticed(fill(Tr::tr("Wrote %1"), path)); });
    }

    void refresh();

Q_SIGNALS:
    void datasetsChanged();
    /// Another dataset is shown, or this one's items changed.
    void datasetChanged();
    /// Runs came, went, or changed in anything but their progress.
    void runsChanged();
    void runsProgressed();
    void itemsLoaded();
    void jobStarted(Worker* job, const QString& title);
    void failed(const QString& message);
    void noticed(const QString& message);

    // What one page asks of another.
    void pageRequested(Page page);
    void importRequested();
    void selectionRequested(const Selection& selection);
    void themesRequested(const Selection& selection);
    /// On the Inspect page or the Recommend page, as suits the run.
    void inspectionRequested(RunId run);
    void formRequested(const RunRequest& request);

private:
    Worker* makeJob(const QString& title);
    void readChanges();
    void show(const Dataset& dataset);

    QString m_trainer;
    std::optional<Project> m_project;
    std::unique_ptr<RunQueue> m_queue;
    Worker* m_writer;
    Worker* m_itemLoader;
    QTimer m_poll;
    qint64 m_changeCounter = -1;
    std::vector<Dataset> m_datasets;
    Dataset m_dataset;
    std::shared_ptr<const Items> m_items = std::make_shared<Items>();
    std::vector<Run> m_runs;
    /// Runs were queued while another process held the queue.
    bool m_waitingForQueue = false;
};

} // namespace rl::ui
