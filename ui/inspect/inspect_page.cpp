#include "ui/inspect/inspect_page.h"

#include "core/format.h"
#include "ui/shell/run_actions.h"
#include "ui/widgets/presentation.h"
#include "ui/widgets/prompts.h"

#include <QApplication>

#include <QMenu>
#include <QSplitter>

namespace rl::ui {

namespace {
constexpr int kMostTopWords = 30;
}

InspectPage::InspectPage(Workspace& workspace)
    : m_workspace(workspace), m_list(new ReviewList(workspace)), m_view(new ReviewView(workspace)),
      m_run(new RunPicker(workspace,
                          [&workspace](const Run& run) {
                              return run.dataset == workspace.dataset().id && taskOf(run.model) == Task::Sentiment;
                          })),
      m_loader(workspace.makeWorker(this)) {
    addWidget(new EmptyState(
        "eyeglasses", Tr::tr("No model to look into yet"),
        Tr::tr("Train one, and this page shows which words it goes by in any review."),
        button(Tr::tr("Go to Train"), [&workspace] { Q_EMIT workspace.pageRequested(Page::Train); }, "primary")));
    auto* halves = new QSplitter;
    halves->setHandleWidth(10);
    halves->setChildrenCollapsible(false);
    halves->addWidget(card(column({m_list}), 10));
    hideWhilePresenting({halves->widget(0)});
    halves->addWidget(m_view);
    halves->setSizes({370, 810});
    halves->setStretchFactor(1, 1);
    addWidget(holder(column({makeToolbar(), {halves, 1}}, 10)));

    connect(&workspace, &Workspace::datasetChanged, this, [this] {
        m_loaded = {};
        m_demonstration.reset();
        m_loader->cancel();
        m_list->resetFilters();
        take({});
        m_view->open({});
    });
    connect(m_run, &RunPicker::changed, this, &InspectPage::load);
    connect(&workspace, &Workspace::inspectionRequested, this, &InspectPage::choose);
    connect(&workspace, &Workspace::selectionRequested, this, [this](const Selection& selection) {
        if (selection.run == RunId{})
            return;
        m_demonstration.reset();
        m_list->showOnly(selection);
        choose(selection.run);
    });
    connect(m_list, &ReviewList::picked, this, [this](Row row) {
        if (m_demonstration && !m_list->isAncestorOf(QApplication::focusWidget()))
            return;
        m_demonstration.reset();
        m_view->open(row, m_inspected.split->parts.at(row));
    });
}

QLayout* InspectPage::makeToolbar() {
    m_top->setAccessibleName(Tr::tr("Words highlighted"));
    m_top->setRange(1, kMostTopWords + 1);
    m_top->setFixedWidth(84);
    m_topLabel->setFixedWidth(58);
    const auto apply = [this] {
        m_topLabel->setText(lens().top ? fill(Tr::tr("Top %1"), lens().top) : Tr::tr("All words"));
        m_method->setToolTip(m_method->currentData(Qt::ToolTipRole).toString());
        m_view->setLens(lens());
    };
    connect(m_top, &QSlider::valueChanged, this, apply);
    connect(m_method, &QComboBox::activated, this, apply);
    connect(m_second, &QComboBox::activated, this, apply);
    m_top->setValue(m_top->maximum());

    QToolButton* more = iconButton("three-dots", Tr::tr("More for this run"), {});
    auto* menu = new QMenu(more);
    more->setMenu(menu);
    connect(menu, &QMenu::aboutToShow, this, [this, menu] {
        menu->clear();
        const Run* run = m_run->run();
        if (!run)
            return;
        const std::optional<Row> shown = m_view->shownRow();
        menu->addAction(Tr::tr("Write a report with this review…"), this,
                        [this, run = *run, shown] { askToReport(this, m_workspace, {run}, {}, {shown.value_or(0)}); })
            ->setEnabled(shown && run->status == RunStatus::Finished);
        menu->addSeparator();
        addRunActions(*menu, this, m_workspace, {*run});
    });
    QPushButton* own = button(Tr::tr("Type a review"), [this] { m_view->open({}); }, "", icon("pencil"));
    own->setObjectName("typeReview");
    QPushButton* check = button(
        Tr::tr("Check methods"),
        [this] {
            if (m_inspected.model)
                openMethodsDialog(this, m_workspace, m_inspected.model);
        },
        "", icon("shield-check"));
    hideWhilePresenting({m_second, m_top, m_topLabel, own, check, more});
    return row({{m_run, 3}, m_method, m_second, m_top, m_topLabel, Stretch(), own, check, more});
}

Lens InspectPage::lens() const {
    return {static_cast<Method>(m_method->currentData().toInt()),
            m_second->currentIndex() > 0 ? std::optional(static_cast<Method>(m_second->currentData().toInt()))
                                         : std::nullopt,
            m_top->value() > kMostTopWords ? 0 : m_top->value()};
}

void InspectPage::showEvent(QShowEvent* event) {
    QStackedWidget::showEvent(event);
    m_run->list();
}

void InspectPage::choose(RunId id) {
    if (m_run->choose(id))
        Q_EMIT m_workspace.pageRequested(Page::Inspect);
}

void InspectPage::demonstrate(RunId run, const Demonstration& demonstration) {
    m_demonstration = demonstration;
    choose(run);
    if (m_inspected.model && m_inspected.model->run.id == run)
        showDemonstration();
}

void InspectPage::showDemonstration() {
    if (!m_demonstration || !m_inspected.model)
        return;
    const std::vector<Method> methods = methodsOf(*m_inspected.model->classifier);
    const auto method = std::ranges::find(methods, m_demonstration->method, [](Method each) { return keyOf(each); });
    m_method->setCurrentIndex(method == methods.end() ? 0 : static_cast<int>(method - methods.begin()));
    m_second->setCurrentIndex(0);
    m_view->setLens(lens());
    m_view->type(m_demonstration->review, m_demonstration->wordByWord);
}

void InspectPage::load() {
    const Run* run = m_run->run();
    setCurrentIndex(run != nullptr);
    if (!run || !isVisible() || m_loaded == std::pair(run->id, run->status))
        return;
    m_run->keepChoice();
    m_loaded = {run->id, run->status};
    m_loader->run(m_workspace.withProject([id = run->id](const Project& project, const Progress&) {
        const auto model = TrainedModel::load(project, id);
        return Inspected{
            model,
            std::make_shared<Split>(ensureSplit(project, model->dataset, model->run.splitMethod, model->run.splitSeed)),
            std::make_shared<Outcomes>(project, model)};
    }),
                  [this](const Inspected& inspected) { take(inspected); });
}

void InspectPage::take(const Inspected& inspected) {
    const bool sameKind = m_inspected.model && inspected.model &&
                          methodsOf(*m_inspected.model->classifier) == methodsOf(*inspected.model->classifier);
    m_inspected = inspected;
    if (inspected.model && !sameKind) {
        m_method->clear();
        m_second->clear();
        m_second->addItem(Tr::tr("No second method"));
        for (const Method method : methodsOf(*inspected.model->classifier))
            for (QComboBox* box : {m_method, m_second}) {
                box->addItem(labelOf(method), static_cast<int>(method));
                box->setItemData(box->count() - 1, plainTip(helpOf(method)), Qt::ToolTipRole);
            }
    }
    m_view->setModel(inspected.model, lens());
    m_list->inspect(inspected);
    showDemonstration();
}

} // namespace rl::ui
