#include "ui/data/filter_bar.h"

#include "core/format.h"
#include "ui/widgets/prompts.h"

#include <QListWidget>
#include <QMenu>
#include <QShortcut>

#include <cmath>

namespace rl::ui {

FilterBar::FilterBar(Workspace& workspace) : m_workspace(workspace) {
    m_search->setPlaceholderText(Tr::tr("Search words, or \"a phrase\""));
    m_search->setAccessibleName(Tr::tr("Search"));
    m_search->setClearButtonEnabled(true);
    m_search->addAction(icon("search"), QLineEdit::LeadingPosition);
    connect(m_search, &QLineEdit::textChanged, this, [this](const QString& text) {
        m_filter.search = text;
        Q_EMIT changed();
    });
    new QShortcut(QKeySequence::Find, this, [this] { m_search->setFocus(); });

    QPushButton* add = button(Tr::tr("Filter"), {}, "", icon("funnel"));
    auto* menu = new QMenu(add);
    add->setMenu(menu);
    connect(menu, &QMenu::aboutToShow, this, [this, menu] {
        menu->clear();
        for (const Field& field : fieldsOf(m_workspace.dataset()))
            menu->addAction(plainCaption(excerpt(labelOf(field, m_workspace.dataset()), 40)), this,
                            [this, field] { askForCondition(field); });
    });
    m_line = row({{m_search, 1}, add});
    setLayout(column({m_line, m_chips}, 6));
}

void FilterBar::addCondition(const Condition& condition, const QString& description) {
    const auto at =
        std::ranges::find(m_filter.conditions, condition.field, &Condition::field) - m_filter.conditions.begin();
    m_filter.conditions.resize(std::max<std::size_t>(m_filter.conditions.size(), at + 1));
    m_descriptions.resize(std::ssize(m_filter.conditions));
    m_filter.conditions[at] = condition;
    m_descriptions[at] = description;
    showChips();
    Q_EMIT changed();
}

void FilterBar::showOnly(const Selection& selection) {
    reset();
    m_filter.among = std::make_shared<std::vector<Row>>(selection.rows);
    m_selectionTitle = selection.title;
    showChips();
    Q_EMIT changed();
}

void FilterBar::reset() {
    const QSignalBlocker quiet(this);
    m_search->clear();
    m_filter = {};
    m_descriptions.clear();
    showChips();
}

void FilterBar::showChips() {
    clear(m_chips);
    const auto addChip = [this](const QString& text, const Action& remove) {
        QPushButton* chip = button(
            plainCaption(excerpt(text, 52)) + "  ×",
            [this, remove] {
                remove();
                showChips();
                Q_EMIT changed();
            },
            "chip");
        chip->setToolTip(plainTip(fill(Tr::tr("Remove the filter “%1”"), text)));
        chip->setMinimumWidth(40);
        m_chips->addWidget(chip);
    };
    if (m_filter.among)
        addChip(m_selectionTitle, [this] { m_filter.among.reset(); });
    for (int index = 0; index < m_descriptions.size(); ++index)
        addChip(m_descriptions[index], [this, index] {
            m_filter.conditions.erase(m_filter.conditions.begin() + index);
            m_descriptions.removeAt(index);
        });
    if (m_chips->count() > 0)
        m_chips->addStretch();
}

void FilterBar::askForCondition(const Field& field) {
    const QString name = labelOf(field, m_workspace.dataset());
    if (field.kind == Field::Kind::Rating || field.kind == Field::Kind::Time || field.kind == Field::Kind::Length)
        askForRange(field, name);
    else
        askForValue(field, name);
}

void FilterBar::askForValue(const Field& field, const QString& name) {
    constexpr int kListed = 2000, kNameRole = Qt::UserRole + 1;
    auto* typed = new QLineEdit;
    auto* list = new QListWidget;
    typed->setPlaceholderText(Tr::tr("Find a value, or type one exactly"));
    list->setAccessibleName(name);
    list->setUniformItemSizes(true);
    QBoxLayout* content = column({typed, card(column({list}), 6)});
    QPushButton* accept = button(
        Tr::tr("Filter"),
        [=, this] {
            const QListWidgetItem* item = list->currentItem();
            const bool listed = item && !item->isHidden();
            addCondition({field, (listed ? item->data(Qt::UserRole).toString() : typed->text()).toStdString()},
                         name + ": " + (listed ? item->data(kNameRole).toString() : typed->text()));
        },
        "primary");
    QDialog* dialog = openDialog(this, name, content, accept, {440, 460});
    if (field.kind == Field::Kind::Kept)
        content->addWidget(button(
            Tr::tr("A range of numbers instead…"),
            [=, this] {
                dialog->reject();
                askForRange(field, name);
            },
            "quiet"));
    connect(list, &QListWidget::itemDoubleClicked, accept, &QPushButton::click);
    connect(typed, &QLineEdit::textChanged, list, [list](const QString& text) {
        list->setCurrentRow(-1);
        for (int line = list->count() - 1; line >= 0; --line) {
            const QString shown = list->item(line)->data(kNameRole).toString();
            list->item(line)->setHidden(!shown.contains(text, Qt::CaseInsensitive));
            if (shown.compare(text, Qt::CaseInsensitive) == 0)
                list->setCurrentRow(line);
        }
    });
    m_workspace.makeWorker(dialog)->run(
        m_workspace.withProject(
            [field, id = m_workspace.dataset().id](const Project& project, const Progress& progress) {
                return commonValues(project, id, field, kListed, progress);
            }),
        [=, this](const std::vector<std::pair<std::string, Row>>& values) {
            for (const auto& [value, count] : values) {
                const QString shown = value.empty()                     ? Tr::tr("(blank)")
                                      : field.kind == Field::Kind::Item ? itemName(m_workspace.items(), value)
                                                                        : toQt(value);
                auto* item = new QListWidgetItem(fill(QStringLiteral("%1  (%2)"), excerpt(shown, 80), count), list);
                item->setData(Qt::UserRole, toQt(value));
                item->setData(kNameRole, shown);
                item->setSizeHint({0, 26});
            }
        });
}

void FilterBar::askForRange(const Field& field, const QString& name) {
    const bool dates = field.kind == Field::Kind::Time;
    auto *from = new QLineEdit, *to = new QLineEdit;
    for (QLineEdit* edit : {from, to})
        edit->setPlaceholderText(dates ? Tr::tr("yyyy, yyyy-mm or yyyy-mm-dd") : Tr::tr("any"));
    from->setAccessibleName(Tr::tr("From"));
    to->setAccessibleName(Tr::tr("to"));
    QPushButton* accept = button(
        Tr::tr("Filter"),
        [=, this] {
            addCondition(rangeCondition(field, from->text(), to->text()).value_or(Condition{field}),
                         fill(Tr::tr("%1: %2 to %3"), name, from->text().isEmpty() ? Tr::tr("any") : from->text(),
                              to->text().isEmpty() ? Tr::tr("any") : to->text()));
        },
        "primary");
    for (QLineEdit* edit : {from, to})
        connect(edit, &QLineEdit::textChanged, accept,
                [=] { accept->setEnabled(rangeCondition(field, from->text(), to->text()).has_value()); });
    openDialog(this, name, row({label(Tr::tr("From")), from, label(Tr::tr("to")), to}), accept);
}

} // namespace rl::ui
