#pragma once

#include "ui/train/pace_controls.h"

namespace rl::ui {

/// A run's name, state and key figures, with the buttons that its state allows.
class RunHeader : public QWidget {
public:
    explicit RunHeader(Workspace& workspace);

    /// `points` are those logged so far.
    void describe(const Run& run, std::span<const Point> points);

private:
    struct Figure {
        QLabel* value;
        QLabel* caption;
    };

    void showFigures(const std::vector<std::pair<QString, QString>>& figures);

    Workspace& m_workspace;
    Run m_run;
    QLabel* m_name = new ElidedLabel("title");
    QLabel* m_state = new ElidedLabel("small");
    QLabel* m_error = paragraph({}, "problem");
    std::array<Figure, 5> m_figures{};
    PaceControls* m_pace;
    QPushButton *m_stop, *m_resume, *m_inspect, *m_cluster;
};

} // namespace rl::ui
