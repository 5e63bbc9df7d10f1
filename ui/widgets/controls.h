#pragma once

#include "core/tr.h"
#include "reports/tables.h"
#include "ui/widgets/theme.h"

#include <QBoxLayout>
#include <QComboBox>
#include <QLabel>
#include <QPushButton>
#include <QScrollArea>
#include <QTableWidget>
#include <QToolButton>

#include <functional>
#include <variant>

/// The small parts that pages are built from. A `kind` picks a look from resources/style.qss.
namespace rl::ui {

using Action = std::function<void()>;

/// Shows its text literally, whatever it holds.
QLabel* label(const QString& text = {}, const char* kind = "");
/// The same, wrapping over lines.
QLabel* paragraph(const QString& text = {}, const char* kind = "");
/// One line that ends in "…" rather than widen its window.
class ElidedLabel : public QLabel {
public:
    explicit ElidedLabel(const char* kind = "");
    QSize minimumSizeHint() const override { return {20, QLabel::minimumSizeHint().height()}; }

protected:
    void paintEvent(QPaintEvent* event) override;
};

QPushButton* button(const QString& text, const Action& action, const char* kind = "", const QIcon& picture = {});
QToolButton* iconButton(const QString& iconName, const QString& help, const Action& action);
/// `name` is for screen readers. It does not react to the wheel, which scrolls the page around it.
QComboBox* comboBox(const QString& name, int characters = 10);
void styleComboBox(QComboBox* box, const QString& name, int characters);
/// Selects the entry that holds `data`, or else the first.
void selectData(QComboBox* box, const QVariant& data);

/// Tooltips guess whether their text is HTML. This makes them show it literally.
QString plainTip(const QString& text);
/// Buttons and menus take & for a shortcut. This makes them show it.
QString plainCaption(QString text);

/// Where the left or right arrow key moves a pointer among `count` things; none for any other key.
std::optional<int> steppedByKey(const QKeyEvent& event, int pointed, int count);

struct Stretch {};
/// A widget or layout in a box, with its share of the spare room.
struct Cell {
    Cell(QWidget* widget, int share = 0) : content(widget), stretch(share) {}
    Cell(QLayout* layout, int share = 0) : content(layout), stretch(share) {}
    Cell(Stretch spacer) : content(spacer), stretch(1) {}

    std::variant<QWidget*, QLayout*, Stretch> content;
    int stretch;
};
QBoxLayout* row(std::initializer_list<Cell> cells, int spacing = 8);
QBoxLayout* column(std::initializer_list<Cell> cells, int spacing = 8);
QWidget* holder(QLayout* layout, int margin = 0);
/// Holds `content` at whatever size it is given. A change inside then lays nothing out again outside, and the other
/// way round; wrapped text makes that costly.
QWidget* pane(QWidget* content);
QFrame* card(QLayout* layout, int margin = 12, const char* kind = "card");
QScrollArea* scrolling(QLayout* layout);
/// Removes a layout's widgets and inner layouts.
void clear(QLayout* layout);

void styleTable(QTableView* view);
QTableWidget* tableWidget(const QString& name);
/// The first column takes the spare width, and the others fit their contents.
void fillTable(QTableWidget* widget, const TextTable& table);

} // namespace rl::ui
