#include "reports/summaries.h"
#include "ui/compare/compare_tab.h"

namespace rl::ui {

namespace {

/// The scores of generated text, for each entry that writes. Seeds: the first of each.
class ExplanationsTab : public CompareTab {
public:
    explicit ExplanationsTab(Workspace& workspace) : CompareTab(workspace) {
        setLayout(column(
            {{m_table, 1},
             paragraph(
                 Tr::tr(
                     "Against the review that the user really wrote. Lower perplexity is better. “Right item” is how "
                     "often a text is nearer to its own item's reviews than to any other's."),
                 "small")}));
    }

    bool suits(const Comparison& comparison) const override { return !explanationTable(comparison).isEmpty(); }

private:
    void refresh() override { fillTable(m_table, explanationTable(*m_comparison)); }

    QTableWidget* m_table = tableWidget(Tr::tr("Explanations"));
};

} // namespace

CompareTab* makeExplanationsTab(Workspace& workspace) {
    return new ExplanationsTab(workspace);
}

} // namespace rl::ui
