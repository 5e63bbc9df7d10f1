#pragma once

#include "ui/shell/workspace.h"

#include <QAbstractTableModel>

namespace rl::ui {

/// A list of rows whose reviews are read from the project only when they come into view.
class ReviewRowsModel : public QAbstractTableModel {
public:
    ReviewRowsModel(Workspace& workspace, QObject* parent) : QAbstractTableModel(parent), m_workspace(workspace) {}

    void setRows(std::vector<Row> rows);
    const std::vector<Row>& rows() const { return m_rows; }
    /// The position of a row in the list, or −1.
    int indexOf(Row row) const;
    /// Valid until the next call.
    const Review& review(int index) const;

    int rowCount(const QModelIndex& parent = {}) const override {
        return parent.isValid() ? 0 : static_cast<int>(m_rows.size());
    }

protected:
    Workspace& m_workspace;

private:
    std::vector<Row> m_rows;
    mutable std::unordered_map<Row, Review> m_cache;
};

/// "★★★★☆" on five whole stars, else the number.
QString ratingText(const Review& review, const Dataset& dataset);
/// A review's item, user and date on one line.
QString bylineOf(const Review& review, const Items& items);

} // namespace rl::ui
