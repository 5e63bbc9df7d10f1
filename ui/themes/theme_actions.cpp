#include "ui/themes/theme_actions.h"

#include "core/files.h"
#include "core/format.h"
#include "store/run_copies.h"
#include "ui/widgets/prompts.h"

#include <QAbstractTextDocumentLayout>
#include <QBuffer>
#include <QLineEdit>
#include <QMenu>
#include <QPdfWriter>
#include <QPlainTextEdit>
#include <QRegularExpression>
#include <QTextDocument>

namespace rl::ui {

namespace {

QStringList keywordsIn(const QString& text) {
    static const QRegularExpression separators("[,，、;；\n]");
    QStringList keywords;
    for (const QString& keyword : text.split(separators))
        keywords << keyword.simplified().toLower();
    keywords.removeAll("");
    keywords.removeDuplicates();
    return keywords;
}

} // namespace

void askToEditTheme(QWidget* parent, ThemeRule rule, const EditThemes& edit) {
    const bool isNew = rule.keywords.isEmpty();
    rule.claimsAll |= isNew;
    auto* name = new QLineEdit(rule.name);
    auto* keywords = new QPlainTextEdit(rule.keywords.join(", "));
    name->setAccessibleName(Tr::tr("Name"));
    name->setPlaceholderText(Tr::tr("Its commonest keywords"));
    keywords->setAccessibleName(Tr::tr("Keywords"));
    keywords->setTabChangesFocus(true);
    const auto save = [=] {
        ThemeRule changed = rule;
        changed.name = name->text().simplified();
        changed.keywords = keywordsIn(keywords->toPlainText());
        edit([&](ThemeEdits& edits) { edits.replace(rule, changed); });
    };
    QPushButton* accept = button(Tr::tr("Save"), save, "primary");
    accept->setObjectName("saveTheme");
    accept->setEnabled(!isNew);
    QObject::connect(keywords, &QPlainTextEdit::textChanged, accept,
                     [=] { accept->setEnabled(!keywordsIn(keywords->toPlainText()).isEmpty()); });
    openDialog(
        parent, isNew ? Tr::tr("Add a theme") : Tr::tr("Edit the theme"),
        column({label(Tr::tr("Name"), "muted"),
                name,
                label(Tr::tr("Keywords"), "muted"),
                {keywords, 1},
                paragraph(Tr::tr("Words or phrases, with commas between them. Plurals are found too."), "small")},
               6),
        accept, {480, 360});
    name->setFocus();
}

void addThemeActions(QMenu& menu, QWidget* parent, const RankedTheme& current, const SliceThemes& slice,
                     const EditThemes& edit) {
    const ThemeRule rule = current.rule;
    menu.addAction(Tr::tr("Rename, or change keywords…"), parent, [=] { askToEditTheme(parent, rule, edit); });
    QMenu* others = menu.addMenu(Tr::tr("Merge into"));
    for (const RankedTheme& other : slice.themes)
        if (other.stance == current.stance && &other != &current)
            others->addAction(plainCaption(excerpt(other.name, 50)), parent, [=, merged = other.rule]() mutable {
                merged.keywords += rule.keywords;
                edit([&](ThemeEdits& edits) { edits.put(merged); });
            });
    menu.addAction(Tr::tr("Hide"), parent, [=, hidden = rule]() mutable {
        hidden.hidden = true;
        edit([&](ThemeEdits& edits) { edits.put(hidden); });
    });
}

void askToCopyRun(QWidget* parent, Workspace& workspace, const std::function<void(RunId)>& copied) {
    askOpenPath(
        parent, Tr::tr("The project that has the run"), Tr::tr("ReviewLens projects (*.rlens)"),
        [=, &workspace](const QString& path) {
            const auto offer = [=, &workspace](const std::vector<Run>& runs) {
                QComboBox* choice = comboBox(Tr::tr("Run"), 30);
                for (const Run& run : runs)
                    if (run.status == RunStatus::Finished && run.settings.has("classes") && lookUpModel(run.model))
                        choice->addItem(fill(Tr::tr("Run %1: %2"), run.id, run.name), number(run.id));
                QPushButton* accept = button(
                    Tr::tr("Copy"),
                    [=, &workspace] {
                        const RunId id{choice->currentData().toLongLong()};
                        workspace.startJob(
                            Tr::tr("Copying"),
                            [=](const Project& project, const Progress&) {
                                return copyRun(Project::open(path), id, project);
                            },
                            copied);
                    },
                    "primary");
                accept->setEnabled(choice->count() > 0);
                openDialog(parent, Tr::tr("Copy a run"),
                           column({paragraph(choice->count()
                                                 ? Tr::tr("Only its model is copied, and none of its reviews.")
                                                 : Tr::tr("That project has no finished run that classifies reviews."),
                                             "muted"),
                                   choice}),
                           accept);
            };
            workspace.startJob(
                Tr::tr("Copying"), [path](const Project&, const Progress&) { return listRuns(Project::open(path)); },
                offer);
        });
}

void saveFindings(const QString& html, const QString& path) {
    if (!path.endsWith(".pdf", Qt::CaseInsensitive))
        return writeFile(path, html.toUtf8());
    QBuffer bytes;
    bytes.open(QIODevice::WriteOnly);
    {
        QPdfWriter pdf(&bytes);
        pdf.setResolution(96);
        pdf.setPageSize(QPageSize::A4);
        pdf.setPageMargins({12, 12, 12, 12}, QPageLayout::Millimeter);
        QTextDocument document;
        document.documentLayout()->setPaintDevice(&pdf);
        document.setHtml(html);
        document.setPageSize(QSizeF(pdf.width(), pdf.height()));
        document.print(&pdf);
    }
    writeFile(path, bytes.data());
}

} // namespace rl::ui
