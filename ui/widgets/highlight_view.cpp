#include "ui/widgets/highlight_view.h"

#include "core/format.h"
#include "ui/widgets/controls.h"

#include <QMouseEvent>
#include <QPainter>
#include <QToolTip>

namespace rl::ui {

namespace {
constexpr int kScaleWidth = 84, kGap = 7;
}

HighlightView::HighlightView(int pixelSize) : m_pixelSize(pixelSize) {
    setMouseTracking(true);
    QSizePolicy policy(QSizePolicy::Ignored, QSizePolicy::Preferred);
    policy.setHeightForWidth(true);
    setSizePolicy(policy);
}

void HighlightView::setHighlight(Highlight highlight, int top) {
    if (highlight.text != m_highlight.text)
        m_pointed = -1;
    m_highlight = std::move(highlight);
    m_top = top;
    m_text.reset();
    setAccessibleName(excerpt(toQt(m_highlight.text), 2000));
    updateGeometry();
    update();
}

void HighlightView::makeWordsPickable() {
    m_pickable = true;
    setFocusPolicy(Qt::TabFocus);
}

const TintedText& HighlightView::laidOut(int width) const {
    if (!m_text) {
        QFont sized = font();
        sized.setPixelSize(scaled(m_pixelSize));
        m_text.emplace(m_highlight, sized, m_top);
        m_width = -1;
    }
    if (std::exchange(m_width, width) != width)
        m_height = m_text->layOut(width);
    return *m_text;
}

int HighlightView::heightForWidth(int width) const {
    laidOut(width);
    return m_height;
}

QString HighlightView::describe(int word) const {
    const HighlightedWord& shown = m_highlight.words.at(word);
    QString text = toQt(std::string_view(m_highlight.text).substr(shown.begin, shown.end - shown.begin)) + ": " +
                   (shown.struck  ? Tr::tr("struck out")
                    : !shown.read ? Tr::tr("past the words that the model reads")
                                  : describeWeight(m_highlight, shown.weight));
    if (!shown.known)
        text += '\n' + Tr::tr("The model does not know this word.");
    return text;
}

void HighlightView::paintEvent(QPaintEvent* event) {
    QPainter painter(this);
    text().draw(painter, {}, event->rect());
    if (m_pointed < 0)
        return;
    painter.setRenderHint(QPainter::Antialiasing);
    painter.setPen(theme().muted);
    for (const QRectF& box : text().boxesOf(m_pointed))
        painter.drawRoundedRect(box, 4, 4);
}

void HighlightView::pointAt(int word) {
    if (std::exchange(m_pointed, word) == word)
        return;
    const QList<QRectF> boxes = word < 0 ? QList<QRectF>() : text().boxesOf(word);
    QToolTip::showText(mapToGlobal(boxes.value(0).bottomLeft().toPoint()),
                       boxes.isEmpty() ? QString() : plainTip(describe(word)), this);
    setCursor(m_pickable && word >= 0 ? Qt::PointingHandCursor : Qt::ArrowCursor);
    update();
}

void HighlightView::mouseMoveEvent(QMouseEvent* event) {
    pointAt(text().wordAt(event->position()));
}

void HighlightView::mousePressEvent(QMouseEvent* event) {
    if (const int word = text().wordAt(event->position()); m_pickable && word >= 0 && event->button() == Qt::LeftButton)
        Q_EMIT wordPicked(word);
    else
        event->ignore();
}

void HighlightView::keyPressEvent(QKeyEvent* event) {
    if (const std::optional<int> next = steppedByKey(*event, m_pointed, static_cast<int>(m_highlight.words.size())))
        pointAt(*next);
    else if (event->key() == Qt::Key_Space && m_pointed >= 0)
        Q_EMIT wordPicked(m_pointed);
    else
        QWidget::keyPressEvent(event);
}

void HighlightView::leaveEvent(QEvent* /*event*/) {
    pointAt(-1);
}

void HighlightView::changeEvent(QEvent* event) {
    if (event->type() == QEvent::StyleChange)
        m_text.reset();
    QWidget::changeEvent(event);
}

Legend::Legend() {
    setSizePolicy(QSizePolicy::Preferred, QSizePolicy::Fixed);
}

void Legend::describe(const Highlight& highlight) {
    m_signed = highlight.isSigned();
    m_low = m_signed ? fill(Tr::tr("towards %1"), excerpt(highlight.low, 20)) : Tr::tr("less");
    m_high = m_signed ? fill(Tr::tr("towards %1"), excerpt(highlight.high, 20)) : Tr::tr("more attention");
    m_unknown = std::ranges::any_of(highlight.words, [](const HighlightedWord& word) { return !word.known; });
    m_unread =
        std::ranges::any_of(highlight.words, [](const HighlightedWord& word) { return !word.read && !word.struck; });
    setAccessibleName(m_low + " – " + m_high);
    updateGeometry();
    update();
}

QSize Legend::sizeHint() const {
    const QString words = m_low + m_high + (m_unknown ? Tr::tr("unknown") : "") + (m_unread ? Tr::tr("not read") : "");
    return {QFontMetrics(smallFont()).horizontalAdvance(words) + kScaleWidth +
                kGap * (3 + 2 * m_unknown + 2 * m_unread),
            20};
}

void Legend::paintEvent(QPaintEvent* /*event*/) {
    if (m_high.isEmpty())
        return;
    QPainter painter(this);
    painter.setRenderHint(QPainter::Antialiasing);
    painter.setFont(smallFont());
    int x = 0;
    const auto write = [&](const QString& text, const QColor& colour) {
        painter.setPen(colour);
        painter.drawText(rect().translated(x, 0), Qt::AlignVCenter, text);
        x += painter.fontMetrics().horizontalAdvance(text) + kGap;
    };
    write(m_low, theme().muted);
    QLinearGradient scale(x, 0, x + kScaleWidth, 0);
    for (int stop = 0; stop <= 20; ++stop)
        scale.setColorAt(stop / 20.0,
                         colourOf(tintFor(static_cast<float>(m_signed ? stop / 10.0 - 1 : stop / 20.0), m_signed)));
    painter.setPen(theme().border);
    painter.setBrush(scale);
    painter.drawRoundedRect(QRectF(x, height() / 2.0 - 4.5, kScaleWidth, 9), 4, 4);
    x += kScaleWidth + kGap;
    write(m_high, theme().muted);
    if (m_unknown) {
        const int from = x += kGap;
        write(Tr::tr("unknown"), theme().muted);
        painter.setPen(QPen(theme().muted, 1, Qt::DotLine));
        painter.drawLine(from, height() - 3, x - kGap, height() - 3);
    }
    x += kGap;
    if (m_unread)
        write(Tr::tr("not read"), theme().faint);
}

QImage pictureOf(const Highlight& highlight, const QString& caption, int top) {
    constexpr int kWidth = 720, kScale = 2;
    auto* view = new HighlightView(16);
    auto* legend = new Legend;
    view->setHighlight(highlight, top);
    legend->describe(highlight);
    const std::unique_ptr<QWidget> sheet(card(column({label(caption, "heading"), view, legend}), 20));
    sheet->resize(kWidth, sheet->heightForWidth(kWidth));
    QImage image(sheet->size() * kScale, QImage::Format_RGB32);
    image.setDevicePixelRatio(kScale);
    image.fill(theme().surface);
    sheet->render(&image, {}, {}, QWidget::DrawChildren);
    return image;
}

} // namespace rl::ui
