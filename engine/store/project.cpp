#include "store/project.h"

#include "store/sql.h"

#include <QFileInfo>
#include <QTemporaryDir>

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
    m_database = sql::explained(*this, [&] {
        return std::make_unique<SQLite::Database>(
            QFile::encodeName(m_path).constData(),
            SQLITE_OPEN_READWRITE | SQLITE_OPEN_NOMUTEX | (create ? SQLITE_OPEN_CREATE : 0), kBusyMilliseconds);
    });
    // Locks are named after the file, so every way to it must give one name.
    m_path = QFileInfo(m_path).canonicalFilePath();
    // A project may come from anyone: what its schema says must not run.
    for (const int option :
         {SQLITE_DBCONFIG_ENABLE_TRIGGER, SQLITE_DBCONFIG_ENABLE_VIEW, SQLITE_DBCONFIG_TRUSTED_SCHEMA})
        sqlite3_db_config(m_database->getHandle(), option, 0, nullptr);
    // A database without tables is new, or was cut off while it was being created.
    if (create && sql::integer(*this, "SELECT count(*) FROM sqlite_schema") == 0) {
        sql::execute(*this, "PRAGMA page_size = 16384; PRAGMA auto_vacuum = INCREMENTAL; PRAGMA journal_mode = WAL");
        upgrade();
    }
    if (sql::integer(*this, "PRAGMA application_id") != kApplicationId)
        sql::explain(*this, SQLite::Exception("", SQLITE_NOTADB));
    if (sql::integer(*this, "PRAGMA user_version") > kFormat)
        throw Error(Tr::tr("“%1” was written by a newer ReviewLens. Update this one to open it."), path);
    if (sql::integer(*this, "PRAGMA user_version") < kFormat)
        upgrade();
    sql::execute(*this, "PRAGMA foreign_keys = ON; PRAGMA synchronous = NORMAL; PRAGMA secure_delete = FAST;"
                        "PRAGMA journal_size_limit = 67108864");
}

void Project::upgrade() const {
    sql::Writing writing(*this);
    for (qint64 format = std::max<qint64>(0, sql::integer(*this, "PRAGMA user_version")); format < kFormat; ++format)
        sql::execute(*this, kFormats.at(format) + ("PRAGMA application_id = " + std::to_string(kApplicationId) +
                                                   "; PRAGMA user_version = " + std::to_string(format + 1)));
    writing.commit();
}

void Project::requireInPlace() const {
    int moved = 0;
    sqlite3_file_control(m_database->getHandle(), "main", SQLITE_FCNTL_HAS_MOVED, &moved);
    if (!moved)
        return;
    // The log stayed behind under the old name. This puts its changes into the file, wherever that is now.
    // It waits only briefly for readers, since each of them will come here too.
    m_database->tryExec("PRAGMA busy_timeout = 100; PRAGMA wal_checkpoint(TRUNCATE)");
    throw Error(Tr::tr("“%1” was moved or deleted while it was open. If it was moved, open it at its new place."),
                m_path);
}

Project::Project(Project&&) noexcept = default;
Project& Project::operator=(Project&&) noexcept = default;
Project::~Project() = default;

qint64 Project::changeCounter() const {
    requireInPlace();
    return sql::integer(*this, "PRAGMA data_version");
}

bool Project::isUnused() const {
    return sql::integer(*this, "SELECT count(*) FROM datasets") == 0;
}

void Project::saveCopy(const QString& path) const {
    if (QFileInfo::exists(path))
        throw Error(Tr::tr("“%1” exists already, and was not overwritten. Choose another name."), path);
    // It gets its name only once it is whole.
    const QTemporaryDir folder(path + ".XXXXXX");
    const QString partial = folder.filePath("copy");
    const auto fail = [&](const QString& cause) {
        throw Error(Tr::tr("Cannot write “%1”: %2. Choose another place."), path, cause);
    };
    if (!folder.isValid())
        fail(folder.errorString());
    try {
        sql::Query(*this, "VACUUM INTO ?", partial).exec();
        SQLite::Database(QFile::encodeName(partial).constData(), SQLITE_OPEN_READWRITE)
            .exec("PRAGMA journal_mode = WAL");
    } catch (const SQLite::Exception& problem) {
        fail(messageOf(problem));
    }
    if (QFile copy(partial); !copy.rename(path))
        fail(copy.errorString());
}

QString Project::lockPath(const QString& what, qint64 id) const {
    return m_path + '-' + what + QString::number(id) + ".lock";
}

} // namespace rl
