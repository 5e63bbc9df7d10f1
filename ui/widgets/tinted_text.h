#pragma once

#include "insight/tints.h"

#include <QTextLayout>

namespace rl::ui {

/// A review's original text, laid out with a tint behind each word.
class TintedText {
public:
    struct Range {
        int start = 0; ///< UTF-16
        int end = 0;
    };

    /// With `top` above 0, only that many words are tinted.
    TintedText(const Highlight& highlight, const QFont& font, int top = 0);

    /// Breaks it into at most `mostLines`, starting at word `firstWord`, and returns the height.
    int layOut(int width, int mostLines = INT_MAX, int firstWord = 0);
    void draw(QPainter& painter, const QPointF& origin, const QRectF& visible = {}) const;

    /// The word under `point`, or −1.
    int wordAt(const QPointF& point) const;
    Range rangeOf(int word) const { return m_ranges.at(word); }
    /// One box for each line that the word is on.
    QList<QRectF> boxesOf(int word) const;

private:
    QString m_text;
    QFont m_font;
    std::vector<HighlightedWord> m_words;
    std::vector<Range> m_ranges;
    std::vector<Tint> m_tints;
    QTextLayout m_layout;
    int m_offset = 0; ///< of the laid-out text within m_text
};

QColor colourOf(const Tint& tint);

} // namespace rl::ui
