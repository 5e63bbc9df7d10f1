#pragma once

#include "core/error.h"
#include "core/ids.h"
#include "store/project.h"

#include <QJsonDocument>
#include <QJsonObject>

#include <SQLiteCpp/SQLiteCpp.h>

#include <optional>

/// Conveniences for the store's own files.
namespace rl::sql {

template <class Value>
void bind(SQLite::Statement& statement, int index, const Value& value) {
    if constexpr (std::is_enum_v<Value> || std::is_integral_v<Value>)
        statement.bind(index, static_cast<std::int64_t>(value));
    else if constexpr (std::is_same_v<Value, QString>)
        statement.bind(index, value.toStdString());
    else if constexpr (std::is_same_v<Value, QJsonObject>)
        statement.bind(index, QJsonDocument(value).toJson(QJsonDocument::Compact).toStdString());
    else if constexpr (std::is_same_v<Value, QByteArray>)
        statement.bind(index, value.constData(), static_cast<int>(std::min<qsizetype>(value.size(), INT_MAX)));
    else if constexpr (std::is_same_v<Value, std::optional<double>>)
        value ? statement.bind(index, *value) : statement.bind(index);
    else
        statement.bind(index, value);
}

/// Throws an Error that names what is wrong with the project's file, and what to do about it.
[[noreturn]] void explain(const Project& project, const SQLite::Exception& problem);

template <class Action>
auto explained(const Project& project, Action action) {
    try {
        return action();
    } catch (const SQLite::Exception& problem) {
        explain(project, problem);
    }
}

/// Runs statements that take no values.
inline void execute(const Project& project, const std::string& text) {
    explained(project, [&] { return project.database().exec(text); });
}

/// Writes over the zeroblob of the row that was just inserted. Binding the bytes would make two more copies of them.
void fillNewBlob(const Project& project, const char* table, const char* column, const QByteArrayList& pieces);

class Query : public SQLite::Statement {
public:
    template <class... Values>
    Query(const Project& project, const std::string& text, const Values&... values)
        : Statement(explained(project, [&] { return Statement(project.database(), text); })), m_project(project) {
        with(values...);
    }

    /// Whether there is another row.
    bool next() {
        return explained(m_project, [this] { return executeStep(); });
    }
    /// Returns how many rows changed.
    int write() {
        return explained(m_project, [this] { return exec(); });
    }

    /// Starts again with new values.
    template <class... Values>
    Query& with(const Values&... values) {
        reset();
        [[maybe_unused]] int index = 0;
        (sql::bind(*this, ++index, values), ...);
        return *this;
    }

    qint64 integer(int column) { return getColumn(column).getInt64(); }
    std::string string(int column) { return getColumn(column).getString(); }
    QString text(int column) { return toQt(string(column)); }
    std::optional<double> real(int column) {
        return isColumnNull(column) ? std::nullopt : std::optional(getColumn(column).getDouble());
    }
    QByteArray bytes(int column) {
        const SQLite::Column value = getColumn(column);
        const auto* data = static_cast<const char*>(value.getBlob());
        return {data, value.getBytes()};
    }
    QJsonObject json(int column) { return QJsonDocument::fromJson(bytes(column)).object(); }

private:
    const Project& m_project;
};

/// Returns how many rows changed.
template <class... Values>
int run(const Project& project, const std::string& text, const Values&... values) {
    project.requireInPlace();
    return Query(project, text, values...).write();
}

/// The first column of the first row, or 0 if there is none.
template <class... Values>
qint64 integer(const Project& project, const std::string& text, const Values&... values) {
    Query query(project, text, values...);
    return query.next() ? query.integer(0) : 0;
}

/// A transaction that takes the write lock at once, so that it waits its turn instead of failing halfway.
class Writing {
public:
    explicit Writing(const Project& project) : m_project(project) {
        project.requireInPlace();
        explained(project, [&] { m_transaction.emplace(project.database(), SQLite::TransactionBehavior::IMMEDIATE); });
    }

    void commit() {
        explained(m_project, [this] { m_transaction->commit(); });
    }

private:
    const Project& m_project;
    std::optional<SQLite::Transaction> m_transaction;
};

/// A dataset's reviews have consecutive ids, so they need no index.
inline qint64 reviewId(DatasetId dataset, qint64 row) {
    return (number(dataset) << 32) + row;
}

inline std::string searchTable(DatasetId dataset) {
    return "search_" + std::to_string(number(dataset));
}

inline void releaseFreeSpace(const Project& project) {
    execute(project, "PRAGMA incremental_vacuum; PRAGMA wal_checkpoint(PASSIVE)");
}

} // namespace rl::sql
