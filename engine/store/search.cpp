#include "store/search.h"

#include "data/cells.h"
#include "data/times.h"
#include "store/sql.h"
#include "text/tokeniser.h"

#include <QDateTime>
#include <QRegularExpression>

#include <sqlite3.h>

#include <chrono>
#include <cmath>
#include <ranges>
#include <thread>
#include <variant>

namespace rl {

namespace {

using Kind = Field::Kind;

std::string columnOf(const Field& field) {
    static constexpr std::array names{"rating", "label", "user", "item", "session", "time", "length"};
    return field.kind == Kind::Kept ? "ifnull(json_extract(kept, '$[" + std::to_string(field.kept) + "]'), '')"
                                    : names.at(static_cast<std::size_t>(field.kind));
}

std::string numberOf(const Field& field) {
    return field.kind == Kind::Kept ? "CAST(replace(nullif(" + columnOf(field) + ", ''), ',', '.') AS REAL)"
                                    : columnOf(field);
}

/// Each term goes in quotes, so that nothing that a user types is FTS5 syntax. Terms that the index does not
/// hold, such as emoji, are returned in `literals`.
std::string matchExpression(const QString& search, std::vector<std::string>& literals) {
    static const QRegularExpression term(R"re(["“]([^"”]*)["”]?|(\S+))re"), indexed(R"([\p{L}\p{N}])");
    std::string expression;
    for (const QRegularExpressionMatch& match : term.globalMatch(search)) {
        QString words = match.captured(1) + match.captured(2);
        if (words.contains(indexed)) {
            const bool unfinished = match.hasCaptured(2) && match.capturedEnd() == search.size() && words.size() > 2;
            expression +=
                '"' + spaceUnspacedScripts(words.replace('"', ' ').toStdString()) + (unfinished ? "\"* " : "\" ");
        } else if (!words.trimmed().isEmpty()) {
            literals.push_back(words.toStdString());
        }
    }
    return expression;
}

/// Lets a cancel break into a statement that has not yet returned a row.
class Interruptible {
public:
    Interruptible(const Project& project, const Progress& progress)
        : m_handle(project.database().getHandle()), m_progress(progress) {
        sqlite3_progress_handler(
            m_handle, 5000,
            [](void* self) { return static_cast<Interruptible*>(self)->m_progress.stop.stop_requested() ? 1 : 0; },
            this);
    }
    ~Interruptible() { sqlite3_progress_handler(m_handle, 0, nullptr, nullptr); }
    Interruptible(const Interruptible&) = delete;
    Interruptible& operator=(const Interruptible&) = delete;

    bool step(sql::Query& query) const {
        try {
            return query.next();
        } catch (const Error&) {
            m_progress.throwIfCancelled();
            throw;
        }
    }

private:
    sqlite3* m_handle;
    const Progress& m_progress;
};

} // namespace

std::optional<Condition> rangeCondition(const Field& field, const QString& from, const QString& to) {
    const auto bound = [&](const QString& text, bool upper) -> std::optional<double> {
        if (text.isEmpty())
            return upper ? INFINITY : -INFINITY;
        if (field.kind != Kind::Time) {
            const std::optional<double> number = parseNumber(text.toStdString());
            return number && upper ? std::nextafter(*number, INFINITY) : number;
        }
        const qsizetype dashes = text.count('-');
        QDate date = QDate::fromString(text + QString("-01").repeated(2 - dashes), "yyyy-MM-dd");
        if (upper)
            date = dashes == 0 ? date.addYears(1) : dashes == 1 ? date.addMonths(1) : date.addDays(1);
        return date.isValid() ? std::optional<double>(date.startOfDay(Qt::UTC).toSecsSinceEpoch()) : std::nullopt;
    };
    const std::optional<double> low = bound(from.trimmed(), false), high = bound(to.trimmed(), true);
    return low && high ? std::optional(Condition{field, {}, *low, *high}) : std::nullopt;
}

std::vector<Row> restOf(const Dataset& dataset, std::span<const Row> rows) {
    std::vector<Row> rest;
    std::ranges::set_difference(std::views::iota(0, dataset.rows), rows, std::back_inserter(rest));
    return rest;
}

Matches findReviews(const Project& project, const Dataset& dataset, const ReviewFilter& filter,
                    const Progress& progress, std::size_t limit) {
    std::vector<std::string> literals;
    const std::string expression = matchExpression(filter.search, literals), index = sql::searchTable(dataset.id);
    std::vector<std::variant<qint64, double, std::string>> values;
    std::string text = "SELECT id, rating, label, length, time FROM ";
    if (expression.empty()) {
        text += "reviews WHERE id >= ? AND id < ?";
        values = {sql::reviewId(dataset.id, 0), sql::reviewId(dataset.id, dataset.rows)};
    } else {
        text += index + " CROSS JOIN reviews ON id = " + index + ".rowid + ? WHERE " + index + " MATCH ?";
        values = {sql::reviewId(dataset.id, 0), expression};
    }
    for (const std::string& literal : literals) {
        text += " AND (SELECT instr(texts.text, ?) FROM texts WHERE texts.id = reviews.id)";
        values.emplace_back(literal);
    }
    for (const Condition& condition : filter.conditions) {
        if (condition.equals) {
            text += " AND " + columnOf(condition.field) + " = ?";
            values.emplace_back(*condition.equals);
        } else {
            text += " AND " + numberOf(condition.field) + " >= ? AND " + numberOf(condition.field) + " < ?";
            values.insert(values.end(), {condition.low, condition.high});
        }
    }
    const std::string direction = filter.descending ? " DESC" : "";
    if (!filter.sortBy)
        text += " ORDER BY " + (expression.empty() ? "id" : index + ".rowid") + direction;
    else if (filter.sortBy->kind == Kind::Item && dataset.items > 0)
        text += " ORDER BY ifnull((SELECT nullif(name, '') FROM items WHERE dataset = id >> 32 AND items.item = "
                "reviews.item), item)" +
                direction + ", id";
    else
        text += " ORDER BY " + numberOf(*filter.sortBy) + direction + " NULLS LAST, " + columnOf(*filter.sortBy) +
                direction + ", id";

    sql::Query query(project, text);
    for (int at = 0; at < std::ssize(values); ++at)
        std::visit([&](const auto& value) { sql::bind(query, at + 1, value); }, values[at]);
    Matches matches;
    for (const Interruptible steps(project, progress); matches.rows.size() < limit && steps.step(query);) {
        const auto row = static_cast<Row>(query.integer(0));
        if (row < 0 || row >= dataset.rows ||
            (filter.part && filter.split && filter.split->parts.at(row) != *filter.part) ||
            (filter.among && !std::ranges::binary_search(*filter.among, row)))
            continue;
        matches.rows.push_back(row);
        if (const std::optional<double> rating = query.real(1))
            ++matches.byRating[*rating];
        if (dataset.has(Role::Label))
            ++matches.byLabel[query.string(2)];
        ++matches.byLength.at(lengthBand(static_cast<int>(query.integer(3))));
        if (const std::optional<double> time = query.real(4))
            ++matches.byMonth[monthOf(*time)];
    }
    return matches;
}

std::vector<std::pair<std::string, Row>> commonValues(const Project& project, DatasetId dataset, const Field& field,
                                                      int limit, const Progress& progress) {
    sql::Query query(project,
                     "SELECT " + columnOf(field) +
                         ", count(*) FROM reviews WHERE id BETWEEN ? AND ? GROUP BY 1 ORDER BY 2 DESC, 1 LIMIT ?",
                     sql::reviewId(dataset, 0), sql::reviewId(dataset, INT_MAX), limit);
    std::vector<std::pair<std::string, Row>> values;
    for (const Interruptible steps(project, progress); steps.step(query);)
        values.emplace_back(query.string(0), query.integer(1));
    return values;
}

Row indexedRows(const Project& project, DatasetId dataset) {
    return static_cast<Row>(sql::integer(project, "SELECT indexed_rows FROM datasets WHERE id = ?", dataset));
}

void finishSearchIndex(const Project& project, const Dataset& dataset, const Progress& progress) {
    constexpr Row kChunkRows = 4000;
    while (indexedRows(project, dataset.id) < dataset.rows) {
        sql::Writing writing(project);
        const Row first = indexedRows(project, dataset.id), end = std::min(dataset.rows, first + kChunkRows);
        progress.report(Tr::tr("Indexing for search"), static_cast<double>(first) / dataset.rows);
        {
            sql::Query insert(project, "INSERT INTO " + sql::searchTable(dataset.id) + "(rowid, text) VALUES(?, ?)");
            sql::Query read(project, "SELECT id, title || ' ' || text FROM texts WHERE id >= ? AND id < ?",
                            sql::reviewId(dataset.id, first), sql::reviewId(dataset.id, end));
            while (read.next())
                insert.with(static_cast<Row>(read.integer(0)), spaceUnspacedScripts(read.string(1))).write();
        }
        sql::run(project, "UPDATE datasets SET indexed_rows = ? WHERE id = ?", end, dataset.id);
        writing.commit();
        // SQLite's waiting writers poll, and would never find the lock free without a gap.
        std::this_thread::sleep_for(std::chrono::milliseconds(end < dataset.rows ? 25 : 0));
    }
}

} // namespace rl
