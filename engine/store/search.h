#pragma once

#include "core/progress.h"
#include "data/field.h"
#include "data/splits.h"
#include "store/project.h"

namespace rl {

/// A field equals a text, or lies in [low, high).
struct Condition {
    Field field;
    std::optional<std::string> equals;
    double low = 0;
    double high = 0;

    bool operator==(const Condition&) const = default;
};

/// From two typed bounds, both included and either of them blank. A time is a year, yyyy-mm or yyyy-mm-dd. None if a
/// bound cannot be read.
std::optional<Condition> rangeCondition(const Field& field, const QString& from, const QString& to);

struct ReviewFilter {
    /// Words that must all occur; "in quotes" they must be adjacent. The last word may be unfinished.
    QString search;
    std::vector<Condition> conditions;
    /// With `split`, keeps only the rows of that part.
    std::optional<Part> part;
    std::shared_ptr<const Split> split;
    /// Keeps only these rows, given in rising order.
    std::shared_ptr<const std::vector<Row>> among;
    /// File order if absent.
    std::optional<Field> sortBy;
    bool descending = false;

    bool keepsAll() const { return search.trimmed().isEmpty() && conditions.empty() && !part && !among; }
};

/// The rows that pass a filter, and how they are spread.
struct Matches {
    std::vector<Row> rows;
    std::map<double, Row> byRating;
    std::map<std::string, Row> byLabel;
    std::array<Row, kLengthBands.size()> byLength{};
    std::map<int, Row> byMonth; ///< by monthOf()
};

/// Stops after `limit` rows. A cancel interrupts it at once, even while sorting.
Matches findReviews(const Project& project, const Dataset& dataset, const ReviewFilter& filter,
                    const Progress& progress = {}, std::size_t limit = SIZE_MAX);

/// The dataset's rows that are not among `rows`, which are rising.
std::vector<Row> restOf(const Dataset& dataset, std::span<const Row> rows);

/// A field's commonest values, for filling in a filter.
std::vector<std::pair<std::string, Row>> commonValues(const Project& project, DatasetId dataset, const Field& field,
                                                      int limit, const Progress& progress = {});

/// Searches cover the first this many rows.
Row indexedRows(const Project& project, DatasetId dataset);
/// Indexes the remaining rows in short transactions. It can be cancelled, and continues where it stopped.
void finishSearchIndex(const Project& project, const Dataset& dataset, const Progress& progress = {});

} // namespace rl
