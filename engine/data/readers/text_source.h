#pragma once

#include "core/error.h"
#include "data/readers/byte_source.h"

#include <array>
#include <string>

struct UConverter;

namespace rl {

/// The bytes are not in the encoding that was assumed.
class EncodingError : public Error {
public:
    using Error::Error;
};

/// A file's text as UTF-8, a line or a piece at a time. Lines end in LF, CRLF or CR.
class TextSource {
public:
    /// The encoding is what a byte-order mark says, else `encoding`, else UTF-8.
    TextSource(const QString& path, const QString& entry, const QString& encoding);

    /// The next line with its ending, valid until the next call; empty at the end.
    std::string_view nextLine();
    /// Whatever has been decoded and not yet taken, for formats that are not made of lines.
    std::string_view nextPiece();
    /// The start of what is left, at least `bytes` of it where the file has as much.
    std::string_view peek(std::size_t bytes);

    /// The number of the line last returned, from 1.
    qint64 line() const { return m_line; }
    double fraction() const { return m_bytes.fraction(); }

private:
    bool decodeMore();

    ByteSource m_bytes;
    std::string_view m_undecoded;
    std::unique_ptr<UConverter, void (*)(UConverter*)> m_from, m_to;
    std::array<char16_t, 1024> m_pivot{};
    char16_t* m_pivotSource = m_pivot.data();
    char16_t* m_pivotTarget = m_pivot.data();
    QString m_encoding;
    std::string m_text;
    std::size_t m_taken = 0;
    qint64 m_line = 0;
    bool m_finished = false;
};

std::string_view withoutLineEnd(std::string_view line);
[[noreturn]] void refuseLongRecord(qint64 line);

} // namespace rl
