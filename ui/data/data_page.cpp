#include "ui/data/data_page.h"

#include "core/format.h"
#include "ui/data/dataset_actions.h"
#include "ui/widgets/prompts.h"

#include <QEvent>
#include <QHeaderView>
#include <QMenu>
#include <QScrollBar>
#include <QSplitter>

namespace rl::ui {

namespace {
constexpr std::size_t kFirstPage = 100;
}

DataPage::DataPage(Workspace& workspace)
    : m_workspace(workspace), m_model(new ReviewTableModel(workspace, this)), m_filter(new FilterBar(workspace)),
      m_panel(new ReviewPanel(workspace)), m_searcher(workspace.makeWorker(this)),
      m_splitter(workspace.makeWorker(this)) {
    addWidget(new EmptyState(
        "file-earmark-arrow-up", Tr::tr("Drop a file of reviews here"),
        Tr::tr("CSV, Excel, JSON or plain text, packed or not. Its columns are recognised for you, and you see them "
               "before anything is imported."),
        button(Tr::tr("Choose a file…"), [&workspace] { Q_EMIT workspace.importRequested(); }, "primary")));
    addWidget(makeBrowser());
    connect(&workspace, &Workspace::datasetChanged, this, &DataPage::showDataset);
    connect(&workspace, &Workspace::itemsLoaded, this, [this] {
        m_table->viewport()->update();
        showCurrent();
    });
    connect(&workspace, &Workspace::selectionRequested, this, [this](const Selection& selection) {
        if (selection.run != RunId{})
            return;
        m_part->setCurrentIndex(0);
        m_filter->showOnly(selection);
        Q_EMIT m_workspace.pageRequested(Page::Data);
    });
    connect(m_filter, &FilterBar::changed, this, &DataPage::query);
    connect(m_histograms, &HistogramStrip::picked, m_filter, &FilterBar::addCondition);
    connect(m_splitMethod, &QComboBox::activated, this, &DataPage::loadSplit);
    connect(m_part, &QComboBox::activated, this, &DataPage::query);
}

QWidget* DataPage::makeBrowser() {
    m_table->setModel(m_model);
    m_table->setAccessibleName(Tr::tr("Reviews"));
    styleTable(m_table);
    m_table->viewport()->installEventFilter(this);
    QHeaderView* header = m_table->horizontalHeader();
    header->setSectionsClickable(true);
    header->setSortIndicatorShown(true);
    header->setSortIndicatorClearable(true);
    header->setStretchLastSection(true);
    connect(header, &QHeaderView::sortIndicatorChanged, this, &DataPage::query);
    connect(m_table->selectionModel(), &QItemSelectionModel::currentRowChanged, this, &DataPage::showCurrent);

    m_part->addItem(Tr::tr("All parts"));
    for (const Part part : {Part::Train, Part::Valid, Part::Test, Part::Unused})
        m_part->addItem(labelOf(part), static_cast<int>(part));
    QPushButton* more = button(Tr::tr("Dataset"), {}, "", icon("three-dots"));
    auto* menu = new QMenu(more);
    more->setMenu(menu);
    connect(menu, &QMenu::aboutToShow, this, [this, menu] {
        menu->clear();
        addDatasetActions(*menu, this, m_workspace, {m_workspace.dataset(), m_model->rows(), m_split});
    });
    for (QWidget* control :
         std::initializer_list<QWidget*>{label(Tr::tr("Split"), "muted"), m_splitMethod, m_part, more})
        m_filter->line()->addWidget(control);

    auto* halves = new QSplitter;
    halves->setHandleWidth(10);
    halves->setChildrenCollapsible(false);
    halves->addWidget(card(column({{m_table, 1}, m_count}, 4), 8));
    halves->addWidget(card(column({m_panel}), 14));
    halves->setSizes({890, 280});
    halves->setStretchFactor(0, 1);
    return holder(column({m_filter, m_histograms, {halves, 1}}, 10));
}

bool DataPage::eventFilter(QObject* watched, QEvent* event) {
    if (event->type() == QEvent::Resize)
        fitTextColumn();
    return QStackedWidget::eventFilter(watched, event);
}

void DataPage::fitTextColumn() {
    using Column = ReviewTableModel::Column;
    constexpr int kNarrowest = 260;
    const std::vector<Column>& columns = m_model->columns();
    const auto text = std::ranges::find(columns, Column::Kind::Text, &Column::kind);
    if (text == columns.end())
        return;
    int spare = m_table->viewport()->width() + text->width;
    for (const Column& column :
         std::span(columns.begin(), std::ranges::find(columns, Column::Kind::Part, &Column::kind) + 1))
        spare -= column.width;
    m_table->setColumnWidth(static_cast<int>(text - columns.begin()), std::max(kNarrowest, spare));
}

void DataPage::showDataset() {
    const Dataset& dataset = m_workspace.dataset();
    setCurrentIndex(m_workspace.hasDataset());
    m_filter->reset();
    m_part->setCurrentIndex(0);
    m_model->showDataset();
    for (int column = 0; column < m_model->columnCount(); ++column)
        m_table->setColumnWidth(column, m_model->columns()[column].width);
    fitTextColumn();
    m_table->horizontalHeader()->setSortIndicator(-1, Qt::AscendingOrder);
    m_histograms->describe(dataset, {});
    m_splitMethod->clear();
    for (const QString& method : splitMethods(dataset)) {
        m_splitMethod->addItem(splitLabel(method), method);
        m_splitMethod->setItemData(m_splitMethod->count() - 1, plainTip(splitDescription(method)), Qt::ToolTipRole);
    }
    for (Worker* worker : {m_searcher, m_splitter, m_indexer.data()})
        if (worker)
            worker->cancel();
    if (!m_workspace.hasDataset())
        return;
    m_table->selectRow(0);
    loadSplit();
    query();
    indexForSearch();
}

void DataPage::indexForSearch() {
    const Dataset& dataset = m_workspace.dataset();
    if (!dataset.has(Role::Text) || indexedRows(m_workspace.project(), dataset.id) >= dataset.rows)
        return;
    m_indexer = m_workspace.startJob(
        Tr::tr("Indexing for search"),
        [dataset](const Project& project, const Progress& progress) { finishSearchIndex(project, dataset, progress); },
        [this] {
            if (!m_filter->filter().search.isEmpty())
                query();
        });
}

void DataPage::loadSplit() {
    const QString method = m_splitMethod->currentData().toString();
    m_split.reset();
    m_model->setSplit({});
    m_part->setEnabled(false);
    m_splitMethod->setToolTip(plainTip(splitDescription(method)));
    m_splitter->run(
        m_workspace.withProject([dataset = m_workspace.dataset(), method](const Project& project, const Progress&) {
            return std::make_shared<const Split>(ensureSplit(project, dataset, method, 0));
        }),
        [this](std::shared_ptr<const Split> split) {
            m_model->setSplit(m_split = std::move(split));
            m_part->setEnabled(true);
            if (m_part->currentIndex() > 0)
                query();
        });
}

void DataPage::query() {
    if (!m_workspace.hasDataset())
        return;
    ReviewFilter filter = m_filter->filter();
    if (m_part->currentIndex() > 0)
        filter.part = static_cast<Part>(m_part->currentData().toInt());
    filter.split = m_split;
    const QHeaderView* header = m_table->horizontalHeader();
    bool byPart = false;
    if (const int sorted = header->sortIndicatorSection(); sorted >= 0 && sorted < m_model->columnCount()) {
        using Kind = ReviewTableModel::Column::Kind;
        const ReviewTableModel::Column& column = m_model->columns()[sorted];
        filter.descending = header->sortIndicatorOrder() == Qt::DescendingOrder;
        byPart = column.kind == Kind::Part && m_split;
        if (column.kind == Kind::Value || column.kind == Kind::Text)
            filter.sortBy = column.field;
    }
    const auto find = [this, byPart](const ReviewFilter& wanted, std::size_t limit) {
        return m_workspace.withProject([dataset = m_workspace.dataset(), filter = wanted, byPart,
                                        limit](const Project& project, const Progress& progress) {
            Matches matches = findReviews(project, dataset, filter, progress, limit);
            if (byPart)
                std::ranges::stable_sort(matches.rows, {}, [&](Row row) {
                    return static_cast<int>(filter.split->parts[row]) * (filter.descending ? -1 : 1);
                });
            return matches;
        });
    };
    m_searcher->cancel();
    // In file order a first page is known long before the count. It takes the last word as finished, because the
    // index must gather every match of a word's beginning before it gives the first.
    ReviewFilter wholeWords = filter;
    wholeWords.search += ' ';
    if (!filter.sortBy && !byPart && !filter.keepsAll())
        m_searcher->append(find(wholeWords, kFirstPage), [this](Matches matches) {
            if (!matches.rows.empty())
                showRows(std::move(matches.rows), false);
        });
    m_searcher->append(find(filter, SIZE_MAX), [this](Matches matches) {
        m_histograms->describe(m_workspace.dataset(), matches);
        showRows(std::move(matches.rows), true);
    });
}

void DataPage::showRows(std::vector<Row> rows, bool complete) {
    const Dataset& dataset = m_workspace.dataset();
    const int count = static_cast<int>(rows.size());
    QString text = !complete               ? Tr::tr("Counting…")
                   : count == dataset.rows ? Tr::tr("%Ln row(s)", nullptr, count)
                                           : fill(Tr::tr("%1 of %2 rows"), count, dataset.rows);
    if (!m_filter->filter().search.isEmpty())
        if (const Row indexed = indexedRows(m_workspace.project(), dataset.id); indexed < dataset.rows)
            text += fill(Tr::tr(" · the search covers %1 of the rows until indexing ends"),
                         percent(static_cast<double>(indexed) / dataset.rows, 0));
    m_count->setText(text);
    if (rows == m_model->rows())
        return;
    // The whole list follows its first page without moving it.
    const bool grows = rows.size() > m_model->rows().size() &&
                       std::ranges::equal(m_model->rows(), std::span(rows).first(m_model->rows().size()));
    const int current = m_table->currentIndex().row(), scrolled = m_table->verticalScrollBar()->value();
    m_model->setRows(std::move(rows));
    m_table->selectRow(grows ? std::max(0, current) : 0);
    m_table->verticalScrollBar()->setValue(grows ? scrolled : 0);
    showCurrent();
}

void DataPage::showCurrent() {
    const QModelIndex current = m_table->currentIndex();
    m_panel->showReview(current.isValid() ? &m_model->review(current.row()) : nullptr);
}

} // namespace rl::ui
