#include "ui/data/download_dialog.h"

#include "api/importing.h"
#include "ui/data/dataset_actions.h"
#include "ui/widgets/prompts.h"

namespace rl::ui {

namespace {

void fetch(QWidget* window, Workspace& workspace, const PublicDataset& source) {
    if (source.isVectors)
        return askSavePath(window, Tr::tr("Save word vectors"), source.name, {Tr::tr("Zip archive (*.zip)")},
                           [&workspace, source](const QString& path) {
                               workspace.save(path, [=](const Project&, const Progress& progress) {
                                   download(source.url, path, progress);
                               });
                           });
    workspace.startJob(
        Tr::tr("Downloading"),
        [source](const Project& project, const Progress& progress) {
            return importPublicDataset(project.path(), source, progress);
        },
        [window, &workspace](const Dataset& dataset) { presentDataset(window, workspace, dataset); });
}

} // namespace

void openDownloadDialog(QWidget* window, Workspace& workspace) {
    QBoxLayout* list = column({});
    QDialog* dialog = openDialog(window, Tr::tr("Public datasets"), column({scrolling(list)}), nullptr, {800, 620});
    for (const PublicDataset& source : publicDatasets()) {
        QPushButton* get = button(
            Tr::tr("Download"),
            [=, &workspace] {
                dialog->accept();
                fetch(window, workspace, source);
            },
            "", icon("download"));
        get->setToolTip(plainTip(source.url.toString()));
        list->addWidget(
            card(row({{column({label(source.title, "heading"), paragraph(source.size + " · " + source.credit, "muted"),
                               paragraph(source.terms + '\n' + source.page.toString(), "small")},
                              2),
                       1},
                      get},
                     14)));
    }
    list->addStretch();
}

} // namespace rl::ui
