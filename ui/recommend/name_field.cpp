#include "ui/recommend/name_field.h"

#include "ui/widgets/theme.h"

#include <QAbstractItemView>
#include <QCompleter>
#include <QStringListModel>

namespace rl::ui {

NameField::NameField(const QString& name)
    : m_suggestions(new QStringListModel(this)), m_completer(new QCompleter(m_suggestions, this)) {
    setAccessibleName(name);
    setPlaceholderText(name);
    addAction(icon("search"), LeadingPosition);
    m_completer->setCompletionMode(QCompleter::UnfilteredPopupCompletion);
    m_completer->setWidget(this);
    m_completer->popup()->setObjectName("completions");
    connect(this, &QLineEdit::textEdited, this, &NameField::suggest);
    connect(m_completer, qOverload<const QString&>(&QCompleter::activated), this, &NameField::choose);
    connect(this, &QLineEdit::returnPressed, this, [this] {
        if (!m_completer->popup()->isVisible() || !m_completer->popup()->currentIndex().isValid())
            choose(text());
    });
}

void NameField::setNames(const QStringList& names) {
    m_names = names;
}

void NameField::suggest(const QString& text) {
    // QCompleter would filter all of a million names at each key; this stops at a screenful.
    constexpr int kSuggestions = 30;
    QStringList found;
    for (auto name = m_names.cbegin(); !text.isEmpty() && name != m_names.cend() && found.size() < kSuggestions; ++name)
        if (name->contains(text, Qt::CaseInsensitive))
            found << *name;
    m_suggestions->setStringList(found);
    m_completer->complete();
    m_completer->popup()->setCurrentIndex({});
}

void NameField::choose(const QString& text) {
    m_completer->popup()->hide();
    setText(text);
    const qsizetype exact = m_names.indexOf(text);
    if (!text.isEmpty())
        Q_EMIT chosen(static_cast<int>(exact >= 0 ? exact : m_names.indexOf(text.trimmed())), text);
}

} // namespace rl::ui
