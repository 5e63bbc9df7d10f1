#include "ui/shell/workspace.h"

#include "api/runs.h"

namespace rl::ui {

namespace {

constexpr int kBusyPollMilliseconds = 100, kIdlePollMilliseconds = 500;

auto identity(const Dataset& dataset) {
    return std::tuple(dataset.id, dataset.name, dataset.items);
}

Run withoutProgress(Run run) {
    run.progress = {};
    return run;
}

} // namespace

Workspace::Workspace(QString trainer)
    : m_trainer(std::move(trainer)), m_writer(makeWorker(this)), m_itemLoader(makeWorker(this)) {
    connect(&m_poll, &QTimer::timeout, this, &Workspace::refresh);
}

void Workspace::open(const QString& path) {
    Project project = Project::open(path);
    std::vector<Dataset> datasets = listDatasets(project);
    m_runs = listRuns(project);
    m_datasets = std::move(datasets);
    m_project = std::move(project);
    m_queue = std::make_unique<RunQueue>(m_trainer, m_project->path(), [this](const QString& failure) {
        if (!failure.isEmpty())
            Q_EMIT failed(failure);
        refresh();
    });
    m_changeCounter = -1;
    m_waitingForQueue = false;
    m_poll.start(kIdlePollMilliseconds);
    show(m_datasets.empty() ? Dataset() : m_datasets.back());
}

void Workspace::selectDataset(DatasetId id) {
    if (const auto found = std::ranges::find(m_datasets, id, &Dataset::id);
        found != m_datasets.end() && id != m_dataset.id)
        show(*found);
}

void Workspace::show(const Dataset& dataset) {
    m_dataset = dataset;
    m_items = std::make_shared<Items>();
    m_itemLoader->run(
        withProject([id = dataset.id](const Project& project, const Progress&) { return loadItems(project, id); }),
        [this](Items items) {
            m_items = std::make_shared<Items>(std::move(items));
            Q_EMIT itemsLoaded();
        });
    Q_EMIT datasetsChanged();
    Q_EMIT datasetChanged();
    Q_EMIT runsChanged();
}

std::vector<Run> Workspace::runsOfDataset() const {
    std::vector<Run> runs = m_runs;
    std::erase_if(runs, [this](const Run& run) { return run.dataset != m_dataset.id; });
    return runs;
}

const Run* Workspace::run(RunId id) const {
    const auto found = std::ranges::find(m_runs, id, &Run::id);
    return found == m_runs.end() ? nullptr : &*found;
}

bool Workspace::isTraining() const {
    return (m_queue && m_queue->isWorking()) || std::ranges::count(m_runs, RunStatus::Running, &Run::status) > 0;
}

void Workspace::refresh() {
    try {
        // A trainer that dies writes nothing, so while one runs its lock is looked at every time.
        if (const qint64 counter = project().changeCounter();
            std::exchange(m_changeCounter, counter) != counter || isTraining())
            readChanges();
        if (m_waitingForQueue)
            startQueue();
        m_poll.start(isTraining() ? kBusyPollMilliseconds : kIdlePollMilliseconds);
    } catch (const std::exception& error) {
        m_poll.stop();
        Q_EMIT failed(fill(Tr::tr("The project can no longer be read (%1). Open it again."), messageOf(error)));
    }
}

void Workspace::readChanges() {
    const std::vector<Run> before = std::exchange(m_runs, listRuns(project()));
    if (std::vector<Dataset> datasets = listDatasets(project());
        !std::ranges::equal(datasets, m_datasets, {}, identity, identity)) {
        m_datasets = std::move(datasets);
        const auto same = std::ranges::find(m_datasets, m_dataset.id, &Dataset::id);
        if (same == m_datasets.end())
            return show(m_datasets.empty() ? Dataset() : m_datasets.back());
        if (same->items != m_dataset.items)
            return show(*same);
        m_dataset = *same;
        Q_EMIT datasetsChanged();
    }
    if (!std::ranges::equal(before, m_runs, {}, withoutProgress, withoutProgress))
        Q_EMIT runsChanged();
    else if (before != m_runs)
        Q_EMIT runsProgressed();
}

void Workspace::change(std::function<void(const Project&)> write, const std::function<void()>& done) {
    m_writer->append(
        withProject([write = std::move(write)](const Project& project, const Progress&) { write(project); }),
        [this, done] {
            refresh();
            if (done)
                done();
        });
}

void Workspace::queue(std::vector<RunRequest> requests, const std::function<void(RunId)>& done) {
    const auto first = std::make_shared<RunId>();
    change([requests = std::move(requests), dataset = m_dataset,
            first](const Project& project) { *first = queueRuns(project, dataset, requests).front().id; },
           [this, done, first] {
               startQueue();
               if (done)
                   done(*first);
           });
}

void Workspace::resume(RunId id) {
    change(
        [id](const Project& project) {
            if (loadRun(project, id).isResumable())
                setRunStatus(project, id, RunStatus::Queued);
        },
        [this] { startQueue(); });
}

void Workspace::startQueue() {
    m_waitingForQueue = !m_queue->isWorking() && isQueueBeingWorked(project());
    if (!m_waitingForQueue && !queuedRuns(project()).empty())
        m_queue->start();
    m_poll.start(kBusyPollMilliseconds);
}

void Workspace::stopAll() {
    change([](const Project& project) {
        // The queued ones first, or the trainer would take the next.
        for (const RunStatus status : {RunStatus::Queued, RunStatus::Running})
            for (const Run& run : listRuns(project))
                if (run.status == status)
                    requestStop(project, run.id);
    });
}

Worker* Workspace::makeWorker(QObject* parent) {
    auto* worker = new Worker(parent);
    connect(worker, &Worker::failed, this, &Workspace::failed);
    return worker;
}

Worker* Workspace::makeJob(const QString& title) {
    Worker* worker = makeWorker(this);
    connect(worker, &Worker::idle, worker, &QObject::deleteLater);
    Q_EMIT jobStarted(worker, title);
    return worker;
}

} // namespace rl::ui
