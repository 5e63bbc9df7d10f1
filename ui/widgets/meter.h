#pragma once

#include <QWidget>

#include <functional>

namespace rl::ui {

/// A bar that grows from the middle: blue to the right for a positive share, orange to the left for a negative one.
class SignedBar : public QWidget {
public:
    /// From −1 to 1.
    explicit SignedBar(double share);

protected:
    void paintEvent(QPaintEvent* event) override;

private:
    double m_share;
};

/// A line for each part: its name, a bar against the largest, and its value. `picked`, if given, makes names buttons.
QLayout* partsChart(const std::vector<std::pair<QString, double>>& parts, const std::function<void(int)>& picked = {},
                    int current = -1);

} // namespace rl::ui
