#pragma once

#include "ui/shell/workspace.h"
#include "ui/widgets/controls.h"
#include "ui/widgets/highlight_view.h"

#include <QSlider>

namespace rl::ui {

/// What the model made of the watched rows at some step: the latest while it trains, or any that is picked.
class ReplayPanel : public QWidget {
    Q_OBJECT

public:
    explicit ReplayPanel(Workspace& workspace);

    /// Reads the frames that the run has logged since the last call, or all of them if `afresh`.
    void follow(const Run& run, bool afresh);
    /// Shows the frame nearest to `step`.
    void seek(double step);

Q_SIGNALS:
    /// None while it follows the latest frame.
    void positionChanged(std::optional<qint64> step);

private:
    struct Line {
        QLabel* verdict;
        HighlightView* text;
    };

    void showFrame();
    void showExamples(const Frame& frame);

    Workspace& m_workspace;
    Run m_run;
    std::vector<Frame> m_frames;
    std::vector<Line> m_lines;
    bool m_picked = false;
    QBoxLayout* m_list = column({}, 4);
    QBoxLayout* m_examples = column({}, 8);
    QLabel* m_heading = label({}, "heading");
    QSlider* m_slider = new QSlider(Qt::Horizontal);
    QLabel* m_position = label({}, "small");
    QLabel* m_nothing = paragraph({}, "muted");
    Legend* m_legend = new Legend;
};

} // namespace rl::ui
