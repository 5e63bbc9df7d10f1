#include "ui/inspect/step_panel.h"

#include "insight/tints.h"
#include "reports/highlighted_text.h"

#include <QHelpEvent>
#include <QPainter>
#include <QToolTip>

namespace rl::ui {

namespace {

constexpr std::size_t kMostWords = 40;
constexpr int kBandHeight = 40, kGap = 5, kWordHeight = 22, kNarrowestWord = 46;

/// A column of pixels for each word, and a row for each unit.
QImage pictureOf(const Trace& trace, int first, int count) {
    QImage image(count, static_cast<int>(trace.values.columns), QImage::Format_RGB32);
    for (int word = 0; word < count; ++word)
        for (int unit = 0; const float value : trace.values[first + word]) {
            const unsigned shade = trace.isGate ? hue::kAttention : value < 0 ? hue::kLow : hue::kHigh;
            image.setPixel(word, unit++,
                           0xFF000000 |
                               Tint{shade, std::min(1.0F, std::abs(value))}.over(theme().hover.rgb() & RGB_MASK));
        }
    return image;
}

} // namespace

class StepPanel::Map : public QWidget {
public:
    explicit Map(const StepPanel& panel) : m_panel(panel) {
        setAccessibleName(Tr::tr("Gates and state"));
        setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Fixed);
    }

    QSize sizeHint() const override { return {200, topOf(static_cast<int>(m_panel.m_steps.traces.size()) + 1)}; }

protected:
    void paintEvent(QPaintEvent* /*event*/) override {
        const WordByWord& steps = m_panel.m_steps;
        if (steps.words.isEmpty())
            return;
        QPainter painter(this);
        painter.setFont(smallFont());
        // The words that fit, ending at the current one if it would be out of sight.
        const int left = scaled(84), read = m_panel.m_slider->value() + 1;
        const int columns =
            std::clamp((width() - left) / scaled(kNarrowestWord), 1, static_cast<int>(steps.words.size()));
        const int first = std::max(0, read - columns), pitch = (width() - left) / columns,
                  bands = static_cast<int>(steps.traces.size());
        for (int band = 0; band <= bands; ++band) {
            painter.setPen(theme().muted);
            painter.drawText(QRect(0, topOf(band), left - 6, kBandHeight), Qt::AlignVCenter | Qt::TextWordWrap,
                             band < bands ? steps.traces[band].name : Tr::tr("Answer so far"));
            if (band < bands)
                painter.drawImage(QRect(left, topOf(band), pitch * (read - first), kBandHeight),
                                  pictureOf(steps.traces[band], first, read - first));
        }
        for (int word = first; word < first + columns; ++word) {
            const QRect column(left + pitch * (word - first), 0, pitch, height());
            painter.setPen(word + 1 == read ? theme().link : word < read ? theme().text : theme().faint);
            painter.drawText(QRect(column.topLeft(), QSize(pitch, scaled(kWordHeight))), Qt::AlignCenter,
                             painter.fontMetrics().elidedText(steps.words[word], Qt::ElideRight, pitch));
            if (word < read)
                drawAnswer(painter, QRectF(column.left(), topOf(bands), pitch, kBandHeight), steps.probabilities[word]);
            painter.fillRect(QRect(column.right() - 1, topOf(0), 2, height()), theme().surface);
        }
    }

    bool event(QEvent* event) override {
        if (event->type() != QEvent::ToolTip)
            return QWidget::event(event);
        const auto* help = static_cast<QHelpEvent*>(event);
        const auto band = static_cast<std::size_t>((help->y() - topOf(0)) / (kBandHeight + kGap));
        QToolTip::showText(
            help->globalPos(),
            band < m_panel.m_steps.traces.size() ? plainTip(m_panel.m_steps.traces[band].help) : QString(), this);
        return true;
    }

private:
    static int topOf(int band) { return scaled(kWordHeight) + band * (kBandHeight + kGap); }

    /// The classes stacked, from the first in orange to the last in blue.
    static void drawAnswer(QPainter& painter, const QRectF& box, std::span<const float> probabilities) {
        double top = box.top();
        for (std::size_t label = 0; label < probabilities.size(); ++label) {
            const float position = 2 * static_cast<float>(label) / static_cast<float>(probabilities.size() - 1) - 1;
            const double height = box.height() * probabilities[label];
            painter.fillRect(QRectF(box.left(), top, box.width(), height),
                             QColor(Tint{position < 0 ? hue::kLow : hue::kHigh, std::abs(position)}.over(0xB4B9C7)));
            top += height;
        }
    }

    const StepPanel& m_panel;
};

StepPanel::StepPanel(Workspace& workspace) : m_worker(workspace.makeWorker(this)), m_map(new Map(*this)) {
    m_slider->setAccessibleName(Tr::tr("Word"));
    m_slider->setPageStep(1);
    m_answer->setObjectName("answerSoFar");
    connect(m_slider, &QSlider::valueChanged, this, &StepPanel::showStep);
    setLayout(column({row({label(Tr::tr("Word by word"), "heading"), {m_slider, 1}, {m_answer, 1}}, 12), m_map,
                      paragraph(Tr::tr("The first layer, reading from left to right. Each thin row is one unit, and a "
                                       "darker gate is more open."),
                                "small")},
                     4));
}

void StepPanel::follow(std::shared_ptr<const TrainedModel> model, const Review& review) {
    m_worker->run([model, review](const Progress&) { return readWordByWord(*model, review, kMostWords); },
                  [this, model](WordByWord steps) {
                      const QSignalBlocker quiet(m_slider);
                      m_model = model;
                      m_steps = std::move(steps);
                      m_slider->setRange(0, std::max(0, static_cast<int>(m_steps.words.size()) - 1));
                      m_slider->setValue(m_slider->maximum());
                      m_map->updateGeometry();
                      showStep();
                  });
}

void StepPanel::showStep() {
    const int word = m_slider->value();
    m_answer->setText(m_steps.words.isEmpty()
                          ? QString()
                          : fill(Tr::tr("After “%1”: %2"), m_steps.words[word],
                                 describePrediction(m_steps.probabilities[word], m_model->classes)));
    m_map->update();
}

} // namespace rl::ui
