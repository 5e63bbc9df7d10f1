#include "ui/widgets/histogram.h"

#include "ui/widgets/controls.h"

#include <QMouseEvent>
#include <QPainter>
#include <QToolTip>

namespace rl::ui {

Histogram::Histogram(const QString& name) {
    setAccessibleName(name);
    setMouseTracking(true);
    setFocusPolicy(Qt::TabFocus);
    setCursor(Qt::PointingHandCursor);
    setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Fixed);
}

void Histogram::setBars(std::vector<Bar> bars) {
    m_bars = std::move(bars);
    m_pointed = -1;
    update();
}

void Histogram::paintEvent(QPaintEvent* /*event*/) {
    if (m_bars.empty())
        return;
    constexpr int kLabelHeight = 16;
    QPainter painter(this);
    painter.setRenderHint(QPainter::Antialiasing);
    const QFont small = smallFont();
    painter.setFont(small);
    const double pitch = static_cast<double>(width()) / static_cast<double>(m_bars.size()),
                 floor = height() - kLabelHeight;
    const double tallest = std::ranges::max(m_bars, {}, &Bar::height).height() + 1e-9, gap = std::min(4.0, pitch / 5);
    double written = -1e9;
    for (int index = 0; index < std::ssize(m_bars); ++index) {
        const Bar& bar = m_bars[index];
        const double tall = std::max(bar.count ? 2.5 : 1.0, floor * bar.height() / tallest), left = index * pitch;
        QColor colour = bar.count ? theme().accent : theme().outline;
        colour.setAlphaF(index == m_pointed ? 1 : 0.7F);
        painter.setPen(Qt::NoPen);
        painter.setBrush(colour);
        painter.drawRoundedRect(QRectF(left + gap / 2, floor - tall, pitch - gap, tall), 2, 2);

        const QString text =
            painter.fontMetrics().elidedText(bar.label, Qt::ElideRight, static_cast<int>(std::max(pitch - 4, 44.0)));
        const double wide = painter.fontMetrics().horizontalAdvance(text),
                     x = std::clamp(left + (pitch - wide) / 2, 0.0, std::max(0.0, width() - wide));
        if (!text.isEmpty() && x > written + 4) {
            painter.setPen(theme().muted);
            painter.drawText(QPointF(x, height() - 3), text);
            written = x + wide;
        }
    }
}

int Histogram::barAt(const QPoint& point) const {
    return m_bars.empty() || !rect().contains(point) ? -1 : point.x() * static_cast<int>(m_bars.size()) / width();
}

void Histogram::pointAt(int bar) {
    if (std::exchange(m_pointed, bar) == bar)
        return;
    update();
    if (bar >= 0)
        QToolTip::showText(
            mapToGlobal(QPoint(bar * width() / static_cast<int>(m_bars.size()), height())),
            plainTip(m_bars[bar].name + '\n' +
                     (m_bars[bar].value ? m_bars[bar].detail : Tr::tr("%Ln review(s)", nullptr, m_bars[bar].count))),
            this);
}

void Histogram::mouseMoveEvent(QMouseEvent* event) {
    pointAt(barAt(event->pos()));
}

void Histogram::mousePressEvent(QMouseEvent* event) {
    if (const int bar = barAt(event->pos()); bar >= 0)
        Q_EMIT picked(bar);
}

void Histogram::keyPressEvent(QKeyEvent* event) {
    if (const std::optional<int> next = steppedByKey(*event, m_pointed, static_cast<int>(m_bars.size())))
        pointAt(*next);
    else if (event->key() == Qt::Key_Space && m_pointed >= 0)
        Q_EMIT picked(m_pointed);
    else
        QWidget::keyPressEvent(event);
}

void Histogram::leaveEvent(QEvent* /*event*/) {
    pointAt(-1);
}

} // namespace rl::ui
