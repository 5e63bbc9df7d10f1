#include "ui/data/review_panel.h"

#include "core/format.h"
#include "ui/data/review_rows_model.h"

#include <QTextBlock>

namespace rl::ui {

ReviewPanel::ReviewPanel(Workspace& workspace) : m_workspace(workspace) {
    m_text->setReadOnly(true);
    m_text->setAccessibleName(Tr::tr("Review"));
    m_text->document()->setDocumentMargin(0);
    m_text->setPlaceholderText(Tr::tr("Pick a row to read the whole review."));
    setLayout(column({m_heading, m_byline, {m_text, 1}}, 6));
}

void ReviewPanel::showReview(const Review* review) {
    const Dataset& dataset = m_workspace.dataset();
    m_text->clear();
    m_heading->setText(
        review ? (ratingText(*review, dataset) + ' ' + toQt(review->label) + ' ' + toQt(review->title)).trimmed()
               : QString());
    m_byline->setText(review ? excerpt(bylineOf(*review, m_workspace.items()), 200) : QString());
    if (!review)
        return;
    constexpr int kMostCharacters = 100'000;
    QTextCursor cursor(m_text->document());
    cursor.insertText(review->text.empty() ? Tr::tr("This row has no text.") : toQt(review->text).left(kMostCharacters),
                      QTextCharFormat());
    QTextCharFormat quiet;
    quiet.setForeground(QColor(0x858CA0));
    cursor.insertText("\n");
    const auto addFact = [&](const QString& name, const std::string& value) {
        if (!value.empty())
            cursor.insertText('\n' + name + ": " + excerpt(toQt(value), 400), quiet);
    };
    if (const auto item = m_workspace.items().find(review->item); item != m_workspace.items().end()) {
        addFact(Tr::tr("Category"), item->second.category);
        addFact(Tr::tr("Price"), item->second.price);
    }
    for (int index = 0; index < std::ssize(review->kept); ++index)
        addFact(dataset.keptColumns.value(index), review->kept[index]);
    m_text->moveCursor(QTextCursor::Start);
}

} // namespace rl::ui
