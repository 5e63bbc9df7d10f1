#pragma once

#include "ui/data/filter_bar.h"
#include "ui/data/histogram_strip.h"
#include "ui/data/review_panel.h"
#include "ui/data/review_table.h"

#include <QPointer>
#include <QStackedWidget>

namespace rl::ui {

class DataPage : public QStackedWidget {
    Q_OBJECT

public:
    explicit DataPage(Workspace& workspace);

protected:
    bool eventFilter(QObject* watched, QEvent* event) override;

private:
    /// Gives the text whatever width the columns up to the split leave over.
    void fitTextColumn();
    QWidget* makeBrowser();
    void showDataset();
    void indexForSearch();
    void loadSplit();
    void query();
    void showRows(std::vector<Row> rows, bool complete);
    void showCurrent();

    Workspace& m_workspace;
    ReviewTableModel* m_model;
    FilterBar* m_filter;
    ReviewPanel* m_panel;
    HistogramStrip* m_histograms = new HistogramStrip;
    QTableView* m_table = new QTableView;
    QComboBox* m_splitMethod = comboBox(Tr::tr("Split"), 15);
    QComboBox* m_part = comboBox(Tr::tr("Part of the split"), 9);
    QLabel* m_count = new ElidedLabel("small");
    Worker* m_searcher;
    Worker* m_splitter;
    QPointer<Worker> m_indexer;
    std::shared_ptr<const Split> m_split;
};

} // namespace rl::ui
