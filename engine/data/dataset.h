#pragma once

#include "core/ids.h"
#include "data/review.h"

#include <QJsonArray>
#include <QJsonObject>
#include <QStringList>

#include <map>

namespace rl {

/// The range that ratings are given on.
struct RatingScale {
    double lowest = 1;
    double highest = 5;

    /// The rating on a five-star scale; nothing if it lies outside this one.
    std::optional<double> stars(double rating) const;
};

/// Rows of an import that share a fate or a fault.
struct RowGroup {
    static constexpr std::size_t kListedLines = 1000;

    QString reason;
    qint64 count = 0;
    std::vector<qint64> lines; ///< the first kListedLines

    /// "reason: lines 4, 9 and 3 more".
    QString describe(std::size_t mostLines) const;
};

QJsonArray toJson(const std::vector<RowGroup>& groups);

/// What became of a file's rows.
struct Receipt {
    qint64 imported = 0;
    std::vector<RowGroup> rejections;
    /// Rows that were kept but deserve a look.
    std::vector<RowGroup> notes;
    /// What to watch for in the dataset as a whole.
    QStringList warnings;

    qint64 rejected() const;
    static void add(std::vector<RowGroup>& groups, const QString& reason, qint64 line);
};

/// What is known of a dataset without reading its rows.
struct Dataset {
    DatasetId id{};
    QString name;
    Row rows = 0;
    bool synthetic = false;
    QString source;
    /// The file's name for the column in each role that it has.
    std::map<Role, QString> columns;
    QStringList keptColumns;
    RatingScale scale;
    Row rowsWithText = 0;
    /// Rows by rating and by label. Both stop taking new values at a few hundred.
    std::map<double, Row> ratingCounts;
    std::map<std::string, Row> labelCounts;
    std::optional<double> firstTime;
    std::optional<double> lastTime;
    int items = 0; ///< how many have metadata
    Receipt receipt;

    bool has(Role role) const { return columns.contains(role); }
    /// Counts a row that is being added.
    void tally(const Review& review);

    /// All but the id, name and rows, which the project stores by themselves.
    QJsonObject details() const;
    void setDetails(const QJsonObject& details);
};

} // namespace rl
