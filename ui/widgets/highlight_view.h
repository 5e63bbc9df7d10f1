#pragma once

#include "ui/widgets/tinted_text.h"

#include <QWidget>

namespace rl::ui {

/// A highlighted review, with each word's value on hover.
class HighlightView : public QWidget {
    Q_OBJECT

public:
    explicit HighlightView(int pixelSize = 14);

    void setHighlight(Highlight highlight, int top = 0);
    const Highlight& highlight() const { return m_highlight; }
    /// Words can then be picked by a click, or by the arrow keys and Space.
    void makeWordsPickable();
    const TintedText& text() const { return laidOut(width()); }
    QString describe(int word) const;

    bool hasHeightForWidth() const override { return true; }
    int heightForWidth(int width) const override;
    QSize sizeHint() const override { return {200, 20}; }

Q_SIGNALS:
    void wordPicked(int word);

protected:
    void paintEvent(QPaintEvent* event) override;
    void mouseMoveEvent(QMouseEvent* event) override;
    void mousePressEvent(QMouseEvent* event) override;
    void keyPressEvent(QKeyEvent* event) override;
    void leaveEvent(QEvent* event) override;
    void changeEvent(QEvent* event) override;

private:
    const TintedText& laidOut(int width) const;
    void pointAt(int word);

    int m_pixelSize;
    Highlight m_highlight;
    int m_top = 0;
    int m_pointed = -1;
    bool m_pickable = false;
    mutable std::optional<TintedText> m_text;
    mutable int m_width = 0;
    mutable int m_height = 0;
};

/// What the colours and marks of a highlight mean.
class Legend : public QWidget {
public:
    Legend();

    void describe(const Highlight& highlight);
    QSize sizeHint() const override;
    QSize minimumSizeHint() const override { return {60, sizeHint().height()}; }

protected:
    void paintEvent(QPaintEvent* event) override;

private:
    QString m_low, m_high;
    bool m_signed = false, m_unknown = false, m_unread = false;
};

/// The highlight with its legend, on the theme's background, as a picture to paste elsewhere.
QImage pictureOf(const Highlight& highlight, const QString& caption, int top);

} // namespace rl::ui
