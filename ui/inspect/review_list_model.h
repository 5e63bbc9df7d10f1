#pragma once

#include "insight/faithfulness.h"
#include "ui/data/review_rows_model.h"

#include <QStyledItemDelegate>

namespace rl::ui {

/// Rows with a model's highlights, worked out in the background as they come into view.
class HighlightedRowsModel : public ReviewRowsModel {
public:
    HighlightedRowsModel(Workspace& workspace, QObject* parent);

    void setTrainedModel(std::shared_ptr<const TrainedModel> model, std::shared_ptr<const Split> split);
    const TrainedModel* trainedModel() const { return m_model.get(); }
    Part partOf(int index) const { return m_split->parts.at(rows()[index]); }
    /// Null until it is ready.
    const Highlight* highlightOf(int index) const;

    int columnCount(const QModelIndex& parent = {}) const override { return parent.isValid() ? 0 : 1; }
    QVariant data(const QModelIndex& index, int role) const override;

private:
    void fetchWanted();

    std::shared_ptr<const TrainedModel> m_model;
    std::shared_ptr<const Split> m_split;
    std::unordered_map<Row, Highlight> m_highlights;
    mutable std::vector<Row> m_wanted;
    Worker* m_highlighter;
    QTimer* m_soon = new QTimer(this);
};

/// Paints a row as its verdict over the two lines around its strongest word.
class HighlightedRowDelegate : public QStyledItemDelegate {
public:
    static constexpr int kHeight = 78;

    using QStyledItemDelegate::QStyledItemDelegate;
    void paint(QPainter* painter, const QStyleOptionViewItem& option, const QModelIndex& index) const override;
};

} // namespace rl::ui
