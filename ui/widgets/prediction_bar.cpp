#include "ui/widgets/prediction_bar.h"

#include "core/format.h"
#include "insight/tints.h"
#include "ui/widgets/controls.h"

#include <QPainter>
#include <QPainterPath>

namespace rl::ui {

PredictionBar::PredictionBar() {
    setFixedSize(150, 20);
}

void PredictionBar::setProbabilities(std::vector<float> probabilities, const ClassScheme& classes) {
    m_probabilities = std::move(probabilities);
    m_ordered = classes.ordered();
    QStringList lines;
    for (int index = 0; index < std::ssize(m_probabilities); ++index)
        lines << classes.names().value(index) + ": " + percent(m_probabilities[index]);
    setToolTip(plainTip(lines.join('\n')));
    setAccessibleName(lines.join(", "));
    update();
}

void PredictionBar::paintEvent(QPaintEvent* /*event*/) {
    QPainter painter(this);
    painter.setRenderHint(QPainter::Antialiasing);
    const QRectF bar(0, height() / 2.0 - 4, width(), 8);
    QPainterPath outline;
    outline.addRoundedRect(bar, 4, 4);
    double left = 0;
    for (int index = 0; index < std::ssize(m_probabilities); ++index) {
        // Orange through grey to blue, as in signed highlights.
        const float position = 2 * static_cast<float>(index) / static_cast<float>(m_probabilities.size() - 1) - 1;
        const QColor colour =
            m_ordered ? QColor(Tint{position < 0 ? hue::kLow : hue::kHigh, std::abs(position)}.over(0xB4B9C7))
            : index == argmax(m_probabilities) ? theme().accent
                                               : theme().outline;
        const double wide = m_probabilities[index] * bar.width();
        painter.setClipRect(QRectF(left, 0, std::max(0.0, wide - 1), height()));
        painter.fillPath(outline, colour);
        left += wide;
    }
}

} // namespace rl::ui
