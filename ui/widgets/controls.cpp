#include "ui/widgets/controls.h"

#include <QHeaderView>
#include <QPainter>
#include <QStyledItemDelegate>
#include <QWheelEvent>

namespace rl::ui {

namespace {

class SteadyComboBox : public QComboBox {
protected:
    void wheelEvent(QWheelEvent* event) override { event->ignore(); }
};

QBoxLayout* box(QBoxLayout::Direction direction, std::initializer_list<Cell> cells, int spacing) {
    auto* layout = new QBoxLayout(direction);
    layout->setContentsMargins(0, 0, 0, 0);
    layout->setSpacing(spacing);
    for (const Cell& cell : cells) {
        if (auto* const* widget = std::get_if<QWidget*>(&cell.content))
            layout->addWidget(*widget, cell.stretch);
        else if (auto* const* inner = std::get_if<QLayout*>(&cell.content))
            layout->addLayout(*inner, cell.stretch);
        else
            layout->addStretch(cell.stretch);
    }
    return layout;
}

} // namespace

QLabel* label(const QString& text, const char* kind) {
    auto* widget = new QLabel;
    widget->setTextFormat(Qt::PlainText);
    widget->setText(text);
    widget->setProperty("kind", kind);
    return widget;
}

QLabel* paragraph(const QString& text, const char* kind) {
    QLabel* widget = label(text, kind);
    widget->setWordWrap(true);
    widget->setMinimumWidth(60);
    return widget;
}

ElidedLabel::ElidedLabel(const char* kind) {
    setTextFormat(Qt::PlainText);
    setProperty("kind", kind);
}

void ElidedLabel::paintEvent(QPaintEvent* /*event*/) {
    QPainter(this).drawText(rect(), static_cast<int>(alignment()),
                            fontMetrics().elidedText(text().simplified(), Qt::ElideRight, width() + 1));
}

QPushButton* button(const QString& text, const Action& action, const char* kind, const QIcon& picture) {
    auto* widget = new QPushButton(picture, picture.isNull() ? text : ' ' + text);
    widget->setProperty("kind", kind);
    widget->setIconSize({14, 14});
    widget->setAutoDefault(false);
    widget->setFocusPolicy(Qt::TabFocus);
    if (action)
        QObject::connect(widget, &QPushButton::clicked, widget, action);
    return widget;
}

QToolButton* iconButton(const QString& iconName, const QString& help, const Action& action) {
    auto* widget = new QToolButton;
    widget->setIcon(iconName.isEmpty() ? QIcon() : icon(iconName));
    widget->setIconSize({15, 15});
    widget->setToolTip(help);
    widget->setAccessibleName(help);
    widget->setPopupMode(QToolButton::InstantPopup);
    if (action)
        QObject::connect(widget, &QToolButton::clicked, widget, action);
    return widget;
}

QComboBox* comboBox(const QString& name, int characters) {
    auto* box = new SteadyComboBox;
    styleComboBox(box, name, characters);
    return box;
}

void styleComboBox(QComboBox* box, const QString& name, int characters) {
    box->setAccessibleName(name);
    box->setItemDelegate(new QStyledItemDelegate(box)); // the default one ignores the style sheet
    box->setSizeAdjustPolicy(QComboBox::AdjustToMinimumContentsLengthWithIcon);
    box->setMinimumContentsLength(characters);
    box->setMaxVisibleItems(16);
    box->setFocusPolicy(Qt::StrongFocus);
}

void selectData(QComboBox* box, const QVariant& data) {
    box->setCurrentIndex(std::max(0, box->findData(data)));
}

QString plainTip(const QString& text) {
    return text.isEmpty() ? text : "<qt>" + text.toHtmlEscaped().replace('\n', "<br>") + "</qt>";
}

QString plainCaption(QString text) {
    return text.replace('&', "&&");
}

std::optional<int> steppedByKey(const QKeyEvent& event, int pointed, int count) {
    if (count == 0 || (event.key() != Qt::Key_Right && event.key() != Qt::Key_Left))
        return {};
    return std::clamp(pointed + (event.key() == Qt::Key_Right ? 1 : -1), 0, count - 1);
}

QBoxLayout* row(std::initializer_list<Cell> cells, int spacing) {
    return box(QBoxLayout::LeftToRight, cells, spacing);
}

QBoxLayout* column(std::initializer_list<Cell> cells, int spacing) {
    return box(QBoxLayout::TopToBottom, cells, spacing);
}

QWidget* holder(QLayout* layout, int margin) {
    return card(layout, margin, "");
}

QWidget* pane(QWidget* content) {
    struct Pane : QWidget {
        void resizeEvent(QResizeEvent* /*event*/) override { content->resize(size()); }
        QWidget* content = nullptr;
    };
    auto* widget = new Pane;
    widget->content = content;
    content->setParent(widget);
    return widget;
}

QFrame* card(QLayout* layout, int margin, const char* kind) {
    auto* frame = new QFrame;
    frame->setProperty("kind", kind);
    frame->setLayout(layout);
    layout->setContentsMargins(margin, margin, margin, margin);
    return frame;
}

QScrollArea* scrolling(QLayout* layout) {
    auto* area = new QScrollArea;
    area->setWidgetResizable(true);
    area->setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    area->setFocusPolicy(Qt::NoFocus);
    area->setWidget(holder(layout));
    area->widget()->setObjectName("scrolled");
    return area;
}

void clear(QLayout* layout) {
    while (const std::unique_ptr<QLayoutItem> item{layout->takeAt(0)}) {
        if (item->layout())
            clear(item->layout());
        if (QWidget* widget = item->widget()) {
            widget->hide();
            widget->deleteLater(); // it may be the button whose click led here
        }
    }
}

void styleTable(QTableView* view) {
    view->setProperty("kind", "rows");
    view->setShowGrid(false);
    view->setWordWrap(false);
    view->setTabKeyNavigation(false);
    view->setEditTriggers(QAbstractItemView::NoEditTriggers);
    view->setSelectionBehavior(QAbstractItemView::SelectRows);
    view->setSelectionMode(QAbstractItemView::SingleSelection);
    view->setHorizontalScrollMode(QAbstractItemView::ScrollPerPixel);
    view->verticalHeader()->hide();
    view->verticalHeader()->setSectionResizeMode(QHeaderView::Fixed);
    view->verticalHeader()->setDefaultSectionSize(30);
    view->horizontalHeader()->setDefaultAlignment(Qt::AlignLeft | Qt::AlignVCenter);
    view->horizontalHeader()->setHighlightSections(false);
}

QTableWidget* tableWidget(const QString& name) {
    auto* widget = new QTableWidget;
    widget->setAccessibleName(name);
    styleTable(widget);
    return widget;
}

void fillTable(QTableWidget* widget, const TextTable& table) {
    widget->clearContents();
    widget->setRowCount(static_cast<int>(table.size()) - 1);
    widget->setColumnCount(static_cast<int>(table.first().size()));
    widget->setHorizontalHeaderLabels(table.first());
    for (int line = 0; line < widget->rowCount(); ++line)
        for (int at = 0; at < widget->columnCount(); ++at) {
            auto* item = new QTableWidgetItem(table[line + 1].value(at));
            item->setToolTip(at == 0 ? plainTip(item->text()) : QString());
            widget->setItem(line, at, item);
        }
    widget->horizontalHeader()->setSectionResizeMode(QHeaderView::ResizeToContents);
    if (constexpr int kMostFittingColumns = 10; widget->columnCount() <= kMostFittingColumns)
        widget->horizontalHeader()->setSectionResizeMode(0, QHeaderView::Stretch);
}

} // namespace rl::ui
