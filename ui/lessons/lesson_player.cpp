#include "ui/lessons/lesson_player.h"

#include "api/importing.h"
#include "api/runs.h"
#include "ui/compare/compare_page.h"
#include "ui/inspect/inspect_page.h"
#include "ui/recommend/recommend_page.h"
#include "ui/train/train_page.h"

namespace rl::ui {

namespace {

/// A lesson that names no data uses `shown`.
Dataset datasetOf(const Project& project, const Lesson& lesson, const Dataset& shown) {
    if (lesson.sampleReviews == 0)
        return findDataset(project, lesson.dataset.isEmpty() ? shown.name : lesson.dataset);
    for (const Dataset& dataset : listDatasets(project))
        if (dataset.synthetic && dataset.source.isEmpty() && dataset.rows == lesson.sampleReviews)
            return dataset;
    return importSample(project.path(), lesson.sampleReviews);
}

struct Outcome {
    DatasetId dataset{};
    LessonRuns runs;
    QString problem;
};

} // namespace

LessonPlayer::LessonPlayer(Workspace& workspace, Stage stage, QObject* parent)
    : QObject(parent), m_workspace(workspace), m_stage(std::move(stage)) {
    connect(&workspace, &Workspace::runsChanged, this, &LessonPlayer::proceed, Qt::QueuedConnection);
}

void LessonPlayer::start(const Lesson& lesson) {
    m_lesson = lesson;
    m_runs.clear();
    need({}, true, [] {});
}

void LessonPlayer::need(const QStringList& names, bool atOnce, std::function<void()> next) {
    if (m_lesson.sampleReviews > 0)
        m_stage.openSample();
    m_next = nullptr;
    if (!m_workspace.isOpen())
        return;
    const auto outcome = std::make_shared<Outcome>();
    const auto queue = [lesson = m_lesson, shown = m_workspace.dataset(), names, outcome](const Project& project) {
        try {
            const Dataset dataset = datasetOf(project, lesson, shown);
            outcome->dataset = dataset.id;
            for (const QString& name : names)
                for (const RunRequest& request : lesson.runs.at(name)) {
                    const std::optional<Run> found = findRun(project, dataset, request);
                    if (found && found->isResumable())
                        setRunStatus(project, found->id, RunStatus::Queued);
                    outcome->runs[name].push_back(found ? found->id
                                                        : queueRuns(project, dataset, {&request, 1}).front().id);
                }
        } catch (const std::exception& error) {
            outcome->problem = messageOf(error);
        }
    };
    ++m_pending;
    m_workspace.change(queue, [=, this, request = ++m_request] {
        --m_pending;
        if (!outcome->problem.isEmpty()) {
            Q_EMIT m_workspace.failed(outcome->problem);
        } else if (request == m_request) {
            m_workspace.selectDataset(outcome->dataset);
            if (!names.isEmpty())
                m_workspace.startQueue();
            for (const auto& [name, ids] : outcome->runs)
                m_runs[name] = ids;
            std::tie(m_awaited, m_atOnce, m_next) = std::tuple(names, atOnce, next);
            proceed();
        }
        Q_EMIT waitingChanged();
    });
    Q_EMIT waitingChanged();
}

std::vector<RunId> LessonPlayer::idsOf(const QStringList& names) const {
    std::vector<RunId> ids;
    for (const QString& name : names)
        std::ranges::copy(m_runs.at(name), std::back_inserter(ids));
    return ids;
}

void LessonPlayer::proceed() {
    if (!m_next)
        return;
    for (const RunId id : m_atOnce ? std::vector<RunId>() : idsOf(m_awaited)) {
        const Run* run = m_workspace.run(id);
        if (run && run->status == RunStatus::Finished)
            continue;
        if (run && (run->status == RunStatus::Queued || run->status == RunStatus::Running))
            return m_stage.train->watch(id);
        m_next = [this] {
            Q_EMIT m_workspace.noticed(Tr::tr("A run of this step did not finish. Go back and forward to try again."));
        };
        break;
    }
    std::exchange(m_next, nullptr)();
    Q_EMIT waitingChanged();
}

void LessonPlayer::perform(const std::optional<Cue>& cue) {
    if (cue)
        need(cue->runs, cue->verb == Cue::Verb::Watch, [this, cue = *cue] { show(cue); });
    else
        need({}, true, [] {});
}

void LessonPlayer::show(const Cue& cue) {
    const std::vector<RunId> ids = idsOf(cue.runs);
    switch (cue.verb) {
    case Cue::Verb::Watch:
        return m_stage.train->watch(ids.front());
    case Cue::Verb::Compare:
        return m_stage.compare->showOnly(m_lesson.title, ids);
    case Cue::Verb::Recommend:
        return m_stage.recommend->demonstrate(ids.front(), cue.options["user"]);
    default:
        m_stage.inspect->demonstrate(ids.front(), {{.text = cue.text.toStdString(),
                                                    .user = cue.options["user"].toStdString(),
                                                    .item = cue.options["item"].toStdString()},
                                                   cue.options["method"],
                                                   cue.verb == Cue::Verb::Step});
    }
}

void LessonPlayer::prepare(const std::function<void(const LessonRuns&)>& done) {
    QStringList names;
    for (const auto& [name, requests] : m_lesson.runs)
        names << name;
    need(names, false, [this, done] {
        if (done)
            done(m_runs);
        else
            Q_EMIT m_workspace.noticed(Tr::tr("The lesson's runs are ready."));
    });
}

void LessonPlayer::forgetRuns() {
    m_workspace.change([lesson = m_lesson, shown = m_workspace.dataset()](const Project& project) {
        const Dataset dataset = datasetOf(project, lesson, shown);
        for (const auto& [name, requests] : lesson.runs)
            for (const RunRequest& request : requests)
                if (const std::optional<Run> run = findRun(project, dataset, request))
                    deleteRun(project, run->id);
    });
}

} // namespace rl::ui
