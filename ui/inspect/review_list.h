#pragma once

#include "evaluation/outcomes.h"
#include "ui/data/filter_bar.h"
#include "ui/inspect/review_list_model.h"

namespace rl::ui {

/// A run as the Inspect page holds it.
struct Inspected {
    std::shared_ptr<const TrainedModel> model;
    std::shared_ptr<const Split> split;
    std::shared_ptr<Outcomes> outcomes;
};

/// The reviews of a run, filtered by their fields and by how the model did on them.
class ReviewList : public QWidget {
    Q_OBJECT

public:
    explicit ReviewList(Workspace& workspace);

    /// Keeps the selected review and the scroll position where it can.
    void inspect(const Inspected& inspected);
    void showOnly(const Selection& selection);
    void resetFilters();
    const std::vector<Row>& rows() const { return m_rows->rows(); }

Q_SIGNALS:
    void picked(Row row);

private:
    void query(bool keepPlace);
    void showRows(std::vector<Row> rows, bool keepPlace);

    Workspace& m_workspace;
    Inspected m_inspected;
    HighlightedRowsModel* m_rows;
    FilterBar* m_filter;
    QComboBox* m_outcome = comboBox(Tr::tr("Outcome"), 8);
    QComboBox* m_part = comboBox(Tr::tr("Rows"), 6);
    QTableView* m_view = new QTableView;
    QLabel* m_count = new ElidedLabel("small");
    Worker* m_searcher;
    bool m_restoring = false;
};

} // namespace rl::ui
