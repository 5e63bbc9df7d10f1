#pragma once

#include "models/registry.h"

#include <QWidget>

namespace rl::ui {

/// An architecture as a chain of boxes with their sizes. Each explains itself on hover.
class Diagram : public QWidget {
public:
    explicit Diagram(Qt::Orientation orientation);

    void setBlocks(std::vector<Block> blocks);
    QSize sizeHint() const override;

protected:
    void paintEvent(QPaintEvent* event) override;
    bool event(QEvent* event) override;

private:
    QRectF boxOf(int index) const;

    Qt::Orientation m_orientation;
    std::vector<Block> m_blocks;
};

} // namespace rl::ui
