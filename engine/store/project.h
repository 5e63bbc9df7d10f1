#pragma once

#include <QString>

#include <memory>

namespace SQLite {
class Database;
}

namespace rl {

/// One connection to a project file. Each thread opens its own.
class Project {
public:
    /// The format that this program writes, and the newest that it opens.
    static constexpr int kFormat = 2;

    /// Throws Error, and leaves the file untouched, unless it is a project of a known format.
    static Project open(const QString& path);
    static Project openOrCreate(const QString& path);

    Project(Project&&) noexcept;
    Project& operator=(Project&&) noexcept;
    ~Project();

    const QString& path() const { return m_path; }
    /// Changes whenever another connection has written.
    qint64 changeCounter() const;
    /// Throws Error if the file was moved or deleted, since whatever was written then would be lost.
    void requireInPlace() const;
    /// Whether it holds no dataset, not even one that is being imported.
    bool isUnused() const;
    /// Writes one consistent file, even while a run is training. Nothing may exist at `path`.
    void saveCopy(const QString& path) const;
    /// The side file that the process working on `what` holds locked.
    QString lockPath(const QString& what, qint64 id) const;

    /// For the store's own files.
    SQLite::Database& database() const { return *m_database; }

private:
    explicit Project(const QString& path, bool create);
    /// Brings an empty file, or one of an older format, up to date: wholly or not at all.
    void upgrade() const;

    QString m_path;
    std::unique_ptr<SQLite::Database> m_database;
};

} // namespace rl
