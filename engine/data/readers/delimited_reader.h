#pragma once

#include "data/readers/record_reader.h"
#include "data/readers/text_source.h"

#include <deque>
#include <functional>

namespace rl {

struct Dialect {
    /// Empty for one column. One of several bytes, such as "::", cannot be quoted.
    std::string separator;
    bool quoting = true;
    /// The header's width, where known. It shows whether a quote opened a cell or was only a character.
    std::size_t width = 0;
};

/// CSV and its relatives, through libcsv. A stray quote costs at most its own line.
class DelimitedReader {
public:
    /// `nextLine` returns lines with their endings, then nothing.
    DelimitedReader(std::function<std::string_view()> nextLine, Dialect dialect);

    bool next(Record& record);

private:
    std::string_view takeLine();
    bool readQuoted(std::string_view line, Record& record);
    void readMisquoted(std::string_view line, Record& record) const;
    std::vector<std::string> split(std::string_view line) const;

    std::function<std::string_view()> m_nextLine;
    Dialect m_dialect;
    /// Lines that a broken record swallowed, to be read again.
    std::deque<std::string> m_returned;
    std::string m_current;
    qint64 m_line = 0;
};

std::unique_ptr<RecordReader> readDelimited(std::unique_ptr<TextSource> source, Dialect dialect);

} // namespace rl
