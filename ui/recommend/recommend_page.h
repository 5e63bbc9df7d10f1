#pragma once

#include "ui/recommend/item_list.h"
#include "ui/recommend/name_field.h"
#include "ui/recommend/reason_panel.h"
#include "ui/shell/run_picker.h"

#include <QSplitter>
#include <QStackedWidget>

namespace rl::ui {

/// A visitor's history, the items that a run ranks highest for them, and why.
class RecommendPage : public QStackedWidget {
    Q_OBJECT

public:
    explicit RecommendPage(Workspace& workspace);

    /// Comes to the front, on this run and visitor.
    void demonstrate(RunId run, const QString& visitor);

protected:
    void showEvent(QShowEvent* event) override;
    void resizeEvent(QResizeEvent* event) override;

private:
    struct Ranked;

    QWidget* makeHistory();
    QWidget* makeRanking();
    /// Where three columns do not fit, the reasons go below; or the history goes, if it cannot be changed.
    void arrange();
    void load();
    /// Goes to the next visitor who has a held-out event.
    void visitAnother();
    void visit(const QString& id);
    void addToHistory(int item);
    void removeFromHistory();
    void rank();
    void showRanking(Ranked ranked);
    void explain(ItemList* picked, ItemList* other);

    Workspace& m_workspace;
    RunPicker* m_run;
    Worker *m_loader, *m_ranker;
    /// The run and status that m_advisor is, or is being, loaded from.
    std::pair<RunId, RunStatus> m_loaded{};
    Advisor m_advisor;
    Visitor m_visitor;
    /// The held-out event that followed the history as it was.
    std::optional<int> m_target;
    std::vector<int> m_suggested;
    std::size_t m_nextSuggested{};

    QSplitter *m_lists = new QSplitter, *m_parts = new QSplitter;
    NameField* m_who = new NameField(Tr::tr("User or session"));
    NameField* m_adder = new NameField(Tr::tr("Add an item"));
    NameField* m_finder = new NameField(Tr::tr("Ask about an item"));
    ItemList* m_history = new ItemList(Tr::tr("History"));
    ItemList* m_ranking = new ItemList(Tr::tr("Ranking"));
    QLabel* m_historyTitle = label({}, "heading");
    QLabel* m_remark = paragraph({}, "small");
    QWidget* m_editors = nullptr;
    ReasonPanel* m_reasons;
};

} // namespace rl::ui
