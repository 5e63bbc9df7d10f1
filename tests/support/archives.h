#pragma once

#include <QMap>
#include <QString>

#include <archive.h>
#include <archive_entry.h>

#include <memory>

namespace rl::test {

/// `format` is gzip, xz, bzip2 or zip. Only a zip takes more than one entry.
inline void writeArchive(const QString& path, const char* format, const QMap<QString, QByteArray>& entries) {
    const std::unique_ptr<archive, int (*)(archive*)> writer(archive_write_new(), archive_write_free);
    if (std::string_view(format) == "zip") {
        archive_write_set_format_zip(writer.get());
    } else {
        archive_write_set_format_raw(writer.get());
        archive_write_add_filter_by_name(writer.get(), format);
    }
    archive_write_open_filename(writer.get(), qPrintable(path));
    for (const QString& entryName : entries.keys()) {
        const std::unique_ptr<archive_entry, void (*)(archive_entry*)> entry(archive_entry_new(), archive_entry_free);
        const QByteArray bytes = entries[entryName];
        archive_entry_set_pathname(entry.get(), qPrintable(entryName));
        archive_entry_set_filetype(entry.get(), AE_IFREG);
        archive_entry_set_size(entry.get(), bytes.size());
        archive_write_header(writer.get(), entry.get());
        archive_write_data(writer.get(), bytes.constData(), bytes.size());
    }
}

} // namespace rl::test
