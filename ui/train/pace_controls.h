#pragma once

#include "ui/shell/workspace.h"
#include "ui/widgets/controls.h"

namespace rl::ui {

/// Pauses, slows and steps a run that is training.
class PaceControls : public QWidget {
public:
    explicit PaceControls(Workspace& workspace);

    void follow(const Run& run);

private:
    void apply(const Pace& pace);
    void showPace();

    Workspace& m_workspace;
    RunId m_run{};
    qint64 m_step = 0;
    Pace m_pace;
    QToolButton *m_pause, *m_slow, *m_next;
};

} // namespace rl::ui
