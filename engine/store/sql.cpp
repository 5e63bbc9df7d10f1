#include "store/sql.h"

#include <sqlite3.h>

namespace rl::sql {

void explain(const Project& project, const SQLite::Exception& problem) {
    switch (problem.getErrorCode() & 0xFF) {
    case SQLITE_NOTADB:
        throw Error(
            Tr::tr("“%1” is not a ReviewLens project. Give a .rlens file; to read reviews, import them into one."),
            project.path());
    case SQLITE_FULL:
        throw Error(Tr::tr("The disk that holds “%1” is full. What was saved is kept; make room, and try again."),
                    project.path());
    case SQLITE_IOERR:
        throw Error(Tr::tr("The disk that holds “%1” is full or failing. What was saved is kept; make room, or move "
                           "the project."),
                    project.path());
    case SQLITE_READONLY:
        throw Error(Tr::tr("“%1” or its folder is read-only, and nothing was changed. Copy the project to a folder "
                           "that you can write."),
                    project.path());
    case SQLITE_CANTOPEN:
        throw Error(Tr::tr("Cannot open “%1”. Check that its folder exists and can be written."), project.path());
    case SQLITE_BUSY:
        throw Error(Tr::tr("Another program has been writing to “%1” for minutes. Try again when it is done."),
                    project.path());
    case SQLITE_NOMEM:
        throw std::bad_alloc();
    case SQLITE_CONSTRAINT:
        throw Error(Tr::tr("The run or dataset has been deleted from “%1” in the meantime."), project.path());
    case SQLITE_TOOBIG:
        throw Error(Tr::tr("A project holds no model of more than 1 GB. Lower vocabulary, embedding or hidden."));
    default:
        throw Error(Tr::tr("“%1” is damaged (%2). Use a copy of the project."), project.path(), messageOf(problem));
    }
}

void fillNewBlob(const Project& project, const char* table, const char* column, const QByteArrayList& pieces) {
    sqlite3* database = project.database().getHandle();
    sqlite3_blob* blob = nullptr;
    int status = sqlite3_blob_open(database, "main", table, column, sqlite3_last_insert_rowid(database), 1, &blob);
    for (qsizetype index = 0, offset = 0; status == SQLITE_OK && index < pieces.size();
         offset += pieces[index++].size())
        status = sqlite3_blob_write(blob, pieces[index].constData(), static_cast<int>(pieces[index].size()),
                                    static_cast<int>(offset));
    const int closing = sqlite3_blob_close(blob);
    if (const int problem = status != SQLITE_OK ? status : closing; problem != SQLITE_OK)
        explain(project, SQLite::Exception(sqlite3_errstr(problem), problem));
}

} // namespace rl::sql
