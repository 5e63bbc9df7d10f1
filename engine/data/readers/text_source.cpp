#include "data/readers/text_source.h"

#include "data/limits.h"

#include <unicode/ucnv.h>

#include <algorithm>
#include <cstring>

namespace rl {

namespace {

qint64 lineEnds(std::string_view text) {
    const auto feeds = std::ranges::count(text, '\n');
    return feeds ? feeds : std::ranges::count(text, '\r');
}

} // namespace

TextSource::TextSource(const QString& path, const QString& entry, const QString& encoding)
    : m_bytes(path, entry), m_undecoded(m_bytes.next()), m_from(nullptr, ucnv_close), m_to(nullptr, ucnv_close) {
    UErrorCode status = U_ZERO_ERROR;
    int markLength = 0;
    const char* marked =
        ucnv_detectUnicodeSignature(m_undecoded.data(), static_cast<int>(m_undecoded.size()), &markLength, &status);
    // UTF-7's mark is plain ASCII, which a review could begin with.
    if (marked && std::string_view(marked) != "UTF-7") {
        m_encoding = marked;
        m_undecoded.remove_prefix(markLength);
    } else {
        m_encoding = encoding.isEmpty() ? "UTF-8" : encoding;
    }
    status = U_ZERO_ERROR;
    m_to.reset(ucnv_open("UTF-8", &status));
    m_from.reset(ucnv_open(m_encoding.toLatin1().constData(), &status));
    if (U_FAILURE(status))
        throw UsageError(Tr::tr("“%1” is not a known encoding. Try windows-1252, gb18030, shift_jis or utf-16le."),
                         encoding);
    ucnv_setToUCallBack(m_from.get(), UCNV_TO_U_CALLBACK_STOP, nullptr, nullptr, nullptr, &status);
}

bool TextSource::decodeMore() {
    if (m_finished)
        return false;
    m_text.erase(0, std::exchange(m_taken, 0));
    if (m_undecoded.empty())
        m_undecoded = m_bytes.next();
    m_finished = m_undecoded.empty();
    const std::size_t old = m_text.size();
    m_text.resize(old + m_undecoded.size() + 64);
    char* target = m_text.data() + old;
    const char* const start = m_finished ? "" : m_undecoded.data();
    const char* source = start;
    UErrorCode status = U_ZERO_ERROR;
    ucnv_convertEx(m_to.get(), m_from.get(), &target, m_text.data() + m_text.size(), &source,
                   start + m_undecoded.size(), m_pivot.data(), &m_pivotSource, &m_pivotTarget,
                   m_pivot.data() + m_pivot.size(), false, m_finished, &status);
    m_text.resize(target - m_text.data());
    m_undecoded.remove_prefix(source - start);
    if (status == U_BUFFER_OVERFLOW_ERROR)
        m_finished = false;
    else if (U_FAILURE(status))
        throw EncodingError(
            Tr::tr("Line %1 is not %2 text. Name the file's encoding (--encoding), for example windows-1252."),
            m_line + lineEnds(m_text) + 1, m_encoding);
    return true;
}

std::string_view TextSource::nextLine() {
    std::size_t searched = 0;
    for (bool more = true;; more = decodeMore()) {
        const std::string_view rest = std::string_view(m_text).substr(m_taken);
        // strcspn is vectorised. It also stops at a NUL, which may be part of the text.
        while (searched < rest.size() && rest[searched] != '\n' && rest[searched] != '\r')
            searched += std::max<std::size_t>(1, std::strcspn(rest.data() + searched, "\r\n"));
        if (searched > limits::kRecordBytes)
            refuseLongRecord(m_line + 1);
        // A CR at the very end may be half of a CRLF.
        if (searched + 1 < rest.size() || !more) {
            const std::string_view line =
                rest.substr(0, searched + (rest.substr(searched).starts_with("\r\n") ? 2 : 1));
            m_taken += line.size();
            m_line += !line.empty();
            return line;
        }
    }
}

std::string_view TextSource::nextPiece() {
    const std::string_view piece = peek(1);
    m_taken += piece.size();
    m_line += lineEnds(piece);
    return piece;
}

std::string_view TextSource::peek(std::size_t bytes) {
    while (m_text.size() - m_taken < bytes && decodeMore()) {
    }
    return std::string_view(m_text).substr(m_taken);
}

std::string_view withoutLineEnd(std::string_view line) {
    return line.substr(0, line.find_last_not_of("\r\n") + 1);
}

void refuseLongRecord(qint64 line) {
    throw Error(Tr::tr("The row at line %1 is longer than the limit of %2 MB. Is this a file of reviews?"), line,
                limits::kRecordBytes >> 20);
}

} // namespace rl
