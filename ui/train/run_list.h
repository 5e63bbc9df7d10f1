#pragma once

#include "ui/shell/workspace.h"
#include "ui/widgets/controls.h"

#include <QListWidget>

namespace rl::ui {

/// The dataset's runs: the one that is training, the queue in its order, then the others, newest first.
class RunList : public QWidget {
    Q_OBJECT

public:
    explicit RunList(Workspace& workspace);

    RunId current() const;
    void select(RunId id);

Q_SIGNALS:
    void currentChanged();

private:
    void showRuns();
    void showMenu(const QPoint& at);
    /// Stores the order in which the list shows the queued runs.
    void storeOrder();
    void move(int by);

    Workspace& m_workspace;
    QListWidget* m_list = new QListWidget;
    QPushButton* m_continue;
};

} // namespace rl::ui
