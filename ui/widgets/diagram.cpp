#include "ui/widgets/diagram.h"

#include "ui/widgets/controls.h"

#include <QHelpEvent>
#include <QPainter>
#include <QToolTip>

namespace rl::ui {

namespace {

constexpr int kRowHeight = 22, kRowGap = 6, kBoxHeight = 54, kBoxGap = 14, kWidestBox = 130;

QColor colourOf(Block::Kind kind) {
    static constexpr std::array colours{0x8A93A8U, 0x17A398U, 0x5B6CF0U, 0x9B6BF2U, 0xE8882AU};
    return colours.at(static_cast<std::size_t>(kind));
}

} // namespace

Diagram::Diagram(Qt::Orientation orientation) : m_orientation(orientation) {
    setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Fixed);
}

void Diagram::setBlocks(std::vector<Block> blocks) {
    m_blocks = std::move(blocks);
    QStringList titles;
    for (const Block& block : m_blocks)
        titles << block.title;
    setAccessibleName(titles.join(" → "));
    updateGeometry();
    update();
}

QSize Diagram::sizeHint() const {
    return {200, m_orientation == Qt::Horizontal
                     ? kBoxHeight
                     : std::max(0, static_cast<int>(m_blocks.size()) * (kRowHeight + kRowGap) - kRowGap)};
}

QRectF Diagram::boxOf(int index) const {
    if (m_orientation == Qt::Vertical)
        return QRectF(0, index * (kRowHeight + kRowGap), width(), kRowHeight).adjusted(0.5, 0.5, -0.5, -0.5);
    const int pitch = std::min(kWidestBox + kBoxGap, (width() + kBoxGap) / static_cast<int>(m_blocks.size()));
    return QRectF(index * pitch, 0, pitch - kBoxGap, kBoxHeight).adjusted(0.5, 0.5, -0.5, -0.5);
}

void Diagram::paintEvent(QPaintEvent* /*event*/) {
    QPainter painter(this);
    painter.setRenderHint(QPainter::Antialiasing);
    QFont small = font();
    small.setPixelSize(scaled(12));
    painter.setFont(small);
    const bool vertical = m_orientation == Qt::Vertical;
    for (int index = 0; index < std::ssize(m_blocks); ++index) {
        const QRectF box = boxOf(index),
                     inner = box.adjusted(vertical ? 9 : 3, vertical ? 0 : 3, vertical ? -9 : -3, vertical ? 0 : -4);
        QColor colour = colourOf(m_blocks[index].kind);
        colour.setAlpha(110);
        painter.setPen(colour);
        colour.setAlpha(28);
        painter.setBrush(colour);
        painter.drawRoundedRect(box, 6, 6);
        painter.setPen(theme().text);
        painter.drawText(vertical ? inner : inner.adjusted(0, 0, 0, -15),
                         vertical ? int{Qt::AlignVCenter} : int{Qt::AlignCenter} | Qt::TextWordWrap,
                         m_blocks[index].title);
        painter.setPen(theme().muted);
        painter.drawText(inner, vertical ? Qt::AlignVCenter | Qt::AlignRight : Qt::AlignHCenter | Qt::AlignBottom,
                         m_blocks[index].size);
        if (index == 0)
            continue;
        const QPointF tip =
            vertical ? QPointF(box.center().x(), box.top() - 1.5) : QPointF(box.left() - 4, box.center().y());
        painter.setPen(Qt::NoPen);
        painter.setBrush(theme().faint);
        painter.drawPolygon(vertical ? QPolygonF({tip, tip + QPointF(-4, -4), tip + QPointF(4, -4)})
                                     : QPolygonF({tip, tip + QPointF(-6, -4), tip + QPointF(-6, 4)}));
    }
}

bool Diagram::event(QEvent* event) {
    if (event->type() != QEvent::ToolTip)
        return QWidget::event(event);
    const auto* help = static_cast<QHelpEvent*>(event);
    for (int index = 0; index < std::ssize(m_blocks); ++index)
        if (boxOf(index).contains(help->pos()))
            QToolTip::showText(help->globalPos(), plainTip(m_blocks[index].help), this, boxOf(index).toRect());
    return true;
}

} // namespace rl::ui
