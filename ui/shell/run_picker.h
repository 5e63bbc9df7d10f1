#pragma once

#include "ui/shell/workspace.h"

#include <QComboBox>

namespace rl::ui {

/// The runs with a model that a page can use. Until one is chosen, it stays on the newest.
class RunPicker : public QComboBox {
    Q_OBJECT

public:
    RunPicker(Workspace& workspace, std::function<bool(const Run&)> suits);

    /// Null if there is none. Valid until the workspace next looks at the project.
    const Run* run() const;
    /// False if the run is not one of these.
    bool choose(RunId id);
    /// Reads the runs again.
    void list();
    /// Stays on the run that is shown, even when a newer one finishes.
    void keepChoice();

Q_SIGNALS:
    /// The list or the choice may be different now.
    void changed();

protected:
    void wheelEvent(QWheelEvent* event) override;

private:
    Workspace& m_workspace;
    std::function<bool(const Run&)> m_suits;
    RunId m_chosen{};
};

} // namespace rl::ui
