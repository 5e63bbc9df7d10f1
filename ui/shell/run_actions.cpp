#include "ui/shell/run_actions.h"

#include "core/files.h"
#include "core/format.h"
#include "evaluation/clusters.h"
#include "models/registry.h"
#include "reports/exports.h"
#include "reports/html_report.h"
#include "reports/summaries.h"
#include "ui/widgets/prompts.h"

#include <QMenu>

namespace rl::ui {

void addRunActions(QMenu& menu, QWidget* parent, Workspace& workspace, const std::vector<Run>& runs) {
    const Run& run = runs.front();
    const bool finished = run.status == RunStatus::Finished, trainedHere = lookUpModel(run.model) != nullptr;
    const auto changeAll = [&workspace, runs](const std::function<void(const Project&, const Run&)>& change) {
        workspace.change([runs, change](const Project& project) {
            for (const Run& each : runs)
                change(project, each);
        });
    };
    menu.addAction(Tr::tr("Inspect"), parent, [&workspace, run] { Q_EMIT workspace.inspectionRequested(run.id); })
        ->setEnabled(trainedHere && run.progress.bestStep > 0);
    menu.addAction(Tr::tr("Clone into the form"), parent,
                   [&workspace, run] { Q_EMIT workspace.formRequested(requestOf(run)); })
        ->setEnabled(trainedHere);
    menu.addAction(Tr::tr("Rename…"), parent, [=] {
        askText(parent, Tr::tr("Rename run"), Tr::tr("Name"), run.name, [=](const QString& name) {
            changeAll([name](const Project& project, const Run& each) {
                describeRun(project, each.id, name.trimmed().isEmpty() ? each.name : name, each.note);
            });
        });
    });
    menu.addAction(Tr::tr("Add a note…"), parent, [=] {
        askText(parent, Tr::tr("Note"), Tr::tr("Shown with the run and in its report."), run.note,
                [=](const QString& note) {
                    changeAll([note](const Project& project, const Run& each) {
                        describeRun(project, each.id, each.name, note);
                    });
                });
    });
    menu.addSeparator();
    menu.addAction(Tr::tr("Write a report…"), parent, [=, &workspace] { askToReport(parent, workspace, runs); })
        ->setEnabled(finished);
    menu.addAction(Tr::tr("Export for Python…"), parent,
                   [=, &workspace] {
                       askSavePath(parent, Tr::tr("Name a new folder"), fill(Tr::tr("run %1"), run.id), {},
                                   [&workspace, id = run.id](const QString& folder) {
                                       workspace.save(folder, [=](const Project& project, const Progress&) {
                                           exportRun(project, id, folder);
                                       });
                                   });
                   })
        ->setEnabled(finished);
    menu.addSeparator();
    menu.addAction(Tr::tr("Delete…"), parent,
                   [=] {
                       confirm(parent, Tr::tr("Delete %Ln run(s)?", nullptr, static_cast<int>(runs.size())),
                               fill(Tr::tr("The model, curves and scores of “%1” will be gone for good."), run.name),
                               Tr::tr("Delete"), [=] {
                                   changeAll(
                                       [](const Project& project, const Run& each) { deleteRun(project, each.id); });
                               });
                   })
        ->setEnabled(run.status != RunStatus::Running);
}

void askToReport(QWidget* parent, Workspace& workspace, const std::vector<Run>& runs, const CompareOptions& options,
                 const std::vector<Row>& rows) {
    askSavePath(
        parent, Tr::tr("Write a report"), Tr::tr("Report"), {Tr::tr("Web page (*.html)")},
        [=, &workspace](const QString& path) {
            workspace.save(path, [=](const Project& project, const Progress& progress) {
                writeFile(path,
                          htmlReport(project, compareRuns(project, runs, options, progress), rows, progress).toUtf8());
            });
        });
}

void openClusterDialog(QWidget* parent, Workspace& workspace, const Run& run) {
    const std::vector<ClusterMember> members = clusterFromJson(run.result["cluster"].toArray());
    TextTable people{{Tr::tr("User"), Tr::tr("Similarity"), Tr::tr("Training reviews")}};
    for (const ClusterMember& member : members)
        people.append({toQt(member.user), decimal(member.similarity, 2), toQt(member.reviews)});
    QTableWidget *memberTable = tableWidget(Tr::tr("Members")), *itemTable = tableWidget(Tr::tr("Recommendations"));
    fillTable(memberTable, people);
    fillTable(itemTable, likedItemsTable({}, {}));
    const QString user = run.settings.text("cluster_user");
    QDialog* dialog = openDialog(
        parent, fill(Tr::tr("The taste cluster of %1"), user),
        column(
            {{row({card(column({label(Tr::tr("%Ln member(s)", nullptr, static_cast<int>(members.size())), "heading"),
                                memberTable})),
                   card(column({label(Tr::tr("Items that they have not reviewed"), "heading"), itemTable}))},
                  12),
              1},
             paragraph(
                 Tr::tr(
                     "The Compare page has a board for this cluster, where shared models are scored on the same rows."),
                 "small")}),
        nullptr, {920, 540});
    workspace.makeWorker(dialog)->run(
        workspace.withProject([id = run.id, user](const Project& project, const Progress& progress) {
            constexpr std::size_t kShown = 200;
            const auto model = TrainedModel::load(project, id);
            const std::vector<LikedItem> liked = likedItems(project, *model, user.toStdString(), progress);
            return likedItemsTable(std::span(liked).first(std::min(kShown, liked.size())), model->items);
        }),
        [itemTable](const TextTable& table) { fillTable(itemTable, table); });
}

} // namespace rl::ui
