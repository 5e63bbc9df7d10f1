#pragma once

#include "ui/compare/compare_tab.h"

#include <QSplitter>
#include <QStackedWidget>

namespace rl::ui {

class ComparePage : public QStackedWidget {
    Q_OBJECT

public:
    explicit ComparePage(Workspace& workspace);

    /// Comes to the front, on a board of just these runs.
    void showOnly(const QString& title, const std::vector<RunId>& runs);

protected:
    void showEvent(QShowEvent* event) override;

private:
    QLayout* makeToolbar();
    QWidget* makeLeaderboard();
    void showBoards();
    void compare();
    void showComparison(Comparison comparison);
    void showPicked();
    void showEntryMenu(const QPoint& at);
    void askForPredictions();
    CompareOptions options() const;

    Workspace& m_workspace;
    std::vector<Board> m_boards;
    QString m_chosenTitle;
    std::vector<RunId> m_chosenRuns;
    std::shared_ptr<const Comparison> m_comparison;
    /// The runs that m_comparison was, or is being, made of.
    std::vector<Run> m_compared;
    RunId m_referenceRun{};
    QComboBox* m_board = comboBox(Tr::tr("Runs to rank"), 20);
    QComboBox* m_part = comboBox(Tr::tr("Rows to rank on"), 10);
    QComboBox* m_metric = comboBox(Tr::tr("Score to rank by"), 11);
    QComboBox* m_reference = comboBox(Tr::tr("Reference"), 14);
    QToolButton* m_addPredictions = nullptr;
    QTableWidget* m_table = tableWidget(Tr::tr("Leaderboard"));
    QLabel* m_caption = new ElidedLabel("small");
    QBoxLayout* m_findings = column({}, 6);
    QTabWidget* m_tabs = new QTabWidget;
    QSplitter* m_halves = new QSplitter(Qt::Vertical);
    Worker* m_comparer;
};

} // namespace rl::ui
