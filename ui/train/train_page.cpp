#include "ui/train/train_page.h"

#include "ui/widgets/presentation.h"

#include <cmath>

namespace rl::ui {

TrainPage::TrainPage(Workspace& workspace)
    : m_workspace(workspace), m_form(new RunForm(workspace)), m_list(new RunList(workspace)),
      m_header(new RunHeader(workspace)), m_replay(new ReplayPanel(workspace)), m_loader(workspace.makeWorker(this)) {
    addWidget(new EmptyState(
        "graph-up", Tr::tr("Nothing to train on yet"), Tr::tr("Import reviews with ratings or labels first."),
        button(Tr::tr("Import reviews…"), [&workspace] { Q_EMIT workspace.importRequested(); }, "primary")));
    m_right->addWidget(card(column({new EmptyState(
        "graph-up", Tr::tr("Press Train"),
        Tr::tr("The model learns in the background. Its loss and accuracy draw here as it goes, and a few "
               "reviews show which words it has come to attend to."),
        nullptr)})));
    m_right->addWidget(makeRunView());
    QWidget* form = card(column({m_form}), 14);
    form->setFixedWidth(284);
    hideWhilePresenting({form});
    addWidget(holder(row({form, {pane(m_right), 1}}, 10)));

    connect(&workspace, &Workspace::datasetChanged, this, [this] {
        setCurrentIndex(m_workspace.hasDataset());
        m_loader->cancel();
        m_run = {};
    });
    connect(&workspace, &Workspace::runsProgressed, this, &TrainPage::showRun);
    connect(&workspace, &Workspace::formRequested, this, [this](const RunRequest& request) {
        m_form->load(request);
        Q_EMIT m_workspace.pageRequested(Page::Train);
    });
    connect(m_list, &RunList::currentChanged, this, &TrainPage::showRun);
    connect(m_loader, &Worker::idle, this, [this] {
        if (std::exchange(m_changedWhileLoading, false))
            showRun();
    });
    connect(m_form, &RunForm::submitted, this, [this](const std::vector<RunRequest>& requests) {
        m_workspace.queue(requests, [this, busy = m_workspace.isTraining()](RunId first) {
            if (!busy)
                m_list->select(first);
        });
    });
}

QWidget* TrainPage::makeRunView() {
    auto* smoothing = new QSlider(Qt::Horizontal);
    smoothing->setAccessibleName(Tr::tr("Smoothing"));
    smoothing->setRange(0, 25);
    smoothing->setFixedWidth(90);
    connect(smoothing, &QSlider::valueChanged, this, [this](int value) {
        for (Chart* chart : m_charts)
            chart->setSmoothing(1 - std::pow(10, -value / 10.0));
    });
    smoothing->setValue(15);
    m_axis->addItems({labelOf(Axis::Epoch), labelOf(Axis::Step)});
    connect(m_axis, &QComboBox::activated, this, &TrainPage::drawCurves);
    for (Chart* chart : m_charts) {
        chart->enableScrubbing();
        connect(chart, &Chart::scrubbed, this, [this](double x) { m_replay->seek(x * stepsPerUnit()); });
        connect(m_replay, &ReplayPanel::positionChanged, this, [this, chart](std::optional<qint64> step) {
            chart->setMarker(step ? std::optional(static_cast<double>(*step) / stepsPerUnit()) : std::nullopt);
        });
    }
    auto* hint = new ElidedLabel("small");
    hint->setText(Tr::tr("Scroll to zoom, Shift-drag to pan, double-click to see all."));
    QWidget* charts =
        card(column({{row({{m_charts[0], 1}, {m_charts[1], 1}, {m_charts[2], 1}, {m_charts[3], 1}}, 18), 1},
                     row({{hint, 1}, label(Tr::tr("Smoothing"), "small"), smoothing, m_axis})},
                    0));
    charts->layout()->setContentsMargins(14, 8, 12, 6);
    m_axis->setProperty("kind", "quiet");
    QWidget *runs = card(column({m_list})), *replay = card(column({m_replay}));
    runs->setFixedWidth(228);
    hideWhilePresenting({runs});
    runs->layout()->setContentsMargins(10, 6, 6, 6);
    replay->layout()->setContentsMargins(14, 6, 12, 8);
    for (QWidget* part : {charts, runs, replay})
        part->setSizePolicy(part->sizePolicy().horizontalPolicy(), QSizePolicy::Ignored);
    return holder(column({card(column({m_header})), {charts, 10}, {row({{replay, 1}, runs}, 10), 9}}, 10));
}

void TrainPage::watch(RunId run) {
    m_list->select(run);
    Q_EMIT m_workspace.pageRequested(Page::Train);
}

void TrainPage::showEvent(QShowEvent* event) {
    QStackedWidget::showEvent(event);
    showRun();
}

void TrainPage::showRun() {
    const Run* run = m_workspace.run(m_list->current());
    m_right->setCurrentIndex(run != nullptr);
    if (!run || !isVisible() || *run == m_run)
        return;
    if (m_loader->isBusy()) {
        m_changedWhileLoading = true;
        return;
    }
    // A resumed run drops the points after its checkpoint, and logs them again.
    const bool afresh = run->id != m_run.id || run->status != m_run.status || run->progress.step < m_run.progress.step;
    const qint64 after = afresh || m_points.empty() ? -1 : m_points.back().step - 1;
    m_loader->run(m_workspace.withProject([id = run->id, after](const Project& project, const Progress&) {
        return loadPoints(project, id, after);
    }),
                  [this, run = *run, after, afresh](std::vector<Point> points) {
                      if (run.id != m_run.id)
                          for (Chart* chart : m_charts)
                              chart->resetZoom();
                      m_run = run;
                      std::erase_if(m_points, [after](const Point& point) { return point.step > after; });
                      std::ranges::move(points, std::back_inserter(m_points));
                      m_header->describe(run, m_points);
                      drawCurves();
                      m_replay->follow(run, afresh);
                  });
}

double TrainPage::stepsPerUnit() const {
    return static_cast<Axis>(m_axis->currentIndex()) == Axis::Epoch && m_run.settings.has("epochs")
               ? std::max(1.0, static_cast<double>(m_run.progress.stepsPerEpoch))
               : 1;
}

void TrainPage::drawCurves() {
    const auto axis = static_cast<Axis>(m_axis->currentIndex());
    std::vector<Plot> plots = plotsOf(m_points, m_run, colourOf(m_run, m_workspace.runs()), axis);
    for (std::size_t index = 0; index < m_charts.size(); ++index) {
        m_charts[index]->setVisible(index < plots.size());
        if (index >= plots.size())
            continue;
        // With many charts there is room only for a key that the title does not make plain.
        m_charts[index]->setKeyShown(plots.size() <= 2 || (plots.size() == 3 && plots[index].curves.size() > 1));
        m_charts[index]->setWholeTicks(!m_run.settings.has("epochs"));
        m_charts[index]->setPlot(std::move(plots[index]));
    }
}

} // namespace rl::ui
