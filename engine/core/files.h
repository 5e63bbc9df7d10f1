#pragma once

#include <QByteArray>
#include <QSaveFile>

namespace rl {

/// A file that replaces what was at its path only once it is whole. Failures throw Error.
class OutputFile {
public:
    explicit OutputFile(const QString& path);
    void write(QByteArrayView bytes);
    void commit();

private:
    void check(bool succeeded) const;

    QSaveFile m_file;
};

QByteArray readFile(const QString& path);
void writeFile(const QString& path, QByteArrayView bytes);
/// The copy can be written even if the original cannot. Nothing is overwritten.
void copyFile(const QString& from, const QString& to);

} // namespace rl
