#include "data/readers/byte_source.h"

#include "core/error.h"
#include "data/limits.h"

#include <QFileInfo>

#include <archive.h>
#include <archive_entry.h>

namespace rl {

namespace {

constexpr std::size_t kBlockBytes{256 << 10};

bool isZip(const QString& path) {
    const QFileInfo info(path);
    if (info.isDir())
        throw Error(Tr::tr("“%1” is a folder. Choose a file inside it."), path);
    if (!info.exists())
        throw Error(Tr::tr("There is no file “%1”. Check the path."), path);
    if (!info.isFile())
        throw Error(Tr::tr("“%1” is a pipe or device. Save its contents as a file first."), path);
    QFile file(path);
    if (!file.open(QIODevice::ReadOnly))
        throw Error(Tr::tr("Cannot read “%1”: %2."), path, file.errorString());
    return file.read(4) == "PK\3\4";
}

QString nameOf(archive_entry* header) {
    const char* name = archive_entry_pathname(header);
    return name ? QFile::decodeName(name) : QString();
}

} // namespace

ByteSource::Archive ByteSource::open(const QString& path, bool zip) {
    Archive reader(archive_read_new(), archive_read_free);
    if (zip) {
        archive_read_support_format_zip(reader.get());
    } else {
        archive_read_support_filter_gzip(reader.get());
        archive_read_support_filter_xz(reader.get());
        archive_read_support_filter_bzip2(reader.get());
        archive_read_support_format_raw(reader.get());
        archive_read_support_format_empty(reader.get());
    }
    // A failure here shows again, with its reason, at the first header.
    archive_read_open_filename(reader.get(), QFile::encodeName(path).constData(), kBlockBytes);
    return reader;
}

void ByteSource::forEachZipEntry(const QString& path, const std::function<bool(const QString&, qint64)>& wanted,
                                 const std::function<void(const QString&, const QByteArray&)>& visit) {
    const Archive reader = open(path, true);
    const Error damaged(Tr::tr("The archive “%1” is damaged or cut short. Download or save it again."), path);
    archive_entry* header = nullptr;
    for (int status = 0; (status = archive_read_next_header(reader.get(), &header)) != ARCHIVE_EOF;) {
        if (status < ARCHIVE_WARN)
            throw damaged;
        if (archive_entry_filetype(header) != AE_IFREG || !wanted(nameOf(header), archive_entry_size(header)))
            continue;
        QByteArray bytes(archive_entry_size(header), Qt::Uninitialized);
        if (archive_read_data(reader.get(), bytes.data(), bytes.size()) != bytes.size())
            throw damaged;
        visit(nameOf(header), bytes);
    }
}

QStringList ByteSource::zipEntries(const QString& path) {
    QStringList names;
    const auto note = [&](const QString& name, qint64) {
        names << name;
        return false;
    };
    if (isZip(path))
        forEachZipEntry(path, note, {});
    return names;
}

ByteSource::ByteSource(const QString& path, const QString& entry)
    : m_path(path), m_fileBytes(QFileInfo(path).size()), m_archive(open(path, isZip(path))) {
    if (archive_errno(m_archive.get()) != 0)
        fail();
    archive_entry* header = nullptr;
    do {
        const int status = archive_read_next_header(m_archive.get(), &header);
        if (status == ARCHIVE_EOF && !entry.isEmpty())
            throw Error(Tr::tr("“%1” holds no file “%2”."), path, entry);
        if (status < ARCHIVE_WARN)
            fail();
        m_empty = status == ARCHIVE_EOF;
    } while (!entry.isEmpty() && nameOf(header) != entry);
    if (!entry.isEmpty())
        m_entryBytes = archive_entry_size(header);
}

std::string_view ByteSource::next() {
    const void* data = nullptr;
    std::size_t size = 0;
    while (size == 0 && !m_empty) {
        la_int64_t offset = 0;
        const int status = archive_read_data_block(m_archive.get(), &data, &size, &offset);
        m_empty = status == ARCHIVE_EOF;
        if (status != ARCHIVE_OK && !m_empty)
            fail();
    }
    m_unpackedBytes += static_cast<qint64>(size);
    const qint64 allowed =
        std::clamp<qint64>(m_fileBytes * limits::kPackingRatio, limits::kUnpackedFreely, limits::kUnpackedBytes);
    if (std::max({m_unpackedBytes, m_entryBytes, m_fileBytes}) > allowed)
        throw Error(
            Tr::tr("“%1” unpacks to more than %2 MB, the limit for a file of its size. Unpack or divide it first."),
            m_path, allowed >> 20);
    return {static_cast<const char*>(data), size};
}

double ByteSource::fraction() const {
    if (m_entryBytes > 0)
        return static_cast<double>(m_unpackedBytes) / static_cast<double>(m_entryBytes);
    return static_cast<double>(archive_filter_bytes(m_archive.get(), -1)) /
           static_cast<double>(std::max<qint64>(1, m_fileBytes));
}

void ByteSource::fail() const {
    throw Error(Tr::tr("“%1” is damaged, cut short or locked (%2). Download or save it again."), m_path,
                QString::fromUtf8(archive_error_string(m_archive.get())));
}

} // namespace rl
