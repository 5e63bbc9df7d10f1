#include "ui/train/run_list.h"

#include "reports/curves.h"
#include "ui/shell/run_actions.h"

#include <QMenu>
#include <QPainter>
#include <QScrollBar>
#include <QStyledItemDelegate>

namespace rl::ui {

namespace {

constexpr int kIdRole = Qt::UserRole, kDetailRole = Qt::UserRole + 1;

RunId idOf(const QListWidgetItem* item) {
    return RunId{item ? item->data(kIdRole).toLongLong() : 0};
}

class RunDelegate : public QStyledItemDelegate {
public:
    using QStyledItemDelegate::QStyledItemDelegate;

    QSize sizeHint(const QStyleOptionViewItem& /*option*/, const QModelIndex& /*index*/) const override {
        return {100, scaled(42)};
    }

    void paint(QPainter* painter, const QStyleOptionViewItem& option, const QModelIndex& index) const override {
        painter->save();
        painter->setRenderHint(QPainter::Antialiasing);
        painter->setPen(Qt::NoPen);
        painter->setBrush(theme().selection);
        if (option.state & QStyle::State_Selected)
            painter->drawRoundedRect(option.rect.adjusted(0, 1, 0, -1), 7, 7);
        index.data(Qt::DecorationRole)
            .value<QIcon>()
            .paint(painter, QRect(option.rect.topLeft() + QPoint(5, 6), QSize(15, 15)));
        const QRect text = option.rect.adjusted(24, 5, -6, -5);
        painter->setPen(theme().text);
        painter->drawText(
            text, Qt::AlignTop,
            option.fontMetrics.elidedText(index.data().toString().simplified(), Qt::ElideRight, text.width()));
        const QFont small = smallFont();
        painter->setFont(small);
        painter->setPen(theme().muted);
        painter->drawText(text, Qt::AlignBottom, index.data(kDetailRole).toString());
        painter->restore();
    }
};

} // namespace

RunList::RunList(Workspace& workspace)
    : m_workspace(workspace), m_continue(button(
                                  Tr::tr("Continue all"),
                                  [&workspace] {
                                      for (const Run& run : workspace.runsOfDataset())
                                          if (run.isResumable() && run.status != RunStatus::Failed)
                                              workspace.resume(run.id);
                                  },
                                  "quiet")) {
    m_continue->setToolTip(Tr::tr("Train the queued, stopped and interrupted runs"));
    m_list->setAccessibleName(Tr::tr("Runs"));
    m_list->setItemDelegate(new RunDelegate(m_list));
    m_list->setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    m_list->setDragDropMode(QAbstractItemView::InternalMove);
    m_list->setContextMenuPolicy(Qt::CustomContextMenu);
    QLabel* heading = label(Tr::tr("Runs"), "heading");
    heading->setMinimumHeight(28);
    setLayout(column({row({heading, Stretch(), m_continue}), {m_list, 1}}, 0));
    connect(m_list, &QListWidget::currentRowChanged, this, &RunList::currentChanged);
    connect(m_list, &QWidget::customContextMenuRequested, this, &RunList::showMenu);
    connect(m_list->model(), &QAbstractItemModel::rowsMoved, this, &RunList::storeOrder);
    connect(&workspace, &Workspace::runsChanged, this, &RunList::showRuns);
}

RunId RunList::current() const {
    return idOf(m_list->currentItem());
}

void RunList::select(RunId id) {
    for (int line = 0; line < m_list->count(); ++line)
        if (idOf(m_list->item(line)) == id)
            m_list->setCurrentRow(line);
}

void RunList::showRuns() {
    std::vector<Run> runs = m_workspace.runsOfDataset();
    std::ranges::sort(runs, {}, [](const Run& run) {
        return run.status == RunStatus::Running  ? std::pair(0, run.position)
               : run.status == RunStatus::Queued ? std::pair(1, run.position)
                                                 : std::pair(2, -number(run.id));
    });
    const RunId before = current();
    // Someone who is watching the run at the top goes on to watch the next.
    const bool following = m_list->currentRow() == 0 && !runs.empty() && runs.front().status == RunStatus::Running;
    const int scrolled = m_list->verticalScrollBar()->value();
    {
        const QSignalBlocker quiet(m_list);
        m_list->clear();
        for (const Run& run : runs) {
            const Metric& metric = metricsOf(taskOf(run.model)).front();
            const QJsonValue score = run.result["valid"][metric.key];
            auto* item = new QListWidgetItem(swatch(colourOf(run, m_workspace.runs())), run.name, m_list);
            item->setData(kIdRole, number(run.id));
            item->setData(kDetailRole, fill(Tr::tr("Run %1 · seed %2 · %3"), run.id, run.seed,
                                            score.isDouble() ? metric.text(score.toDouble()) : labelOf(run.status)));
            item->setToolTip(plainTip((run.name + '\n' + run.note).trimmed()));
            item->setFlags(item->flags().setFlag(Qt::ItemIsDragEnabled, run.status == RunStatus::Queued));
        }
        m_list->setCurrentRow(0);
        m_list->doItemsLayout();
        m_list->verticalScrollBar()->setValue(scrolled);
        if (!following)
            select(before);
    }
    m_continue->setVisible(std::ranges::count(runs, RunStatus::Running, &Run::status) == 0 &&
                           std::ranges::count_if(runs, [](const Run& run) {
                               return run.isResumable() && run.status != RunStatus::Failed;
                           }) > 1);
    Q_EMIT currentChanged();
}

void RunList::storeOrder() {
    std::vector<RunId> order;
    for (int line = 0; line < m_list->count(); ++line)
        if (const Run* run = m_workspace.run(idOf(m_list->item(line))); run && run->status == RunStatus::Queued)
            order.push_back(run->id);
    m_workspace.change([order](const Project& project) { reorderRuns(project, order); });
}

void RunList::move(int by) {
    const int from = m_list->currentRow(), to = std::clamp(from + by, 0, m_list->count() - 1);
    m_list->model()->moveRow({}, from, {}, to > from ? to + 1 : to);
}

void RunList::showMenu(const QPoint& at) {
    const Run* run = m_workspace.run(current());
    if (!run)
        return;
    auto* menu = new QMenu(this);
    menu->setAttribute(Qt::WA_DeleteOnClose);
    if (run->status == RunStatus::Queued) {
        menu->addAction(Tr::tr("Train next"), this, [this] { move(-m_list->count()); });
        menu->addAction(Tr::tr("Move up"), this, [this] { move(-1); });
        menu->addAction(Tr::tr("Move down"), this, [this] { move(1); });
        menu->addSeparator();
    }
    addRunActions(*menu, this, m_workspace, {*run});
    menu->popup(m_list->viewport()->mapToGlobal(at));
}

} // namespace rl::ui
