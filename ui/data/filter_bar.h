#pragma once

#include "store/search.h"
#include "ui/shell/workspace.h"
#include "ui/widgets/controls.h"

#include <QLineEdit>

namespace rl::ui {

/// A search box, a button to add conditions, and a chip for each condition in force.
class FilterBar : public QWidget {
    Q_OBJECT

public:
    explicit FilterBar(Workspace& workspace);

    const ReviewFilter& filter() const { return m_filter; }
    /// Replaces any condition on the same field.
    void addCondition(const Condition& condition, const QString& description);
    void showOnly(const Selection& selection);
    /// Empties the filter without signalling.
    void reset();
    /// Further controls go at the end of this line.
    QBoxLayout* line() const { return m_line; }

Q_SIGNALS:
    void changed();

private:
    void askForCondition(const Field& field);
    void askForValue(const Field& field, const QString& name);
    void askForRange(const Field& field, const QString& name);
    void showChips();

    Workspace& m_workspace;
    ReviewFilter m_filter;
    QStringList m_descriptions; ///< by condition
    QString m_selectionTitle;
    QLineEdit* m_search = new QLineEdit;
    QBoxLayout* m_line;
    QBoxLayout* m_chips = row({}, 6);
};

} // namespace rl::ui
