#include "store/datasets.h"

#include "store/review_rows.h"
#include "store/runs.h"

namespace rl {

namespace {

const std::string kSelectDatasets = "SELECT id, name, row_count, details FROM datasets WHERE ";

std::vector<Dataset> readDatasets(sql::Query&& query) {
    std::vector<Dataset> datasets;
    while (query.next()) {
        datasets.push_back({DatasetId{query.integer(0)}, query.text(1), static_cast<Row>(query.integer(2))});
        datasets.back().setDetails(query.json(3));
    }
    return datasets;
}

void requireAllRows(const Dataset& dataset, Row found) {
    if (found != dataset.rows)
        throw Error(Tr::tr("Rows of “%1” are missing from the project. Import it again."), dataset.name);
}

void reportReading(const Dataset& dataset, Row row, const Progress& progress) {
    if (row % 16384 == 0)
        progress.report(Tr::tr("Reading reviews"), static_cast<double>(row) / dataset.rows);
}

template <class Visit>
void forEachWithoutText(const Project& project, const Dataset& dataset, const Progress& progress, Visit visit) {
    sql::Query query(
        project, "SELECT user, item, session, label, rating, time FROM reviews WHERE id >= ? AND id < ? ORDER BY id",
        sql::reviewId(dataset.id, 0), sql::reviewId(dataset.id, dataset.rows));
    Row row = 0;
    for (; query.next(); ++row) {
        reportReading(dataset, row, progress);
        visit(Review{.user = query.string(0),
                     .item = query.string(1),
                     .session = query.string(2),
                     .label = query.string(3),
                     .rating = query.real(4),
                     .time = query.real(5)});
    }
    requireAllRows(dataset, row);
}

} // namespace

std::vector<Dataset> listDatasets(const Project& project) {
    return readDatasets(sql::Query(project, kSelectDatasets + "published = 1 ORDER BY id"));
}

Dataset loadDataset(const Project& project, DatasetId id) {
    const std::vector<Dataset> found = readDatasets(sql::Query(project, kSelectDatasets + "published AND id = ?", id));
    if (found.empty())
        throw Error(Tr::tr("The dataset has been deleted."));
    return found.front();
}

Dataset findDataset(const Project& project, const QString& name) {
    const std::vector<Dataset> datasets = listDatasets(project);
    QStringList names;
    for (const Dataset& dataset : datasets) {
        if (dataset.name == name || (name.isEmpty() && datasets.size() == 1))
            return dataset;
        names << dataset.name;
    }
    if (names.isEmpty())
        throw Error(Tr::tr("The project has no dataset yet. Import a file first."));
    if (name.isEmpty())
        throw UsageError(Tr::tr("The project has several datasets: %1. Choose one (--dataset)."), names.join(", "));
    throw Error(Tr::tr("The project has no dataset “%1”. It has: %2."), name, names.join(", "));
}

void renameDataset(const Project& project, DatasetId id, const QString& name) {
    sql::Writing writing(project);
    requireFreeName(project, name, id);
    sql::run(project, "UPDATE datasets SET name = ? WHERE id = ?", name, id);
    writing.commit();
}

void deleteDataset(const Project& project, DatasetId id) {
    for (const Run& run : listRuns(project))
        if (run.dataset == id && run.status == RunStatus::Running)
            throw Error(Tr::tr("Run %1 is training on this dataset. Stop it first."), run.id);
    eraseDataset(project, id);
}

std::vector<Row> thinned(std::span<const Row> rows, std::size_t count) {
    std::vector<Row> some(std::min(count, rows.size()));
    for (std::size_t index = 0; index < some.size(); ++index)
        some[index] = rows[index * rows.size() / some.size()];
    return some;
}

void forEachReview(const Project& project, DatasetId id, Row first, Row end,
                   const std::function<void(Review&)>& visit) {
    sql::Query query(project, kSelectReviews + " WHERE id >= ? AND id < ? ORDER BY id", sql::reviewId(id, first),
                     sql::reviewId(id, end));
    while (query.next()) {
        Review review = reviewFrom(query);
        visit(review);
    }
}

void forEachReview(const Project& project, const Dataset& dataset, const Progress& progress,
                   const std::function<void(Row, Review&)>& visit) {
    Row row = 0;
    forEachReview(project, dataset.id, 0, dataset.rows, [&](Review& review) {
        reportReading(dataset, row, progress);
        visit(row++, review);
    });
    requireAllRows(dataset, row);
}

std::vector<Review> loadReviews(const Project& project, const Dataset& dataset, const Progress& progress) {
    std::vector<Review> reviews;
    forEachReview(project, dataset, progress, [&](Row, Review& review) { reviews.push_back(std::move(review)); });
    return reviews;
}

void forEachReview(const Project& project, DatasetId id, std::span<const Row> rows,
                   const std::function<void(Review&)>& visit) {
    sql::Query query(project, kSelectReviews + " WHERE id = ?");
    for (const Row row : rows) {
        Review review = query.with(sql::reviewId(id, row)).next() ? reviewFrom(query) : Review();
        visit(review);
    }
}

std::vector<Review> loadReviews(const Project& project, DatasetId id, std::span<const Row> rows) {
    std::vector<Review> reviews;
    reviews.reserve(rows.size());
    forEachReview(project, id, rows, [&](Review& review) { reviews.push_back(std::move(review)); });
    return reviews;
}

Corpus loadCorpus(const Project& project, DatasetId id, std::span<const Row> rows) {
    CorpusBuilder builder;
    forEachReview(project, id, rows, [&](Review& review) { builder.add(std::move(review.text)); });
    return builder.finish();
}

std::vector<Review> loadWithoutText(const Project& project, const Dataset& dataset, const Progress& progress) {
    std::vector<Review> reviews;
    forEachWithoutText(project, dataset, progress, [&](Review review) { reviews.push_back(std::move(review)); });
    return reviews;
}

Interactions loadInteractions(const Project& project, const Dataset& dataset, const Progress& progress) {
    Interactions interactions;
    forEachWithoutText(project, dataset, progress, [&](const Review& review) { interactions.add(review); });
    return interactions;
}

Items loadItems(const Project& project, DatasetId id, bool whole) {
    Items items;
    sql::Query query(project,
                     "SELECT item, name, iif(?, description, ''), category, price, image FROM items WHERE dataset = ?",
                     whole, id);
    while (query.next())
        items[query.string(0)] = {query.string(0), query.string(1), query.string(2),
                                  query.string(3), query.string(4), query.string(5)};
    return items;
}

QString loadDescription(const Project& project, DatasetId id, const std::string& item) {
    sql::Query query(project, "SELECT description FROM items WHERE dataset = ? AND item = ?", id, item);
    return query.next() ? query.text(0) : QString();
}

QString itemName(const Items& items, const std::string& id) {
    const auto found = items.find(id);
    return toQt(found == items.end() || found->second.name.empty() ? id : found->second.name);
}

int storeItems(const Project& project, DatasetId id, std::span<const Item> items) {
    sql::Writing writing(project);
    sql::Query insert(project, "INSERT OR REPLACE INTO items VALUES(?, ?, ?, ?, ?, ?, ?)");
    for (const Item& item : items)
        insert.with(id, item.id, item.name, item.category, item.price, item.image, item.description).write();
    const qint64 count = sql::integer(project, "SELECT count(*) FROM items WHERE dataset = ?", id);
    sql::run(project, "UPDATE datasets SET details = json_set(details, '$.items', ?) WHERE id = ?", count, id);
    writing.commit();
    return static_cast<int>(count);
}

std::optional<Split> findSplit(const Project& project, const Dataset& dataset, const QString& method, int seed) {
    sql::Query query(project, "SELECT parts FROM splits WHERE dataset = ? AND method = ? AND seed = ?", dataset.id,
                     method, seed);
    if (!query.next())
        return {};
    Split split{method, seed};
    for (const char part : query.bytes(0))
        split.parts.push_back(static_cast<Part>(part & 3));
    split.parts.resize(dataset.rows);
    return split;
}

Split ensureSplit(const Project& project, const Dataset& dataset, const QString& method, int seed) {
    if (std::optional<Split> stored = findSplit(project, dataset, method, seed))
        return std::move(*stored);
    requireSplitMethod(dataset, method);
    Splitter splitter;
    forEachReview(project, dataset, {}, [&](Row, const Review& review) { splitter.add(review); });
    const std::vector<Part> parts = splitter.split(method, seed);
    sql::run(project, "INSERT OR IGNORE INTO splits VALUES(?, ?, ?, ?)", dataset.id, method, seed,
             QByteArray(reinterpret_cast<const char*>(parts.data()), std::ssize(parts)));
    return {method, seed, parts};
}

std::vector<Row> loadPins(const Project& project, DatasetId id) {
    std::vector<Row> rows;
    for (sql::Query query(project, "SELECT row FROM pins WHERE dataset = ?", id); query.next();)
        rows.push_back(static_cast<Row>(query.integer(0)));
    return rows;
}

void setPinned(const Project& project, DatasetId id, Row row, bool pinned) {
    sql::run(project,
             pinned ? "INSERT OR IGNORE INTO pins VALUES(?, ?)" : "DELETE FROM pins WHERE dataset = ? AND row = ?", id,
             row);
}

} // namespace rl
