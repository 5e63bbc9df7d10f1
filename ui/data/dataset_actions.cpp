#include "ui/data/dataset_actions.h"

#include "api/importing.h"
#include "api/item_features.h"
#include "core/format.h"
#include "nn/hardware.h"
#include "reports/summaries.h"
#include "store/dataset_writer.h"
#include "ui/widgets/prompts.h"

#include <QLineEdit>
#include <QMenu>
#include <QSpinBox>

namespace rl::ui {

namespace {

void askToSaveSubset(QWidget* parent, Workspace& workspace, const Dataset& dataset, const std::vector<Row>& rows,
                     bool sample) {
    constexpr int kUsualSample = 5000;
    auto* name = new QLineEdit(freeDatasetName(
        workspace.project(), fill(sample ? Tr::tr("%1, sampled") : Tr::tr("%1, filtered"), dataset.name)));
    auto* count = new QSpinBox;
    count->setRange(1, static_cast<int>(rows.size()));
    count->setValue(sample ? kUsualSample : count->maximum());
    count->setButtonSymbols(QAbstractSpinBox::NoButtons);
    count->setEnabled(sample);
    openDialog(
        parent, Tr::tr("Save as a new dataset"),
        column({label(Tr::tr("Name"), "muted"), name, label(Tr::tr("Reviews"), "muted"), count}, 6),
        button(
            Tr::tr("Save"),
            [=, &workspace] {
                workspace.startJob(
                    Tr::tr("Saving"),
                    [=, name = name->text(), count = count->value()](const Project& project, const Progress& progress) {
                        return saveSubset(project, dataset, randomSample(rows, count), name, progress).id;
                    },
                    [&workspace](DatasetId id) { workspace.selectDataset(id); });
            },
            "primary"));
}

void askForPictures(QWidget* parent, Workspace& workspace, const Dataset& dataset, const QString& source) {
    const auto start = [=, &workspace](const QString& weights) {
        workspace.startJob(
            Tr::tr("Looking at pictures"),
            [=](const Project& project, const Progress& progress) {
                nn::useThreads(0);
                return importPictures(project, dataset, source,
                                      weights.isEmpty() ? fetchPictureWeights(progress) : weights, progress);
            },
            [&workspace](const FeatureReceipt& receipt) { Q_EMIT workspace.noticed(receipt.describe()); });
    };
    if (hasPictureWeights())
        return start({});
    QPushButton* own = button(Tr::tr("I have the file…"), {});
    QDialog* dialog =
        openDialog(parent, Tr::tr("Pictures need ResNet-18"),
                   column({paragraph(Tr::tr("Its weights, timm/resnet18.a1_in1k, are 47 MB. They are fetched from "
                                            "Hugging Face once, and nothing of yours is sent.")),
                           row({own, Stretch()})},
                          12),
                   button(Tr::tr("Download"), [=] { start({}); }, "primary"));
    QObject::connect(own, &QPushButton::clicked, dialog, [=] {
        dialog->reject();
        askOpenPath(parent, Tr::tr("Weights of ResNet-18"), Tr::tr("Safetensors (*.safetensors)"), start);
    });
}

void addItemActions(QMenu& menu, QWidget* parent, Workspace& workspace, const Dataset& dataset) {
    menu.addAction(Tr::tr("Names and descriptions…"), parent, [=, &workspace] {
        askOpenPath(parent, Tr::tr("Item file"), {}, [=, &workspace](const QString& path) {
            workspace.startJob(
                Tr::tr("Reading items"),
                [=](const Project& project, const Progress& progress) {
                    return importItems(project, dataset, {path}, progress);
                },
                [&workspace](int count) {
                    Q_EMIT workspace.noticed(Tr::tr("Added details of %Ln item(s).", nullptr, count));
                });
        });
    });
    const auto take = [=, &workspace](const QString& source) { askForPictures(parent, workspace, dataset, source); };
    menu.addAction(Tr::tr("Pictures from a folder…"), parent,
                   [=] { askFolder(parent, Tr::tr("Item pictures"), take); });
    menu.addAction(Tr::tr("Pictures from a zip…"), parent,
                   [=] { askOpenPath(parent, Tr::tr("Item pictures"), Tr::tr("Zip archives (*.zip)"), take); });
    menu.addAction(Tr::tr("Your own vectors…"), parent, [=, &workspace] {
        askOpenPath(
            parent, Tr::tr("A table with an item id and then numbers in each row"), {},
            [=, &workspace](const QString& path) {
                workspace.startJob(
                    Tr::tr("Reading items"),
                    [=](const Project& project, const Progress& progress) {
                        return importItemVectors(project, dataset, {path}, progress);
                    },
                    [&workspace](const FeatureReceipt& receipt) { Q_EMIT workspace.noticed(receipt.describe()); });
            });
    });
}

} // namespace

void addDatasetActions(QMenu& menu, QWidget* parent, Workspace& workspace, const DatasetExport& view) {
    const Dataset& dataset = view.dataset;
    const std::vector<Row>& rows = view.rows.value();
    menu.addAction(Tr::tr("Import receipt"), parent, [=] { openReceipt(parent, dataset); });
    QMenu* items = menu.addMenu(Tr::tr("Add to the items"));
    items->setEnabled(dataset.has(Role::Item));
    addItemActions(*items, parent, workspace, dataset);
    menu.addSeparator();
    menu.addAction(Tr::tr("Find the themes of this view"), parent,
                   [=, &workspace] {
                       Selection selection{Tr::tr("From the Data page"), rows};
                       std::ranges::sort(selection.rows);
                       Q_EMIT workspace.themesRequested(selection);
                   })
        ->setEnabled(!rows.empty() && dataset.rowsWithText > 0);
    for (const bool sample : {false, true})
        menu.addAction(sample ? Tr::tr("Save a random sample…") : Tr::tr("Save this view as a dataset…"), parent,
                       [=, &workspace] { askToSaveSubset(parent, workspace, dataset, rows, sample); })
            ->setEnabled(!rows.empty());
    menu.addAction(Tr::tr("Export this view…"), parent, [=, &workspace] {
        askSavePath(parent, Tr::tr("Export"), dataset.name,
                    {Tr::tr("CSV for spreadsheets (*.csv)"), Tr::tr("JSON Lines, exact (*.jsonl)")},
                    [=, &workspace](const QString& path) {
                        workspace.save(path, [=](const Project& project, const Progress& progress) {
                            saveDataset(project, view, path, progress);
                        });
                    });
    });
    menu.addSeparator();
    menu.addAction(Tr::tr("Rename…"), parent, [=, &workspace] {
        askText(parent, Tr::tr("Rename dataset"), Tr::tr("Name"), dataset.name,
                [&workspace, id = dataset.id](const QString& name) {
                    workspace.change([=](const Project& project) { renameDataset(project, id, name); });
                });
    });
    menu.addAction(Tr::tr("Delete…"), parent, [=, &workspace] {
        confirm(
            parent, fill(Tr::tr("Delete “%1”?"), excerpt(dataset.name, 60)),
            Tr::tr("Its reviews and its %Ln run(s) will be gone for good. The file that it came from is not touched.",
                   nullptr, static_cast<int>(workspace.runsOfDataset().size())),
            Tr::tr("Delete"), [&workspace, id = dataset.id] {
                workspace.startJob(
                    Tr::tr("Deleting"), [id](const Project& project, const Progress&) { deleteDataset(project, id); },
                    [] {});
            });
    });
}

void openReceipt(QWidget* parent, const Dataset& dataset) {
    constexpr std::size_t kLinesShown = 60;
    const Receipt& receipt = dataset.receipt;
    const auto figure = [](qint64 count, const QString& name) {
        return card(column({label(toQt(count), "figure"), label(name, "small")}, 0));
    };
    QStringList columns;
    for (const auto& [role, name] : dataset.columns)
        columns << labelOf(role) + "\u00A0←\u00A0" + name;
    if (!dataset.keptColumns.isEmpty())
        columns << fill(Tr::tr("also kept: %1"), excerpt(dataset.keptColumns.join(", "), 300));
    QBoxLayout* remarks = column({paragraph(columns.join("  ·  "), "muted")});
    for (const QString& line : describeReceipt(receipt, kLinesShown).mid(1)) {
        QLabel* text = paragraph(line);
        text->setTextInteractionFlags(Qt::TextSelectableByMouse);
        remarks->addWidget(card(column({text}), 9, "notice"));
    }
    const int height = std::min(560, 250 + 48 * (remarks->count() - 1));
    remarks->addStretch();
    openDialog(parent, excerpt(dataset.name, 80),
               column({row({figure(receipt.imported + receipt.rejected(), Tr::tr("rows read")),
                            figure(receipt.imported, Tr::tr("kept")), figure(receipt.rejected(), Tr::tr("rejected"))}),
                       {scrolling(remarks), 1}},
                      12),
               nullptr, {580, height})
        ->setObjectName("receipt");
}

void presentDataset(QWidget* window, Workspace& workspace, const Dataset& dataset) {
    workspace.selectDataset(dataset.id);
    Q_EMIT workspace.pageRequested(Page::Data);
    openReceipt(window, dataset);
}

} // namespace rl::ui
