#include "api/importing.h"
#include "api/item_features.h"
#include "command.h"
#include "models/registry.h"
#include "nn/hardware.h"
#include "reports/exports.h"
#include "reports/summaries.h"
#include "store/search.h"

#include <QFileInfo>

namespace rl::cli {

namespace {

void printReceipt(const Dataset& dataset, Console& console) {
    constexpr std::size_t kLinesShown = 10;
    const Receipt& receipt = dataset.receipt;
    QJsonObject columns;
    QStringList mapping;
    for (const auto& [role, column] : dataset.columns) {
        columns[keyOf(role)] = column;
        mapping << keyOf(role) + " ← " + column;
    }
    console.result({{"dataset", dataset.name},
                    {"imported", receipt.imported},
                    {"rejected", receipt.rejected()},
                    {"columns", columns},
                    {"items", dataset.items},
                    {"synthetic", dataset.synthetic},
                    {"rejections", toJson(receipt.rejections)},
                    {"notes", toJson(receipt.notes)},
                    {"warnings", QJsonArray::fromStringList(receipt.warnings)}});
    console.say(fill(Tr::tr("Imported “%1”: %2."), dataset.name, mapping.join(", ")));
    console.say(describeReceipt(receipt, kLinesShown).join('\n'));
    if (console.json)
        for (const RowGroup& group : receipt.rejections)
            console.remark(fill(Tr::tr("Rejected: %1"), group.describe(kLinesShown)));
}

void sample(const Arguments& arguments, Console& console) {
    printReceipt(importSample(arguments.text("PROJECT"), arguments.integer("--reviews", kSampleReviews, 30),
                              arguments.integer("--seed", 1)),
                 console);
}

void importReviews(const Arguments& arguments, Console& console) {
    const ImportRequest request{
        arguments.file(), {arguments.text("--items"), arguments.text("--encoding")}, arguments.text("--name")};
    printReceipt(importFile(arguments.text("PROJECT"), request, console.progress()), console);
}

void exportReviews(const Arguments& arguments, Console& console) {
    const Project project = arguments.project();
    DatasetExport what;
    if (arguments.has("--run")) {
        const Run run = loadRun(project, arguments.run());
        what.dataset = loadDataset(project, run.dataset);
        what.split = std::make_shared<Split>(ensureSplit(project, what.dataset, run.splitMethod, run.splitSeed));
    } else {
        what.dataset = findDataset(project, arguments.text("--dataset"));
    }
    if (arguments.has("--search")) {
        finishSearchIndex(project, what.dataset, console.progress());
        what.rows = findReviews(project, what.dataset, {arguments.text("--search")}, console.progress()).rows;
    }
    if (arguments.has("--out"))
        return saveDataset(project, what, arguments.text("--out"), console.progress());
    exportDataset(project, what, console.json ? ExportFormat::JsonLines : ExportFormat::Csv,
                  [&](const QByteArray& line) {
                      console.write(console.isTerminal() && !console.json
                                        ? terminalSafe(QString::fromUtf8(line)).toUtf8()
                                        : line);
                  },
                  {.stop = console.progress().stop});
}

void datasets(const Arguments& arguments, Console& console) {
    TextTable table{{Tr::tr("Dataset"), Tr::tr("Rows"), Tr::tr("Columns")}};
    for (const Dataset& dataset : listDatasets(arguments.project())) {
        QStringList columns;
        for (const auto& [role, column] : dataset.columns)
            columns << keyOf(role);
        columns += dataset.keptColumns;
        console.result({{"dataset", dataset.name},
                        {"rows", dataset.rows},
                        {"synthetic", dataset.synthetic},
                        {"columns", QJsonArray::fromStringList(columns)}});
        table.append({dataset.name, toQt(dataset.rows), columns.join(", ")});
    }
    console.table(table);
}

void fetch(const Arguments& arguments, Console& console) {
    if (!arguments.has("NAME")) {
        TextTable table{{Tr::tr("Name"), Tr::tr("Size"), Tr::tr("Credit"), Tr::tr("Terms")}};
        for (const PublicDataset& entry : publicDatasets()) {
            console.result({{"name", entry.name},
                            {"title", entry.title},
                            {"size", entry.size},
                            {"credit", entry.credit},
                            {"terms", entry.terms},
                            {"url", entry.url.toString()}});
            table.append({entry.name, entry.size, entry.credit, entry.terms});
        }
        return console.table(table);
    }
    const PublicDataset& source = findPublicDataset(arguments.text("NAME"));
    const QString target = arguments.text("TARGET");
    if (target.isEmpty())
        throw UsageError(Tr::tr("Say where it goes: a project for reviews, or a file name for word vectors."));
    console.remark(source.credit + ". " + source.terms);
    if (!source.isVectors)
        return printReceipt(importPublicDataset(target, source, console.progress()), console);
    if (QFileInfo::exists(target))
        throw Error(Tr::tr("“%1” exists already, and was not overwritten. Choose another name."), target);
    download(source.url, target, console.progress());
    console.result({{"file", target}}, terminalSafe(fill(Tr::tr("Saved. Train with --set vectors=%1"), target)));
}

void addToItems(const Arguments& arguments, Console& console) {
    if (!arguments.has("--details") && !arguments.has("--images") && !arguments.has("--vectors"))
        throw UsageError(Tr::tr("Give --details, --images or --vectors."));
    if (arguments.has("--images") && !arguments.has("--weights") && !arguments.has("--download") &&
        !hasPictureWeights())
        throw UsageError(
            Tr::tr("Pictures need the weights of ResNet-18. Give their file (--weights), or let them be fetched from "
                   "Hugging Face (--download, 47 MB)."));
    const Project project = arguments.project();
    const Dataset dataset = findDataset(project, arguments.text("--dataset"));
    QJsonObject counts;
    const auto note = [&](const QString& key, const FeatureReceipt& receipt) {
        counts[key] = receipt.added;
        console.say(receipt.describe());
        for (const QString& name : receipt.unreadable)
            console.remark(fill(Tr::tr("Not a picture that can be read: %1"), name));
    };
    if (arguments.has("--details"))
        counts["details"] = importItems(project, dataset, {arguments.text("--details")}, console.progress());
    if (arguments.has("--images")) {
        nn::useThreads(0);
        const QString weights =
            arguments.has("--weights") ? arguments.text("--weights") : fetchPictureWeights(console.progress());
        note("images", importPictures(project, dataset, arguments.text("--images"), weights, console.progress()));
    }
    if (arguments.has("--vectors"))
        note("vectors", importItemVectors(project, dataset, {arguments.text("--vectors")}, console.progress()));
    console.result(counts, Tr::tr("Added."));
}

void remove(const Arguments& arguments, Console& console) {
    if (arguments.has("--run") == arguments.has("--dataset") ||
        (arguments.has("--dataset") && arguments.text("--dataset").isEmpty()))
        throw UsageError(Tr::tr("Name either a run (--run) or a dataset (--dataset)."));
    const Project project = arguments.project();
    if (arguments.has("--run"))
        deleteRun(project, arguments.run());
    else
        deleteDataset(project, findDataset(project, arguments.text("--dataset")).id);
    console.result({{"deleted", true}}, Tr::tr("Deleted."));
}

void saveCopy(const Arguments& arguments, Console& console) {
    arguments.project().saveCopy(arguments.text("COPY"));
    console.result({{"file", arguments.text("COPY")}}, fill(Tr::tr("Wrote %1"), terminalSafe(arguments.text("COPY"))));
}

} // namespace

QList<Command> dataCommands() {
    return {
        {"sample",
         Tr::tr("Write the synthetic sample into a project"),
         {projectOption(), {"--reviews", Tr::tr("How many reviews")}, {"--seed", Tr::tr("The generator's seed")}},
         sample},
        {"import", Tr::tr("Import a file of reviews, creating the project if need be"),
         QList{projectOption()} + fileOptions() +
             QList<Option>{{"--name", Tr::tr("The dataset's name")},
                           {"--items", Tr::tr("A file of item names, descriptions, categories, prices and images")},
                           {"--dates", Tr::tr("How to read 03/04/2020"), Option::Value, {"day-first", "month-first"}},
                           {"--scale", Tr::tr("The best possible rating")}},
         importReviews},
        {"export",
         Tr::tr("Print a dataset as CSV, or exactly with --json"),
         {projectOption(),
          datasetOption(),
          {"--run", Tr::tr("Export this run's dataset, with its split")},
          {"--search", Tr::tr("Only reviews with these words")},
          {"--out", Tr::tr("Write a .csv or .jsonl file instead")}},
         exportReviews},
        {"items",
         Tr::tr("Add details, pictures or vectors to a dataset's items"),
         {projectOption(),
          datasetOption(),
          {"--details", Tr::tr("A file of item names, descriptions, categories, prices and images")},
          {"--images", Tr::tr("A folder or zip of pictures, named as in the item file or by item id")},
          {"--weights", Tr::tr("The safetensors file of timm/resnet18.a1_in1k")},
          {"--download", Tr::tr("Fetch those weights from Hugging Face, once"), Option::Flag},
          {"--vectors", Tr::tr("A table with an item id and then numbers in each row")}},
         addToItems},
        {"datasets", Tr::tr("List a project's datasets"), {projectOption()}, datasets},
        {"download",
         Tr::tr("List public datasets, or fetch one"),
         {{"NAME", Tr::tr("Which one")},
          {"TARGET", Tr::tr("The project to import into, or the file for word vectors")}},
         fetch},
        {"save-copy",
         Tr::tr("Write a project as one file, even while it trains"),
         {projectOption(), {"COPY", Tr::tr("The new file"), Option::Required}},
         saveCopy},
        {"delete",
         Tr::tr("Delete a run, or a dataset with its runs"),
         {projectOption(), {"--run", Tr::tr("The run's number")}, {"--dataset", Tr::tr("The dataset's name")}},
         remove},
    };
}

} // namespace rl::cli
