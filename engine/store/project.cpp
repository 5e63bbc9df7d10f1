#include "store/project.h"

#include "store/sql.h"

#include <QFileInfo>

#include <sqlite3.h>

namespace rl {

namespace {

constexpr int kApplicationId = 0x524C4E53; // "RLNS"
constexpr int kBusyMilliseconds = 120'000;

/// What each format adds to the one before it. docs/project-format.md describes the tables.
constexpr std::array<const char*, Project::kFormat> kFormats{R"(
CREATE TABLE datasets(id INTEGER PRIMARY KEY AUTOINCREMENT, name TEXT NOT NULL, published INTEGER NOT NULL DEFAULT 0,
    row_count INTEGER NOT NULL DEFAULT 0, indexed_rows INTEGER NOT NULL DEFAULT 0, details TEXT NOT NULL DEFAULT '{}');
CREATE TABLE reviews(id INTEGER PRIMARY KEY, rating REAL, time REAL, length INTEGER, split INTEGER, label TEXT,
    user TEXT, item TEXT, session TEXT, kept TEXT);
CREATE TABLE texts(id INTEGER PRIMARY KEY, title TEXT, text TEXT);
CREATE TABLE items(dataset INTEGER NOT NULL REFERENCES datasets ON DELETE CASCADE, item TEXT NOT NULL, name TEXT,
    category TEXT, price TEXT, image TEXT, description TEXT, UNIQUE(dataset, item));
CREATE TABLE pins(dataset INTEGER NOT NULL REFERENCES datasets ON DELETE CASCADE, row INTEGER NOT NULL,
    PRIMARY KEY(dataset, row)) WITHOUT ROWID;
CREATE TABLE splits(dataset INTEGER NOT NULL REFERENCES datasets ON DELETE CASCADE,
    method TEXT NOT NULL, seed INTEGER NOT NULL, parts BLOB NOT NULL, UNIQUE(dataset, method, seed));
CREATE TABLE runs(id INTEGER PRIMARY KEY AUTOINCREMENT, dataset INTEGER NOT NULL REFERENCES datasets ON DELETE CASCADE,
    split_method TEXT NOT NULL, split_seed INTEGER NOT NULL, name TEXT NOT NULL, note TEXT NOT NULL DEFAULT '',
    model TEXT NOT NULL, seed INTEGER NOT NULL, settings TEXT NOT NULL, status TEXT NOT NULL,
    position INTEGER NOT NULL, stop_requested INTEGER NOT NULL DEFAULT 0, error TEXT NOT NULL DEFAULT '',
    progress TEXT NOT NULL DEFAULT '{}', result TEXT NOT NULL DEFAULT '{}');
CREATE TABLE points(run INTEGER NOT NULL REFERENCES runs ON DELETE CASCADE, step INTEGER NOT NULL, series TEXT NOT NULL,
    seconds REAL NOT NULL, value REAL, PRIMARY KEY(run, step, series)) WITHOUT ROWID;
CREATE TABLE frames(run INTEGER NOT NULL REFERENCES runs ON DELETE CASCADE, step INTEGER NOT NULL, data TEXT NOT NULL,
    UNIQUE(run, step));
CREATE TABLE files(run INTEGER NOT NULL REFERENCES runs ON DELETE CASCADE, name TEXT NOT NULL, data BLOB NOT NULL,
    UNIQUE(run, name));
)",
                                                             R"(
CREATE TABLE assets(dataset INTEGER NOT NULL REFERENCES datasets ON DELETE CASCADE, kind TEXT NOT NULL,
    key TEXT NOT NULL, data BLOB NOT NULL, UNIQUE(dataset, kind, key));
CREATE TABLE paces(run INTEGER PRIMARY KEY REFERENCES runs ON DELETE CASCADE, step_seconds REAL NOT NULL,
    pause_at INTEGER);
)"};

} // namespace

Project Project::open(const QString& path) {
    if (!QFileInfo::exists(path))
        throw Error(Tr::tr("There is no project “%1”. Check the path, or import a file to create it."), path);
    return Project(path, false);
}

Project Project::openOrCreate(const QString& path) {
    return Project(path, true);
}

Project::Project(const QString& path, bool create) : m_path(QFileInfo(path).absoluteFilePath()) {
    const Error foreign(
        Tr::tr("“%1” is not a ReviewLens project. Give a .rlens file; to read reviews, import them into one."), path);
    try {
        m_database = std::make_unique<SQLite::Database>(
            QFile::encodeName(m_path).constData(),
            SQLITE_OPEN_READWRITE | SQLITE_OPEN_NOMUTEX | (create ? SQLITE_OPEN_CREATE : 0), kBusyMilliseconds);
        // Locks are named after the file, so every way to it must give one name.
        m_path = QFileInfo(m_path).canonicalFilePath();
        // A project may come from anyone: what its schema says must not run.
        for (const int option :
             {SQLITE_DBCONFIG_ENABLE_TRIGGER, SQLITE_DBCONFIG_ENABLE_VIEW, SQLITE_DBCONFIG_TRUSTED_SCHEMA})
            sqlite3_db_config(m_database->getHandle(), option, 0, nullptr);
        if (create && QFileInfo(m_path).size() == 0) {
            m_database->exec("PRAGMA page_size = 16384; PRAGMA auto_vacuum = INCREMENTAL; PRAGMA journal_mode = WAL");
            upgrade();
        }
        if (sql::integer(*this, "PRAGMA application_id") != kApplicationId)
            throw foreign;
        if (sql::integer(*this, "PRAGMA user_version") > kFormat)
            throw Error(Tr::tr("“%1” was written by a newer ReviewLens. Update this one to open it."), path);
        if (sql::integer(*this, "PRAGMA user_version") < kFormat)
            upgrade();
        m_database->exec("PRAGMA foreign_keys = ON; PRAGMA synchronous = NORMAL; PRAGMA secure_delete = FAST;"
                         "PRAGMA journal_size_limit = 67108864");
    } catch (const SQLite::Exception& problem) {
        if (problem.getErrorCode() == SQLITE_NOTADB)
            throw foreign;
        throw Error(Tr::tr("Cannot open the project “%1”: %2. Check that its folder exists and can be written."), path,
                    messageOf(problem));
    }
}

void Project::upgrade() const {
    sql::Writing writing(*this);
    for (qint64 format = std::max<qint64>(0, sql::integer(*this, "PRAGMA user_version")); format < kFormat; ++format)
        m_database->exec(kFormats.at(format) + ("PRAGMA application_id = " + std::to_string(kApplicationId) +
                                                "; PRAGMA user_version = " + std::to_string(format + 1)));
    writing.commit();
}

Project::Project(Project&&) noexcept = default;
Project& Project::operator=(Project&&) noexcept = default;
Project::~Project() = default;

qint64 Project::changeCounter() const {
    return sql::integer(*this, "PRAGMA data_version");
}

bool Project::isUnused() const {
    return sql::integer(*this, "SELECT count(*) FROM datasets") == 0;
}

void Project::saveCopy(const QString& path) const {
    if (QFileInfo::exists(path))
        throw Error(Tr::tr("“%1” exists already, and was not overwritten. Choose another name."), path);
    sql::run(*this, "VACUUM INTO ?", path);
    SQLite::Database(QFile::encodeName(path).constData(), SQLITE_OPEN_READWRITE).exec("PRAGMA journal_mode = WAL");
}

QString Project::lockPath(const QString& what, qint64 id) const {
    return m_path + '-' + what + QString::number(id) + ".lock";
}

} // namespace rl
