#include "core/files.h"

#include "core/error.h"

#include <QFile>

namespace rl {

OutputFile::OutputFile(const QString& path) : m_file(path) {
    // A slip in the order of arguments must not cost the user their project.
    if (QFile existing(path); existing.open(QIODevice::ReadOnly) && existing.read(15) == "SQLite format 3")
        throw Error(Tr::tr("“%1” is a project or another database, and was not overwritten. Choose another name."),
                    path);
    check(m_file.open(QIODevice::WriteOnly));
}

void OutputFile::write(QByteArrayView bytes) {
    check(m_file.write(bytes.data(), bytes.size()) == bytes.size());
}

void OutputFile::commit() {
    check(m_file.commit());
}

void OutputFile::check(bool succeeded) const {
    if (!succeeded)
        throw Error(Tr::tr("Cannot write “%1”: %2. Choose another place."), m_file.fileName(), m_file.errorString());
}

QByteArray readFile(const QString& path) {
    QFile file(path);
    if (!file.open(QIODevice::ReadOnly))
        throw Error(Tr::tr("Cannot read “%1”: %2."), path, file.errorString());
    return file.readAll();
}

void writeFile(const QString& path, QByteArrayView bytes) {
    OutputFile file(path);
    file.write(bytes);
    file.commit();
}

void copyFile(const QString& from, const QString& to) {
    if (QFile file(from); !file.copy(to))
        throw Error(Tr::tr("Cannot copy “%1” to “%2”: %3."), from, to, file.errorString());
    QFile::setPermissions(to, QFile::permissions(to) | QFile::WriteOwner);
}

} // namespace rl
