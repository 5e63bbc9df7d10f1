#include "ui/widgets/quote_card.h"

#include "core/format.h"

namespace rl::ui {

QWidget* quoteCard(QWidget* words, const QString& byline, const Action& open, QWidget* extra) {
    QPushButton* link = button(plainCaption(excerpt(byline, 64)), open, "link");
    link->setObjectName("openQuote");
    link->setToolTip(Tr::tr("Open this review"));
    link->setCursor(Qt::PointingHandCursor);
    link->setMinimumWidth(40);
    QBoxLayout* foot = row({link, Stretch()});
    if (extra)
        foot->addWidget(extra);
    QFrame* frame = card(column({words, foot}, 1), 0, "quote");
    frame->layout()->setContentsMargins(10, 1, 0, 1);
    return frame;
}

QWidget* quoteCard(const QString& text, const QString& byline, const Action& open, QWidget* extra) {
    QLabel* words = paragraph(excerpt(text, 600));
    words->setTextInteractionFlags(Qt::TextSelectableByMouse);
    return quoteCard(words, byline, open, extra);
}

} // namespace rl::ui
