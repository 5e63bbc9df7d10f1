#pragma once

#include "ui/shell/workspace.h"
#include "ui/widgets/controls.h"

#include <QStatusBar>

namespace rl::ui {

/// The status bar: each running job with its progress and a way to cancel it.
class JobBar : public QStatusBar {
public:
    explicit JobBar(Workspace& workspace);

private:
    class Entry;

    void showTraining();

    Workspace& m_workspace;
    Entry* m_training;
};

} // namespace rl::ui
