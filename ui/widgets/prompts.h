#pragma once

#include "ui/widgets/controls.h"

#include <QDialog>

/// Questions to the user. None blocks: each calls back when it is answered.
namespace rl::ui {

/// A window that deletes itself, with `content` above a row of buttons. `accept` may be null.
QDialog* openDialog(QWidget* parent, const QString& title, QLayout* content, QPushButton* accept = nullptr,
                    QSize size = {});
void confirm(QWidget* parent, const QString& question, const QString& detail, const QString& verb,
             const Action& confirmed);
void askText(QWidget* parent, const QString& title, const QString& prompt, const QString& text,
             const std::function<void(const QString&)>& given);
void askOpenPath(QWidget* parent, const QString& title, const QString& filter,
                 const std::function<void(const QString&)>& chosen);
void askFolder(QWidget* parent, const QString& title, const std::function<void(const QString&)>& chosen);
/// The path gets the ending of the chosen filter if it has none.
void askSavePath(QWidget* parent, const QString& title, const QString& name, const QStringList& filters,
                 const std::function<void(const QString&)>& chosen);

/// What a page shows while it has nothing to show, and the button that changes that.
class EmptyState : public QWidget {
public:
    EmptyState(const QString& iconName, const QString& title, const QString& text, QWidget* next);
    void setText(const QString& title, const QString& text);

private:
    QLabel* m_title;
    QLabel* m_text;
};

} // namespace rl::ui
