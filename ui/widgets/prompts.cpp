#include "ui/widgets/prompts.h"

#include <QFileDialog>
#include <QLineEdit>
#include <QRegularExpression>

namespace rl::ui {

namespace {

QFileDialog* fileDialog(QWidget* parent, const QString& title, const std::function<void(const QString&)>& chosen) {
    auto* dialog = new QFileDialog(parent, title);
    dialog->setAttribute(Qt::WA_DeleteOnClose);
    QObject::connect(dialog, &QFileDialog::fileSelected, parent, chosen, Qt::QueuedConnection);
    return dialog;
}

} // namespace

QDialog* openDialog(QWidget* parent, const QString& title, QLayout* content, QPushButton* accept, QSize size) {
    auto* dialog = new QDialog(parent);
    dialog->setAttribute(Qt::WA_DeleteOnClose);
    dialog->setWindowTitle(title);
    QBoxLayout* buttons =
        row({Stretch(), button(accept ? Tr::tr("Cancel") : Tr::tr("Close"), [dialog] { dialog->reject(); })});
    dialog->setLayout(column({paragraph(title, "title"), {content, 1}, buttons}, 14));
    dialog->layout()->setContentsMargins(20, 18, 20, 16);
    if (accept) {
        buttons->addWidget(accept);
        accept->setDefault(true);
        QObject::connect(accept, &QPushButton::clicked, dialog, &QDialog::accept);
    }
    dialog->setMinimumWidth(440);
    if (size.isValid())
        dialog->resize(size);
    dialog->open();
    return dialog;
}

void confirm(QWidget* parent, const QString& question, const QString& detail, const QString& verb,
             const Action& confirmed) {
    QPushButton* accept = button(verb, confirmed, "primary");
    openDialog(parent, question, column({paragraph(detail)}), accept);
    accept->setDefault(false); // Enter must not delete anything
}

void askText(QWidget* parent, const QString& title, const QString& prompt, const QString& text,
             const std::function<void(const QString&)>& given) {
    auto* edit = new QLineEdit(text);
    edit->setAccessibleName(prompt);
    edit->selectAll();
    openDialog(parent, title, column({paragraph(prompt, "muted"), edit}),
               button(Tr::tr("Save"), [=] { given(edit->text()); }, "primary"));
    edit->setFocus();
}

void askOpenPath(QWidget* parent, const QString& title, const QString& filter,
                 const std::function<void(const QString&)>& chosen) {
    QFileDialog* dialog = fileDialog(parent, title, chosen);
    dialog->setFileMode(QFileDialog::ExistingFile);
    dialog->setNameFilter(filter);
    dialog->open();
}

void askFolder(QWidget* parent, const QString& title, const std::function<void(const QString&)>& chosen) {
    QFileDialog* dialog = fileDialog(parent, title, chosen);
    dialog->setFileMode(QFileDialog::Directory);
    dialog->open();
}

void askSavePath(QWidget* parent, const QString& title, const QString& name, const QStringList& filters,
                 const std::function<void(const QString&)>& chosen) {
    QFileDialog* dialog = fileDialog(parent, title, chosen);
    const auto follow = [dialog](const QString& filter) {
        dialog->setDefaultSuffix(filter.section("*.", 1).remove(')'));
    };
    QObject::connect(dialog, &QFileDialog::filterSelected, dialog, follow);
    dialog->setAcceptMode(QFileDialog::AcceptSave);
    dialog->setNameFilters(filters);
    follow(filters.value(0));
    static const QRegularExpression awkward(R"([^\p{L}\p{N}_-]+)");
    dialog->selectFile(QString(name).replace(awkward, " ").trimmed());
    dialog->open();
}

EmptyState::EmptyState(const QString& iconName, const QString& title, const QString& text, QWidget* next)
    : m_title(paragraph(title, "title")), m_text(paragraph(text, "muted")) {
    QToolButton* picture = iconButton(iconName, {}, {});
    picture->setIconSize({44, 44});
    picture->setEnabled(false);
    for (QLabel* line : {m_title, m_text}) {
        line->setAlignment(Qt::AlignCenter);
        line->setFixedWidth(460);
    }
    setLayout(
        column({Stretch(), row({Stretch(), picture, Stretch()}), row({Stretch(), m_title, Stretch()}),
                row({Stretch(), m_text, Stretch()}), next ? row({Stretch(), next, Stretch()}) : row({}), Stretch()},
               12));
}

void EmptyState::setText(const QString& title, const QString& text) {
    m_title->setText(title);
    m_text->setText(text);
}

} // namespace rl::ui
