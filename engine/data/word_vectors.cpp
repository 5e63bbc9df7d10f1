#include "data/word_vectors.h"

#include "data/cells.h"
#include "data/limits.h"
#include "data/readers/byte_source.h"

#include <charconv>
#include <cstring>

namespace rl {

namespace {

/// Reads a vector file entry by entry. The numbers of an entry are parsed only on request.
class VectorFile {
public:
    explicit VectorFile(const QString& path) : m_path(path), m_bytes(path, entryIn(path)) {
        const std::string_view first = trimmed(peekUntil('\n'));
        const std::size_t space = first.find(' ');
        m_width = static_cast<int>(std::ranges::count(first, ' '));
        if (m_width == 1 && parseNumber(first.substr(0, space))) { // the header "count width"
            m_width = static_cast<int>(std::clamp(parseNumber(first.substr(space)).value_or(0), 0.0, 1e6));
            m_taken += peekUntil('\n').size();
            const std::size_t word = peekUntil(' ').size();
            const std::string_view numbers = peek(word + 4 * std::size_t(m_width)).substr(word);
            m_binary = numbers.substr(0, numbers.find('\n')).find_first_not_of("0123456789.-+eE \r") !=
                           std::string_view::npos ||
                       std::ranges::count(trimmed(peekUntil('\n')), ' ') != m_width;
        } else if (!parseNumber(first.substr(first.rfind(' ') + 1))) {
            fail();
        }
        if (m_width < 2 || m_width > 4096)
            fail();
    }

    int width() const { return m_width; }
    double fraction() const { return m_bytes.fraction(); }

    bool next(std::string_view& word) {
        ++m_entry;
        while (peek(1) == "\n" || peek(1) == "\r")
            ++m_taken;
        const std::size_t wordBytes = peekUntil(' ').size();
        const std::string_view entry = m_binary ? peek(wordBytes + 4 * std::size_t(m_width)) : peekUntil('\n');
        m_taken += entry.size();
        if (entry.empty())
            return false;
        if (entry.size() <= wordBytes)
            fail();
        word = entry.substr(0, wordBytes - 1);
        m_numbers = entry.substr(wordBytes);
        return true;
    }

    /// False for an entry of several words, which GloVe 840B has a few of.
    bool parse(std::span<float> values) const {
        if (m_binary) {
            if (m_numbers.size() != values.size_bytes())
                fail();
            std::memcpy(values.data(), m_numbers.data(), m_numbers.size());
        } else {
            const std::string_view numbers = trimmed(m_numbers);
            if (std::ranges::count(numbers, ' ') >= m_width)
                return false;
            const char *at = numbers.data(), *end = at + numbers.size();
            for (float& value : values) {
                const auto [stop, problem] = std::from_chars(at, end, value);
                if (problem == std::errc::invalid_argument)
                    fail();
                at = std::min(stop + 1, end);
            }
        }
        if (!std::ranges::all_of(values, [](float value) { return std::isfinite(value); }))
            fail();
        return true;
    }

private:
    /// GloVe's zip holds several widths; 100 is the one that the default settings were chosen with.
    static QString entryIn(const QString& path) {
        const QStringList entries = ByteSource::zipEntries(path);
        return entries.filter("100d").value(0, entries.value(0));
    }

    std::string_view peek(std::size_t bytes) {
        for (std::string_view more; m_buffer.size() - m_taken < bytes && !(more = m_bytes.next()).empty();)
            m_buffer.erase(0, std::exchange(m_taken, 0)).append(more);
        return std::string_view(m_buffer).substr(m_taken, bytes);
    }

    std::string_view peekUntil(char end) {
        for (std::size_t bytes = 4096; bytes <= limits::kRecordBytes; bytes *= 2) {
            const std::string_view ahead = peek(bytes);
            if (const std::size_t at = ahead.find(end); at != std::string_view::npos || ahead.size() < bytes)
                return ahead.substr(0, at == std::string_view::npos ? at : at + 1);
        }
        fail();
    }

    [[noreturn]] void fail() const {
        throw Error(
            Tr::tr("Entry %1 of “%2” is not a word and its numbers. Give a GloVe, word2vec or fastText (.vec) file."),
            std::max(m_entry, 1), m_path);
    }

    QString m_path;
    ByteSource m_bytes;
    std::string m_buffer;
    std::size_t m_taken = 0;
    std::string_view m_numbers;
    int m_width = 0;
    int m_entry = 0;
    bool m_binary = false;
};

} // namespace

int wordVectorWidth(const QString& path) {
    return VectorFile(path).width();
}

WordVectors readWordVectors(const QString& path, const Vocabulary& wanted, const Progress& progress) {
    VectorFile file(path);
    WordVectors vectors{Matrix(wanted.size(), file.width()), std::vector<bool>(wanted.size())};
    int entries = 0;
    for (std::string_view word; file.next(word);) {
        if (entries++ % 4096 == 0)
            progress.report(Tr::tr("Reading word vectors"), file.fraction());
        // Our words are in lower case. "Paris" stands in for "paris" until that turns up itself.
        int id = wanted.find(word);
        if (id == Vocabulary::kAbsent) {
            id = wanted.find(toQt(word).toCaseFolded().toStdString());
            if (id == Vocabulary::kAbsent || vectors.found[id])
                continue;
        }
        if (file.parse(vectors.values[id]))
            vectors.found[id] = true;
    }
    if (std::ranges::count(vectors.found, true) == 0)
        throw Error(Tr::tr("“%1” has none of the reviews' words. Give vectors for their language, or none."), path);
    return vectors;
}

} // namespace rl
