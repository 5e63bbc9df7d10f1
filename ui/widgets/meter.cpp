#include "ui/widgets/meter.h"

#include "core/format.h"
#include "insight/tints.h"
#include "ui/widgets/controls.h"

#include <QGridLayout>
#include <QPainter>

namespace rl::ui {

SignedBar::SignedBar(double share) : m_share(std::isfinite(share) ? share : 0) {
    setMinimumSize(70, 16);
}

void SignedBar::paintEvent(QPaintEvent* /*event*/) {
    QPainter painter(this);
    const double middle = width() / 2.0;
    painter.fillRect(QRectF(middle - 0.5, 0, 1, height()), theme().outline);
    painter.setRenderHint(QPainter::Antialiasing);
    painter.setPen(Qt::NoPen);
    painter.setBrush(QColor(m_share < 0 ? hue::kLow : hue::kHigh));
    painter.drawRoundedRect(QRectF(middle, height() / 2.0 - 4, m_share * middle, 8).normalized(), 2, 2);
}

QLayout* partsChart(const std::vector<std::pair<QString, double>>& parts, const std::function<void(int)>& picked,
                    int current) {
    double largest = 0;
    for (const auto& [name, value] : parts)
        largest = std::max(largest, std::abs(value));
    auto* grid = new QGridLayout;
    grid->setVerticalSpacing(picked ? 0 : 3);
    grid->setColumnStretch(0, picked ? 3 : 1);
    grid->setColumnStretch(1, 1);
    for (int line = 0; const auto& [name, value] : parts) {
        QWidget* caption = nullptr;
        if (picked) {
            caption = button(
                plainCaption(excerpt(name, 60)), [picked, line] { picked(line); },
                line == current ? "chosen" : "quiet");
        } else {
            auto* text = new ElidedLabel("muted");
            text->setText(name);
            caption = text;
        }
        caption->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Fixed);
        grid->addWidget(caption, line, 0);
        grid->addWidget(new SignedBar(value / largest), line, 1);
        grid->addWidget(label(withSign(value, largest < 0.05 ? 4 : 2), "small"), line++, 2, Qt::AlignRight);
    }
    return grid;
}

} // namespace rl::ui
