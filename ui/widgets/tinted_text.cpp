#include "ui/widgets/tinted_text.h"

#include "text/tokeniser.h"
#include "ui/widgets/theme.h"

#include <QPainter>

namespace rl::ui {

namespace {

/// Laying out more would stall the window, and nobody reads that far.
constexpr int kMostCharacters = 30000;
constexpr double kLineHeight = 1.62;

} // namespace

QColor colourOf(const Tint& tint) {
    QColor colour(tint.hue);
    colour.setAlphaF(tint.opacity);
    return colour;
}

TintedText::TintedText(const Highlight& highlight, const QFont& font, int top)
    : m_text(toQt(highlight.text)), m_font(font), m_words(highlight.words), m_tints(tintsOf(highlight, top)) {
    OffsetCounter offsets(highlight.text, OffsetCounter::Unit::Utf16);
    for (const HighlightedWord& word : m_words)
        m_ranges.push_back({offsets.at(word.begin), offsets.at(word.end)});
    // One character for one, so that the ranges hold.
    m_text.replace("\r\n", QStringLiteral("\u200B\n")).replace('\r', '\n').replace('\t', ' ');
}

int TintedText::layOut(int width, int mostLines, int firstWord) {
    constexpr int kLongestLine = 300;
    const bool excerpt = mostLines != INT_MAX;
    const QString lead = firstWord > 0 ? "… " : "";
    const int first = firstWord > 0 ? m_ranges.at(firstWord).start : 0,
              length = excerpt ? mostLines * kLongestLine : kMostCharacters;
    m_offset = first - static_cast<int>(lead.size());
    QString shown = lead + m_text.mid(first, length) + (m_text.size() > first + length ? "…" : "");
    m_layout.setText(shown.replace('\n', excerpt ? QChar(' ') : QChar(QChar::LineSeparator)));
    m_layout.setFont(m_font);
    QTextOption option(Qt::AlignLeft);
    option.setWrapMode(QTextOption::WrapAtWordBoundaryOrAnywhere);
    option.setTextDirection(shown.isRightToLeft() ? Qt::RightToLeft : Qt::LeftToRight);
    if (shown.isRightToLeft())
        option.setAlignment(Qt::AlignRight | Qt::AlignAbsolute);
    m_layout.setTextOption(option);
    m_layout.setCacheEnabled(true);

    QList<QTextLayout::FormatRange> formats;
    for (std::size_t index = firstWord; index < m_words.size() && m_ranges[index].start < first + length; ++index) {
        const HighlightedWord& word = m_words[index];
        QTextCharFormat format;
        if (!word.read)
            format.setForeground(theme().faint);
        if (word.struck)
            format.setFontStrikeOut(true);
        if (!word.known) {
            format.setUnderlineStyle(QTextCharFormat::DotLine);
            format.setUnderlineColor(theme().muted);
        }
        if (!word.read || !word.known)
            formats.append({m_ranges[index].start - m_offset, m_ranges[index].end - m_ranges[index].start, format});
    }
    m_layout.setFormats(formats);

    const double pitch = std::round(kLineHeight * QFontInfo(m_font).pixelSize()),
                 ascent = QFontMetricsF(m_font).ascent();
    const double inset = (pitch - QFontMetricsF(m_font).height()) / 2;
    int lines = 0;
    m_layout.beginLayout();
    for (QTextLine line; lines < mostLines && (line = m_layout.createLine()).isValid(); ++lines) {
        line.setLineWidth(std::max(20, width - 4));
        line.setPosition({2, lines * pitch + inset + ascent - line.ascent()});
    }
    m_layout.endLayout();
    return static_cast<int>(lines * pitch);
}

QList<QRectF> TintedText::boxesOf(int word) const {
    QList<QRectF> boxes;
    const QFontMetricsF metrics(m_font);
    const int end = m_ranges[word].end - m_offset;
    for (int at = m_ranges[word].start - m_offset; at >= 0 && at < end && at < m_layout.text().size();) {
        const QTextLine line = m_layout.lineForTextPosition(at);
        const int stop = line.isValid() ? std::min(end, line.textStart() + line.textLength()) : at;
        if (stop <= at)
            break;
        // The trailing edge of the last character, because the next one may run the other way.
        const int last = std::max(at, m_layout.previousCursorPosition(stop));
        const double from = line.cursorToX(at), to = line.cursorToX(last, QTextLine::Trailing);
        boxes << QRectF(std::min(from, to) - 1.5, line.y() + line.ascent() - metrics.ascent() - 1,
                        std::abs(to - from) + 3, metrics.height() + 2);
        at = stop;
    }
    return boxes;
}

void TintedText::draw(QPainter& painter, const QPointF& origin, const QRectF& visible) const {
    painter.save();
    painter.setRenderHint(QPainter::Antialiasing);
    painter.setPen(Qt::NoPen);
    for (int word = 0; word < std::ssize(m_tints); ++word) {
        if (m_tints[word].opacity == 0)
            continue;
        painter.setBrush(colourOf(m_tints[word]));
        for (const QRectF& box : boxesOf(word))
            painter.drawRoundedRect(box.translated(origin), 4, 4);
    }
    painter.setPen(theme().text);
    m_layout.draw(&painter, origin, {}, visible);
    painter.restore();
}

int TintedText::wordAt(const QPointF& point) const {
    for (int index = 0; index < m_layout.lineCount(); ++index) {
        const QTextLine line = m_layout.lineAt(index);
        if (!line.naturalTextRect().adjusted(0, -3, 0, 3).contains(point))
            continue;
        const int position = line.xToCursor(point.x(), QTextLine::CursorOnCharacter) + m_offset;
        const auto word = std::ranges::upper_bound(m_ranges, position, {}, &Range::end);
        return word != m_ranges.end() && word->start <= position ? static_cast<int>(word - m_ranges.begin()) : -1;
    }
    return -1;
}

} // namespace rl::ui
