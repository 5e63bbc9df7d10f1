#pragma once

#include "evaluation/comparison.h"
#include "ui/shell/workspace.h"
#include "ui/widgets/controls.h"

namespace rl::ui {

/// One view of a comparison, under the leaderboard. It works only while it is in sight.
class CompareTab : public QWidget {
public:
    explicit CompareTab(Workspace& workspace) : m_workspace(workspace), m_worker(workspace.makeWorker(this)) {}

    /// `picked` is the entry that is selected in the leaderboard.
    void setComparison(std::shared_ptr<const Comparison> comparison, std::size_t picked);

    /// Whether it has anything to show of such a comparison.
    virtual bool suits(const Comparison& /*comparison*/) const { return true; }

protected:
    virtual void refresh() = 0;
    void showEvent(QShowEvent* event) override;

    /// The picked entry, and the reference; if those are one, the runner-up stands in for the picked.
    std::pair<const Entry&, const Entry&> pair() const;
    unsigned colourOf(const Entry& entry) const;
    /// Opens reviews in Inspect under the entry's model, or in Data if it has none that classifies.
    void openReviews(const QString& title, std::vector<Row> rows, const Entry& entry) const;

    Workspace& m_workspace;
    Worker* m_worker;
    std::shared_ptr<const Comparison> m_comparison;
    std::size_t m_picked = 0;

private:
    bool m_stale = false;
};

CompareTab* makeCurvesTab(Workspace& workspace);
CompareTab* makeErrorsTab(Workspace& workspace);
CompareTab* makeSlicesTab(Workspace& workspace);
CompareTab* makeReviewTab(Workspace& workspace);
CompareTab* makeExplanationsTab(Workspace& workspace);
CompareTab* makeSettingsTab(Workspace& workspace);

} // namespace rl::ui
