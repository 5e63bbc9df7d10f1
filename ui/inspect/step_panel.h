#pragma once

#include "insight/word_by_word.h"
#include "ui/shell/workspace.h"
#include "ui/widgets/controls.h"

#include <QSlider>

namespace rl::ui {

/// Steps a recurrent model through the start of a review: its gates, its state, and its answer so far.
class StepPanel : public QWidget {
public:
    explicit StepPanel(Workspace& workspace);

    void follow(std::shared_ptr<const TrainedModel> model, const Review& review);

private:
    class Map;

    void showStep();

    Worker* m_worker;
    std::shared_ptr<const TrainedModel> m_model;
    WordByWord m_steps;
    Map* m_map;
    QSlider* m_slider = new QSlider(Qt::Horizontal);
    QLabel* m_answer = new ElidedLabel("muted");
};

} // namespace rl::ui
