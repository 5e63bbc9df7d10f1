#pragma once

#include "data/field.h"
#include "ui/data/review_rows_model.h"

namespace rl::ui {

/// The Data page's table: row number, rating or label, text, the other fields, and the split's part.
class ReviewTableModel : public ReviewRowsModel {
public:
    struct Column {
        enum class Kind { Number, Text, Value, Part };

        Kind kind;
        Field field;
        int width = 110;
    };

    using ReviewRowsModel::ReviewRowsModel;

    /// Takes the columns of the workspace's dataset, and shows all its rows.
    void showDataset();
    void setSplit(std::shared_ptr<const Split> split);
    const std::vector<Column>& columns() const { return m_columns; }

    int columnCount(const QModelIndex& parent = {}) const override {
        return parent.isValid() ? 0 : static_cast<int>(m_columns.size());
    }
    QVariant data(const QModelIndex& index, int role) const override;
    QVariant headerData(int section, Qt::Orientation orientation, int role) const override;

private:
    QString textOf(int index, const Column& column) const;

    std::vector<Column> m_columns;
    std::shared_ptr<const Split> m_split;
};

} // namespace rl::ui
