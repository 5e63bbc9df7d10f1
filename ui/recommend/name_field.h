#pragma once

#include <QLineEdit>

class QCompleter;
class QStringListModel;

namespace rl::ui {

/// A box that completes any part of one of many names, and reports which was chosen.
class NameField : public QLineEdit {
    Q_OBJECT

public:
    explicit NameField(const QString& name);

    void setNames(const QStringList& names);

Q_SIGNALS:
    /// `index` is −1 for a text that is none of the names.
    void chosen(int index, const QString& text);

private:
    void suggest(const QString& text);
    void choose(const QString& text);

    QStringList m_names;
    QStringListModel* m_suggestions;
    QCompleter* m_completer;
};

} // namespace rl::ui
