#include "ui/data/review_table.h"

#include "core/format.h"
#include "core/random.h"
#include "ui/widgets/theme.h"

namespace rl::ui {

using Kind = ReviewTableModel::Column::Kind;

void ReviewTableModel::showDataset() {
    const Dataset& dataset = m_workspace.dataset();
    setRows({});
    beginResetModel();
    m_split.reset();
    m_columns = {{Kind::Number, {}, 18 + 8 * static_cast<int>(toQt(dataset.rows).size())}};
    for (const Field& field : fieldsOf(dataset))
        if (field.kind != Field::Kind::Length)
            m_columns.push_back({Kind::Value, field,
                                 field.kind == Field::Kind::Item     ? 140
                                 : field.kind == Field::Kind::Rating ? 92
                                                                     : 100});
    m_columns.insert(
        std::ranges::find(m_columns, Field::Kind::Kept, [](const Column& column) { return column.field.kind; }),
        {Kind::Part, {}, 86});
    if (dataset.has(Role::Text))
        m_columns.insert(m_columns.begin() + 1 + dataset.has(Role::Rating) + dataset.has(Role::Label),
                         {Kind::Text, {Field::Kind::Length}, 330});
    endResetModel();
    setRows(indices(dataset.rows));
}

void ReviewTableModel::setSplit(std::shared_ptr<const Split> split) {
    m_split = std::move(split);
    if (rowCount() > 0)
        Q_EMIT dataChanged(index(0, 0), index(rowCount() - 1, columnCount() - 1));
}

QString ReviewTableModel::textOf(int index, const Column& column) const {
    constexpr int kLongestCell = 240;
    const Row row = rows()[index];
    if (column.kind == Kind::Number)
        return toQt(row + 1);
    if (column.kind == Kind::Part)
        return m_split ? labelOf(m_split->parts.at(row)) : QString();
    const Review& shown = review(index);
    if (column.kind == Kind::Text)
        return excerpt(toQt(std::string_view(shown.text).substr(0, 8 * std::size_t{kLongestCell})), kLongestCell);
    if (column.field.kind == Field::Kind::Rating)
        return ratingText(shown, m_workspace.dataset());
    return excerpt(column.field.kind == Field::Kind::Item ? itemName(m_workspace.items(), shown.item)
                                                          : cellText(shown, column.field),
                   kLongestCell);
}

QVariant ReviewTableModel::data(const QModelIndex& index, int role) const {
    if (!index.isValid())
        return {};
    const Column& column = m_columns[index.column()];
    if (role == Qt::DisplayRole)
        return textOf(index.row(), column);
    if (role == Qt::ForegroundRole && column.kind != Kind::Text)
        return column.kind == Kind::Value && column.field.kind == Field::Kind::Rating ? QColor(0xD99A1E)
                                                                                      : theme().muted;
    return {};
}

QVariant ReviewTableModel::headerData(int section, Qt::Orientation orientation, int role) const {
    if (orientation != Qt::Horizontal || role != Qt::DisplayRole || section >= columnCount())
        return {};
    const Column& column = m_columns[section];
    return column.kind == Kind::Number ? Tr::tr("Row")
           : column.kind == Kind::Text ? labelOf(Role::Text)
           : column.kind == Kind::Part ? labelOf(Role::Split)
                                       : labelOf(column.field, m_workspace.dataset());
}

} // namespace rl::ui
