#include "ui/train/run_header.h"

#include "core/format.h"
#include "models/registry.h"
#include "reports/summaries.h"
#include "ui/shell/run_actions.h"
#include "ui/widgets/presentation.h"

#include <QMenu>

namespace rl::ui {

RunHeader::RunHeader(Workspace& workspace)
    : m_workspace(workspace), m_pace(new PaceControls(workspace)),
      m_stop(button(
          Tr::tr("Stop"),
          [this] { m_workspace.change([id = m_run.id](const Project& project) { requestStop(project, id); }); }, "",
          icon("stop-fill", &Theme::bad))),
      m_resume(button(
          Tr::tr("Resume"), [this] { m_workspace.resume(m_run.id); }, "", icon("play-fill"))),
      m_inspect(button(
          Tr::tr("Inspect"), [this] { Q_EMIT m_workspace.inspectionRequested(m_run.id); }, "", icon("eyeglasses"))),
      m_cluster(
          button(Tr::tr("Cluster"), [this] { openClusterDialog(this, m_workspace, m_run); }, "", icon("people"))) {
    m_stop->setObjectName("stop");
    m_resume->setObjectName("resume");
    m_inspect->setObjectName("inspect");
    QToolButton* more = iconButton("three-dots", Tr::tr("More for this run"), {});
    auto* menu = new QMenu(more);
    more->setMenu(menu);
    connect(menu, &QMenu::aboutToShow, this, [this, menu] {
        menu->clear();
        addRunActions(*menu, this, m_workspace, {m_run});
    });
    QBoxLayout* figures = row({}, 12);
    for (Figure& figure : m_figures) {
        figure = {new ElidedLabel("figure"), new ElidedLabel("small")};
        for (QLabel* line : {figure.value, figure.caption})
            line->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Fixed);
        figures->addWidget(holder(column({figure.value, figure.caption}, 0)), 1);
    }
    hideWhilePresenting(
        {m_figures[2].value->parentWidget(), m_figures[3].value->parentWidget(), m_figures[4].value->parentWidget()});
    setLayout(column({row({{column({m_name, m_state}, 0), 1}, m_cluster, m_pace, m_stop, m_resume, m_inspect, more}),
                      m_error, figures},
                     8));
}

void RunHeader::describe(const Run& run, std::span<const Point> points) {
    m_run = run;
    const RunProgress& progress = run.progress;
    const bool running = run.status == RunStatus::Running, finished = run.status == RunStatus::Finished;
    m_name->setText(run.name);
    QStringList state{running && !progress.stage.isEmpty() ? progress.stage + "…" : labelOf(run.status),
                      fill(Tr::tr("run %1, seed %2"), run.id, run.seed), run.note};
    if (finished)
        state.insert(2, describeRows(run));
    state.removeAll("");
    m_state->setText(state.join(" · "));
    m_state->setToolTip(plainTip(state.join('\n') + '\n' + splitDescription(run.splitMethod)));
    m_error->setText(run.error);
    m_error->setVisible(!run.error.isEmpty());
    m_stop->setVisible(running || run.status == RunStatus::Queued);
    m_resume->setVisible(run.isResumable() && !(run.status == RunStatus::Queued && m_workspace.isTraining()));
    m_inspect->setVisible(!running && progress.bestStep > 0 && lookUpModel(run.model));
    m_cluster->setVisible(run.result.contains("cluster"));

    m_pace->follow(run);
    const Task task = taskOf(run.model);
    const std::vector<Metric>& metrics = metricsOf(task);
    m_inspect->setText(' ' + (task == Task::Sentiment ? Tr::tr("Inspect") : Tr::tr("Recommend")));
    const auto best = std::ranges::find_if(points, [&](const Point& point) {
        return point.step == progress.bestStep && point.series == series::kValid + metrics[0].key;
    });
    const std::pair validation{
        metrics[0].text(run.result["valid"][metrics[0].key].toDouble(best == points.end() ? NAN : best->value)),
        fill(Tr::tr("%1, on validation"), metrics[0].label)};
    const ModelSpec* spec = lookUpModel(run.model);
    const std::pair speed{progress.step ? compact(progress.tokensPerSecond()) : decimal(NAN, 0),
                          spec && spec->needsColumn(Role::Text) ? Tr::tr("Words a second") : Tr::tr("Rows a second")};
    if (finished) {
        const auto test = [&](const Metric& metric) {
            const double trivial = run.result[yardsticksOf(task).trivialKey]["test"][metric.key].toDouble(NAN);
            return std::pair(metric.text(run.result["test"][metric.key].toDouble(NAN)),
                             fill(Tr::tr("Test %1 (trivial %2)"), metric.label,
                                  metric.isShare ? percent(trivial, 0) : decimal(trivial, 2)));
        };
        return showFigures({test(metrics[0]),
                            test(metrics[task == Task::Sentiment ? 1 : metrics.size() - 1]),
                            validation,
                            {duration(progress.seconds), fill(Tr::tr("for %1 epochs"), decimal(progress.epochs(), 1))},
                            speed});
    }
    const bool mayStopEarly = progress.expectedStep < progress.lastStep;
    showFigures({validation,
                 {decimal(progress.epochs(), 1), Tr::tr("Epoch")},
                 speed,
                 {duration(progress.seconds), Tr::tr("Elapsed")},
                 {duration(running ? progress.secondsUntil(progress.expectedStep) : NAN),
                  mayStopEarly ? Tr::tr("Left, unless it improves") : Tr::tr("Left")}});
}

void RunHeader::showFigures(const std::vector<std::pair<QString, QString>>& figures) {
    for (std::size_t index = 0; index < figures.size(); ++index) {
        m_figures.at(index).value->setText(figures[index].first);
        m_figures.at(index).caption->setText(figures[index].second);
    }
}

} // namespace rl::ui
