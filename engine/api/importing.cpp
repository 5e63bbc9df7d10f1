#include "api/importing.h"

#include "core/random.h"
#include "data/item_reader.h"
#include "data/sample.h"
#include "store/assets.h"
#include "store/dataset_writer.h"
#include "store/datasets.h"

#include <QFileInfo>
#include <QRegularExpression>
#include <QTemporaryDir>

#include <unordered_set>

namespace rl {

namespace {

/// Runs `fill` on the project, and removes the file again if it is new and `fill` throws.
template <class Fill>
Dataset intoProject(const QString& path, Fill fill) {
    const bool isNew = !QFileInfo::exists(path);
    std::optional<Project> project = Project::openOrCreate(path);
    try {
        return fill(*project);
    } catch (const std::exception&) {
        const bool unused = isNew && project->isUnused();
        project.reset();
        if (unused)
            QFile::remove(path);
        throw;
    }
}

std::vector<Item> itemsAmong(std::vector<Item> items, const std::unordered_set<std::string>& reviewed,
                             const QString& path) {
    std::erase_if(items, [&](const Item& item) { return !reviewed.contains(item.id); });
    if (items.empty())
        throw Error(Tr::tr("No item in “%1” has an id that the reviews use. Check that the two files belong together."),
                    path);
    return items;
}

void requireItemColumn(bool present) {
    if (!present)
        throw Error(
            Tr::tr("The reviews have no item column to match the item file by. Choose one when importing (--item)."));
}

} // namespace

Dataset importFile(const QString& projectPath, const ImportRequest& request, const Progress& progress) {
    ReviewReader reader(request.file, progress);
    reader.requireNoQuestion();
    const bool withItems = !request.items.path.isEmpty();
    Receipt itemReceipt;
    std::vector<Item> items;
    if (withItems) {
        requireItemColumn(reader.roles().contains(Role::Item));
        items =
            readItems(request.items, reader.table().columns()[reader.roles().at(Role::Item)], itemReceipt, progress);
    }
    return intoProject(projectPath, [&](const Project& project) {
        DatasetWriter writer(project, request.name.isEmpty()
                                          ? freeDatasetName(project, datasetNameFor(request.file.table.path))
                                          : request.name);
        std::unordered_set<std::string> reviewed;
        Review review;
        QString problem;
        for (qint64 count = 0; reader.next(review, problem); ++count) {
            if (count % 2048 == 0)
                progress.report(Tr::tr("Importing"), reader.table().fraction());
            if (withItems)
                reviewed.insert(review.item);
            if (problem.isEmpty())
                writer.add(std::move(review));
        }
        Dataset dataset = reader.finish();
        if (dataset.rows == 0 && !dataset.receipt.rejections.empty())
            throw Error(Tr::tr("No row could be read. %1"), dataset.receipt.rejections.front().describe(3));
        if (dataset.rows == 0)
            throw Error(Tr::tr("“%1” has a header but no rows. Choose a file with reviews in it."),
                        request.file.table.path);
        std::ranges::move(itemReceipt.notes, std::back_inserter(dataset.receipt.notes));
        progress.throwIfCancelled();
        return writer.publish(std::move(dataset),
                              withItems ? itemsAmong(std::move(items), reviewed, request.items.path) : items);
    });
}

int importItems(const Project& project, const Dataset& dataset, const TableOptions& file, const Progress& progress) {
    requireItemColumn(dataset.has(Role::Item));
    Receipt receipt;
    std::vector<Item> items = readItems(file, dataset.columns.at(Role::Item), receipt, progress);
    std::unordered_set<std::string> reviewed;
    forEachReview(project, dataset.id, 0, dataset.rows,
                  [&](Review& review) { reviewed.insert(std::move(review.item)); });
    items = itemsAmong(std::move(items), reviewed, file.path);
    storeItems(project, dataset.id, items);
    return static_cast<int>(items.size());
}

Dataset importPublicDataset(const QString& projectPath, const PublicDataset& source, const Progress& progress) {
    const QTemporaryDir folder;
    const QString path = folder.filePath(source.url.fileName());
    download(source.url, path, progress);
    ImportRequest request{.file = {.table = {path}}};
    if (!source.itemsEntry.isEmpty())
        request.items = {.path = path, .entry = source.itemsEntry};
    return importFile(projectPath, request, progress);
}

Dataset importSample(const QString& projectPath, int reviews, int seed) {
    return intoProject(projectPath, [&](const Project& project) {
        Sample sample = makeSample(reviews, seed);
        DatasetWriter writer(project, freeDatasetName(project, sample.dataset.name));
        for (Review& review : sample.reviews)
            writer.add(std::move(review));
        return writer.publish(sample.dataset, sample.items);
    });
}

Dataset saveSubset(const Project& project, const Dataset& source, std::vector<Row> rows, const QString& name,
                   const Progress& progress) {
    if (rows.empty())
        throw Error(Tr::tr("No review matches, so there is nothing to save. Loosen the filter."));
    std::ranges::sort(rows);
    Dataset subset{.synthetic = source.synthetic,
                   .source = source.name,
                   .columns = source.columns,
                   .keptColumns = source.keptColumns,
                   .scale = source.scale};
    std::vector<Item> items;
    Items unplaced = loadItems(project, source.id, true);
    const Project reading = Project::open(project.path());
    DatasetWriter writer(project, name);
    constexpr std::size_t kChunk = 4096;
    for (std::size_t first = 0; first < rows.size(); first += kChunk) {
        progress.report(Tr::tr("Saving"), static_cast<double>(first) / static_cast<double>(rows.size()));
        for (Review& review :
             loadReviews(reading, source.id, std::span(rows).subspan(first, std::min(kChunk, rows.size() - first)))) {
            subset.tally(review);
            if (auto item = unplaced.extract(review.item))
                items.push_back(std::move(item.mapped()));
            writer.add(std::move(review));
        }
    }
    subset.receipt.imported = subset.rows;
    subset = writer.publish(subset, items);
    copyItemAssets(project, source.id, subset.id);
    return subset;
}

std::vector<Row> randomSample(std::vector<Row> rows, std::size_t count) {
    Random(0).shuffle(rows);
    rows.resize(std::min(count, rows.size()));
    return rows;
}

QString datasetNameFor(const QString& path) {
    static const QRegularExpression endings(
        R"((?<=.)(\.(csv|tsv|tab|txt|dat|json|jsonl|ndjson|ss|xlsx|gz|xz|bz2|zip))+$)",
        QRegularExpression::CaseInsensitiveOption);
    return QFileInfo(path).fileName().remove(endings);
}

} // namespace rl
