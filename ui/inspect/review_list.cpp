#include "ui/inspect/review_list.h"

#include "core/format.h"

#include <QHeaderView>
#include <QScopedValueRollback>
#include <QScrollBar>

namespace rl::ui {

ReviewList::ReviewList(Workspace& workspace)
    : m_workspace(workspace), m_rows(new HighlightedRowsModel(workspace, this)), m_filter(new FilterBar(workspace)),
      m_searcher(workspace.makeWorker(this)) {
    m_outcome->addItems({Tr::tr("Right or wrong"), Tr::tr("Right"), Tr::tr("Wrong"), Tr::tr("Confidently wrong"),
                         Tr::tr("Confident"), Tr::tr("Unsure")});
    m_outcome->setToolTip(plainTip(fill(
        Tr::tr("Confident means %1 or more, and unsure under %2. Confidently wrong reviews are often mislabelled."),
        percent(Outcomes::kConfident, 0), percent(Outcomes::kUnsure, 0))));
    const auto mask = [](Part part) { return 1 << static_cast<int>(part); };
    m_part->addItem(Tr::tr("Held-out rows"), mask(Part::Valid) | mask(Part::Test));
    for (const Part part : {Part::Valid, Part::Test, Part::Train})
        m_part->addItem(labelOf(part), mask(part));
    m_part->addItem(Tr::tr("All rows"), ~0);

    m_view->setModel(m_rows);
    m_view->setAccessibleName(Tr::tr("Reviews"));
    m_view->setItemDelegate(new HighlightedRowDelegate(m_view));
    styleTable(m_view);
    m_view->horizontalHeader()->hide();
    m_view->horizontalHeader()->setSectionResizeMode(QHeaderView::Stretch);
    m_view->verticalHeader()->setDefaultSectionSize(HighlightedRowDelegate::kHeight);
    setLayout(column({m_filter, row({m_outcome, m_part}), {m_view, 1}, m_count}, 6));

    const auto ask = [this] { query(false); };
    connect(m_filter, &FilterBar::changed, this, ask);
    connect(m_outcome, &QComboBox::activated, this, ask);
    connect(m_part, &QComboBox::activated, this, ask);
    connect(m_searcher, &Worker::progressed, this,
            [this](const QString& stage, double fraction) { m_count->setText(stage + "… " + percent(fraction, 0)); });
    connect(m_view->selectionModel(), &QItemSelectionModel::currentRowChanged, this,
            [this](const QModelIndex& current) {
                if (current.isValid() && !m_restoring)
                    Q_EMIT picked(rows()[current.row()]);
            });
}

void ReviewList::inspect(const Inspected& inspected) {
    m_inspected = inspected;
    m_rows->setTrainedModel(inspected.model, inspected.split);
    m_view->viewport()->update();
    query(!m_filter->filter().among);
}

void ReviewList::resetFilters() {
    m_filter->reset();
    m_outcome->setCurrentIndex(0);
    m_part->setCurrentIndex(0);
}

void ReviewList::showOnly(const Selection& selection) {
    resetFilters();
    m_filter->showOnly(selection);
}

void ReviewList::query(bool keepPlace) {
    if (!m_inspected.model)
        return m_searcher->cancel();
    m_searcher->run(m_workspace.withProject([inspected = m_inspected, filter = m_filter->filter(),
                                             parts = m_part->currentData().toInt(),
                                             outcome = static_cast<Outcomes::Kind>(m_outcome->currentIndex())](
                                                const Project& project, const Progress& progress) {
        if (!filter.search.isEmpty())
            finishSearchIndex(project, inspected.model->dataset, progress);
        std::vector<Row> rows = findReviews(project, inspected.model->dataset, filter, progress).rows;
        std::erase_if(rows, [&](Row row) { return (parts >> static_cast<int>(inspected.split->parts[row]) & 1) == 0; });
        return inspected.outcomes->select(project, std::move(rows), outcome, progress);
    }),
                    [this, keepPlace](std::vector<Row> rows) { showRows(std::move(rows), keepPlace); });
}

void ReviewList::showRows(std::vector<Row> found, bool keepPlace) {
    m_count->setText(found.empty() ? Tr::tr("No review matches. Loosen the filters.")
                                   : Tr::tr("%Ln review(s)", nullptr, static_cast<int>(found.size())));
    if (found == rows())
        return;
    const Row before = m_view->currentIndex().isValid() ? rows()[m_view->currentIndex().row()] : -1;
    const int scrolled = m_view->verticalScrollBar()->value();
    m_rows->setRows(std::move(found));
    const int index = keepPlace ? m_rows->indexOf(before) : -1;
    const QScopedValueRollback restoring(m_restoring, index >= 0);
    m_view->selectRow(std::max(0, index));
    m_view->verticalScrollBar()->setValue(index >= 0 ? scrolled : 0);
}

} // namespace rl::ui
