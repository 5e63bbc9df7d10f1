#pragma once

#include "data/classes.h"

#include <QWidget>

namespace rl::ui {

/// The probabilities of all classes as one divided bar.
class PredictionBar : public QWidget {
public:
    PredictionBar();

    void setProbabilities(std::vector<float> probabilities, const ClassScheme& classes);

protected:
    void paintEvent(QPaintEvent* event) override;

private:
    std::vector<float> m_probabilities;
    bool m_ordered = true;
};

} // namespace rl::ui
