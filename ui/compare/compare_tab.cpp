#include "ui/compare/compare_tab.h"

#include "models/registry.h"
#include "reports/curves.h"

namespace rl::ui {

void CompareTab::setComparison(std::shared_ptr<const Comparison> comparison, std::size_t picked) {
    m_worker->cancel();
    m_comparison = std::move(comparison);
    m_picked = picked;
    m_stale = !isVisible();
    if (isVisible())
        refresh();
}

void CompareTab::showEvent(QShowEvent* /*event*/) {
    if (std::exchange(m_stale, false))
        refresh();
}

std::pair<const Entry&, const Entry&> CompareTab::pair() const {
    const std::vector<Entry>& entries = m_comparison->entries;
    const std::size_t reference = m_comparison->reference;
    return {entries[m_picked != reference ? m_picked : (reference == 0 && entries.size() > 1 ? 1 : 0)],
            entries[reference]};
}

unsigned CompareTab::colourOf(const Entry& entry) const {
    return rl::colourOf(entry.first(), m_workspace.runs());
}

void CompareTab::openReviews(const QString& title, std::vector<Row> rows, const Entry& entry) const {
    if (!rows.empty())
        Q_EMIT m_workspace.selectionRequested(
            {title, std::move(rows),
             m_comparison->classes && lookUpModel(entry.first().model) ? entry.first().id : RunId{}});
}

} // namespace rl::ui
