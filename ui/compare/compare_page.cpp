#include "ui/compare/compare_page.h"

#include "api/runs.h"
#include "reports/curves.h"
#include "reports/summaries.h"
#include "ui/shell/run_actions.h"
#include "ui/widgets/presentation.h"
#include "ui/widgets/prompts.h"

#include <QMenu>
#include <QTabWidget>

namespace rl::ui {

ComparePage::ComparePage(Workspace& workspace) : m_workspace(workspace), m_comparer(workspace.makeWorker(this)) {
    addWidget(new EmptyState(
        "bar-chart-line", Tr::tr("No finished runs to compare"),
        Tr::tr(
            "Train two models or more on this dataset, and this page tells real differences between them from noise."),
        button(Tr::tr("Go to Train"), [&workspace] { Q_EMIT workspace.pageRequested(Page::Train); }, "primary")));
    m_tabs->addTab(makeCurvesTab(workspace), Tr::tr("Curves"));
    m_tabs->addTab(makeErrorsTab(workspace), Tr::tr("Errors"));
    m_tabs->addTab(makeSlicesTab(workspace), Tr::tr("By group"));
    m_tabs->addTab(makeReviewTab(workspace), Tr::tr("One review"));
    m_tabs->addTab(makeExplanationsTab(workspace), Tr::tr("Explanations"));
    m_tabs->addTab(makeSettingsTab(workspace), Tr::tr("Architectures"));
    m_tabs->setEnabled(false);
    QWidget* tabs = card(column({m_tabs}));
    tabs->layout()->setContentsMargins(14, 4, 12, 8);
    QWidget* findings = card(column({label(Tr::tr("Findings"), "heading"), {scrolling(m_findings), 1}}));
    findings->setFixedWidth(236);
    hideWhilePresenting({findings});
    m_halves->setHandleWidth(10);
    m_halves->setChildrenCollapsible(false);
    m_halves->addWidget(makeLeaderboard());
    m_halves->addWidget(holder(row({{tabs, 1}, findings}, 10)));
    m_halves->setStretchFactor(1, 1);
    addWidget(holder(column({makeToolbar(), {m_halves, 1}}, 10)));
    connect(&workspace, &Workspace::runsChanged, this, &ComparePage::showBoards);
    connect(&workspace, &Workspace::datasetChanged, this, [this] {
        m_comparer->cancel();
        m_board->clear();
        m_compared.clear();
        m_referenceRun = {};
        m_chosenRuns.clear();
    });
}

QLayout* ComparePage::makeToolbar() {
    m_part->addItems({Tr::tr("on validation"), Tr::tr("on test")});
    m_part->setToolTip(
        plainTip(Tr::tr("Choose a model on validation. Look at the test rows once, for the figure that you report.")));
    for (QComboBox* box : {m_board, m_part, m_metric})
        connect(box, &QComboBox::activated, this, &ComparePage::compare);
    connect(m_reference, &QComboBox::activated, this, [this] {
        m_referenceRun = RunId{m_reference->currentData().toLongLong()};
        compare();
    });
    QPushButton* share = button(Tr::tr("Export"), {}, "", icon("download"));
    share->setMenu(new QMenu(share));
    share->menu()->addAction(Tr::tr("The table…"), this, [this] {
        if (m_comparison)
            askSavePath(this, Tr::tr("Save the table"), Tr::tr("Leaderboard"),
                        {Tr::tr("CSV (*.csv)"), Tr::tr("Markdown (*.md)"), Tr::tr("LaTeX (*.tex)")},
                        [this, table = leaderboardTable(*m_comparison)](const QString& path) {
                            m_workspace.save(path, [=](const Project&, const Progress&) { saveTable(table, path); });
                        });
    });
    share->menu()->addAction(Tr::tr("A report…"), this,
                             [this] { askToReport(this, m_workspace, m_compared, options()); });
    m_addPredictions = iconButton("plus-lg", Tr::tr("Add predictions…"), [this] { askForPredictions(); });
    QWidget* further = holder(row({label(Tr::tr("against"), "muted"), {m_reference, 1}, m_addPredictions, share}));
    hideWhilePresenting({further});
    return row({{m_board, 2}, m_metric, m_part, {further, 2}});
}

QWidget* ComparePage::makeLeaderboard() {
    m_table->setObjectName("leaderboard");
    m_table->setContextMenuPolicy(Qt::CustomContextMenu);
    connect(m_table, &QTableWidget::itemSelectionChanged, this, &ComparePage::showPicked);
    connect(m_table, &QWidget::customContextMenuRequested, this, &ComparePage::showEntryMenu);
    return card(column({{m_table, 1},
                        row({{m_caption, 1},
                             iconButton("three-dots", Tr::tr("More for the selected run"),
                                        [this] { showEntryMenu(m_table->rect().bottomRight()); })})},
                       0),
                8);
}

CompareOptions ComparePage::options() const {
    return {m_part->currentIndex() ? Part::Test : Part::Valid, m_metric->currentData().toString(), true,
            m_referenceRun};
}

void ComparePage::showEvent(QShowEvent* event) {
    QStackedWidget::showEvent(event);
    showBoards();
}

void ComparePage::showOnly(const QString& title, const std::vector<RunId>& runs) {
    m_chosenTitle = title;
    m_chosenRuns = runs;
    m_board->clear();
    Q_EMIT m_workspace.pageRequested(Page::Compare);
    showBoards();
}

void ComparePage::showBoards() {
    if (!isVisible())
        return;
    m_boards = boardsOf(m_workspace.runs(), m_workspace.dataset().id);
    std::vector<Run> chosen = m_workspace.runs();
    std::erase_if(chosen, [this](const Run& run) { return std::ranges::count(m_chosenRuns, run.id) == 0; });
    if (!chosen.empty())
        m_boards.insert(m_boards.begin(), {m_chosenTitle, taskOf(chosen.front().model), chosen});
    const QVariant before = m_board->currentData();
    m_board->clear();
    for (const Board& board : m_boards)
        m_board->addItem(board.title + Tr::tr(" · %Ln run(s)", nullptr, static_cast<int>(board.runs.size())),
                         board.title);
    selectData(m_board, before);
    setCurrentIndex(!m_boards.empty());
    if (!m_boards.empty() && m_boards[m_board->currentIndex()].runs != m_compared)
        compare();
}

void ComparePage::compare() {
    const Board& board = m_boards.at(m_board->currentIndex());
    const QVariant metricKey = m_metric->currentData();
    m_compared = board.runs;
    m_addPredictions->setVisible(board.task == Task::Sentiment);
    m_metric->clear();
    for (const Metric& metric : metricsOf(board.task)) {
        m_metric->addItem(fill(Tr::tr("by %1"), metric.label), metric.key);
        m_metric->setItemData(m_metric->count() - 1, plainTip(metric.help), Qt::ToolTipRole);
    }
    selectData(m_metric, metricKey);
    m_comparer->run(m_workspace.withProject(
                        [runs = m_compared, options = options()](const Project& project, const Progress& progress) {
                            return compareRuns(project, runs, options, progress);
                        }),
                    [this](Comparison comparison) { showComparison(std::move(comparison)); });
}

void ComparePage::showComparison(Comparison comparison) {
    const bool grew = !m_comparison || m_comparison->entries.size() != comparison.entries.size();
    m_comparison = std::make_shared<const Comparison>(std::move(comparison));
    const std::vector<Entry>& entries = m_comparison->entries;
    const int count = static_cast<int>(entries.size()), picked = m_table->currentRow();
    {
        const QSignalBlocker quiet(m_table);
        fillTable(m_table, leaderboardTable(*m_comparison));
        for (int at = 2; const Metric& metric : metricsOf(m_comparison->task))
            m_table->horizontalHeaderItem(at++)->setToolTip(plainTip(metric.help));
        // An audience needs the name, the score that ranks, and the verdict.
        for (int at = 1; at < m_table->columnCount() - 2; ++at)
            m_table->setColumnHidden(at, isPresenting() &&
                                             m_table->horizontalHeaderItem(at)->text() != m_comparison->metric.label);
        m_reference->clear();
        m_reference->addItem(Tr::tr("the best"));
        for (int line = 0; line < count; ++line) {
            const Entry& entry = entries[line];
            const QIcon dot = swatch(colourOf(entry.first(), m_workspace.runs()));
            m_table->item(line, 0)->setIcon(dot);
            m_table->item(line, 0)->setToolTip(plainTip((entry.first().name + '\n' + entry.first().note).trimmed()));
            m_table->item(line, m_table->columnCount() - 1)
                ->setForeground(entry.verdict == Verdict::Better  ? QColor(0x1FA172)
                                : entry.verdict == Verdict::Worse ? QColor(0xE0574F)
                                                                  : QColor(0x858CA0));
            m_reference->addItem(dot, entry.first().name, number(entry.first().id));
        }
        for (int at = 0; at < m_table->columnCount(); ++at)
            m_table->item(count, at)->setFlags(Qt::NoItemFlags);
        m_table->item(count, 0)->setIcon(swatch(0xB4B9C7));
        selectData(m_reference, number(m_referenceRun));
        m_table->selectRow(std::clamp(picked, 0, count - 1));
    }
    m_caption->setText(leaderboardCaption(*m_comparison));
    if (const int wanted = std::min(height() * 2 / 5, scaled(86) + 30 * (count + 1)); grew)
        m_halves->setSizes({wanted, m_halves->height() - m_halves->handleWidth() - wanted});

    QStringList findings = m_comparison->findings;
    if (m_boards.size() > 1U + !m_chosenRuns.empty())
        findings << Tr::tr("Runs of other tasks, classes, splits or clusters answer a different question, so they are "
                           "ranked apart. Pick them in the list at the top.");
    clear(m_findings);
    for (const QString& finding : findings)
        m_findings->addWidget(card(column({paragraph(finding, "finding")}), 8, "notice"));
    if (findings.isEmpty())
        m_findings->addWidget(paragraph(Tr::tr("Nothing to watch for."), "muted"));
    m_findings->addStretch();
    m_tabs->setEnabled(true);
    showPicked();
}

void ComparePage::showPicked() {
    if (!m_comparison)
        return;
    const auto tabAt = [this](int index) { return static_cast<CompareTab*>(m_tabs->widget(index)); };
    const int picked = std::clamp(m_table->currentRow(), 0, static_cast<int>(m_comparison->entries.size()) - 1);
    for (int index = 0; index < m_tabs->count(); ++index)
        if (tabAt(index)->suits(*m_comparison))
            tabAt(index)->setComparison(m_comparison, picked);
    for (int index = 0; index < m_tabs->count(); ++index)
        m_tabs->setTabVisible(index, tabAt(index)->suits(*m_comparison));
}

void ComparePage::showEntryMenu(const QPoint& at) {
    if (!m_comparison || m_table->currentRow() < 0 || m_table->currentRow() >= std::ssize(m_comparison->entries))
        return;
    auto* menu = new QMenu(this);
    menu->setAttribute(Qt::WA_DeleteOnClose);
    addRunActions(*menu, this, m_workspace, m_comparison->entries[m_table->currentRow()].runs);
    menu->popup(m_table->viewport()->mapToGlobal(at));
}

void ComparePage::askForPredictions() {
    const Run like = m_compared.at(0);
    askOpenPath(this, Tr::tr("Another model's predictions, by row"), {}, [this, like](const QString& path) {
        const RunRequest request{.settings = {{"classes", like.settings.text("classes")}},
                                 .splitMethod = like.splitMethod,
                                 .splitSeed = like.splitSeed};
        m_workspace.startJob(
            Tr::tr("Importing"),
            [=, dataset = m_workspace.dataset()](const Project& project, const Progress& progress) {
                addOutsideRun(project, dataset, request, path, progress);
            },
            [] {});
    });
}

} // namespace rl::ui
