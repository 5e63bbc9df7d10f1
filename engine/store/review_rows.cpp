#include "store/review_rows.h"

#include "data/field.h"

#include <QJsonArray>

namespace rl {

namespace {

std::string keptAsJson(const std::vector<std::string>& cells) {
    QJsonArray array;
    for (const std::string& cell : cells)
        array.append(toQt(cell));
    return cells.empty() ? std::string() : QJsonDocument(array).toJson(QJsonDocument::Compact).toStdString();
}

} // namespace

Review reviewFrom(sql::Query& query) {
    Review review{query.string(0), query.string(1), query.string(2),
                  query.string(3), query.string(4), query.string(5),
                  query.real(6),   query.real(7),   static_cast<Part>(query.integer(8) & 3)};
    if (!query.isColumnNull(9))
        for (const QJsonValue& cell : QJsonDocument::fromJson(query.bytes(9)).array())
            review.kept.push_back(cell.toString().toStdString());
    return review;
}

void insertReviews(const Project& project, DatasetId dataset, Row first, std::span<const Review> reviews) {
    sql::Writing writing(project);
    sql::Query facts(project, "INSERT INTO reviews VALUES(?, ?, ?, ?, ?, ?, ?, ?, ?, nullif(?, ''))");
    sql::Query texts(project, "INSERT INTO texts VALUES(?, ?, ?)");
    qint64 id = sql::reviewId(dataset, first);
    for (const Review& review : reviews) {
        facts
            .with(id, review.rating, review.time, lengthOf(review), review.split, review.label, review.user,
                  review.item, review.session, keptAsJson(review.kept))
            .write();
        texts.with(id++, review.title).bindNoCopy(3, review.text);
        texts.write();
    }
    writing.commit();
}

void eraseDataset(const Project& project, DatasetId id) {
    sql::Writing writing(project);
    for (const std::string table : {"reviews", "texts"})
        sql::run(project, "DELETE FROM " + table + " WHERE id BETWEEN ? AND ?", sql::reviewId(id, 0),
                 sql::reviewId(id, INT_MAX));
    sql::run(project, "DROP TABLE IF EXISTS " + sql::searchTable(id));
    sql::run(project, "DELETE FROM datasets WHERE id = ?", id);
    writing.commit();
    sql::releaseFreeSpace(project);
}

void requireFreeName(const Project& project, const QString& name, DatasetId own) {
    if (name.trimmed().isEmpty())
        throw UsageError(Tr::tr("A dataset needs a name."));
    if (sql::integer(project, "SELECT count(*) FROM datasets WHERE published = 1 AND name = ? AND id != ?", name, own))
        throw Error(Tr::tr("The project already has a dataset “%1”. Choose another name."), name);
}

} // namespace rl
