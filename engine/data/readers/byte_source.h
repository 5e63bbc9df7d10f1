#pragma once

#include <QStringList>

#include <functional>
#include <memory>
#include <string_view>

struct archive;

namespace rl {

/// The bytes of a file, unpacked if it is gzip, xz or bzip2, or of one entry of a zip.
class ByteSource {
public:
    /// `entry` names a file inside a zip. Throws Error if the file cannot be read.
    explicit ByteSource(const QString& path, const QString& entry = {});

    /// The files inside a zip; empty for any other file.
    static QStringList zipEntries(const QString& path);

    /// Calls `visit(name, bytes)` for each file in a zip that `wanted(name, size)` accepts, in one pass.
    static void forEachZipEntry(const QString& path, const std::function<bool(const QString&, qint64)>& wanted,
                                const std::function<void(const QString&, const QByteArray&)>& visit);

    /// The next piece, valid until the next call; empty at the end.
    std::string_view next();
    /// How much of the file has been read, from 0 to 1.
    double fraction() const;

private:
    using Archive = std::unique_ptr<archive, int (*)(archive*)>;

    static Archive open(const QString& path, bool zip);
    [[noreturn]] void fail() const;

    QString m_path;
    qint64 m_fileBytes;
    qint64 m_entryBytes = 0;
    qint64 m_unpackedBytes = 0;
    Archive m_archive;
    bool m_empty = false;
};

} // namespace rl
