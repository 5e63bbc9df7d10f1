#include "data/readers/delimited_reader.h"

#include "data/cells.h"
#include "data/limits.h"

#include <csv.h>

namespace rl {

namespace {

/// libcsv's state for one record.
class CsvParser {
public:
    CsvParser(const std::string& separator, bool strict, std::vector<std::string>& cells) : m_cells(cells) {
        csv_init(&m_parser, strict ? CSV_STRICT | CSV_STRICT_FINI : 0);
        // 0xFF never occurs in UTF-8.
        csv_set_delim(&m_parser, separator.empty() ? 0xFF : separator.front());
        csv_set_blk_size(&m_parser, 16 << 10);
        csv_set_space_func(&m_parser, [](unsigned char) { return 0; });
    }
    ~CsvParser() { csv_free(&m_parser); }
    CsvParser(const CsvParser&) = delete;
    CsvParser& operator=(const CsvParser&) = delete;

    bool feed(std::string_view text) {
        return csv_parse(&m_parser, text.data(), text.size(), onCell, onEnd, this) == text.size();
    }
    bool finish() { return csv_fini(&m_parser, onCell, onEnd, this) == 0; }
    bool complete() const { return m_complete; }

private:
    static void onCell(void* data, std::size_t size, void* self) {
        static_cast<CsvParser*>(self)->m_cells.emplace_back(size ? static_cast<const char*>(data) : "", size);
    }
    static void onEnd(int /*terminator*/, void* self) { static_cast<CsvParser*>(self)->m_complete = true; }

    csv_parser m_parser{};
    std::vector<std::string>& m_cells;
    bool m_complete = false;
};

/// Drops the spaces that people type around a quoted cell: `5, "Good, hot"`.
std::string withoutSpacesAroundQuotes(std::string_view line, const std::string& separator) {
    std::string tight(withoutLineEnd(line));
    for (const auto& [loose, close] :
         {std::pair{separator + " \"", separator + '"'}, {"\" " + separator, '"' + separator}})
        for (std::size_t at = 0; (at = tight.find(loose, at)) != std::string::npos; at += close.size())
            tight.replace(at, loose.size(), close);
    return std::string(trimmed(tight));
}

class DelimitedFile : public RecordReader {
public:
    DelimitedFile(std::unique_ptr<TextSource> source, Dialect dialect)
        : m_source(std::move(source)), m_reader([this] { return m_source->nextLine(); }, std::move(dialect)) {}

    bool next(Record& record) override {
        const bool found = m_reader.next(record);
        checkColumnCount(record.cells.size(), record.line);
        return found;
    }
    double fraction() const override { return m_source->fraction(); }

private:
    std::unique_ptr<TextSource> m_source;
    DelimitedReader m_reader;
};

} // namespace

DelimitedReader::DelimitedReader(std::function<std::string_view()> nextLine, Dialect dialect)
    : m_nextLine(std::move(nextLine)), m_dialect(std::move(dialect)) {}

std::string_view DelimitedReader::takeLine() {
    ++m_line;
    if (m_returned.empty())
        return m_nextLine();
    m_current = std::move(m_returned.front());
    m_returned.pop_front();
    return m_current;
}

bool DelimitedReader::next(Record& record) {
    std::string_view line = takeLine();
    while (!line.empty() && withoutLineEnd(line).empty())
        line = takeLine();
    if (line.empty())
        return false;
    record.line = m_line;
    if (!m_dialect.quoting || m_dialect.separator.size() > 1 || line.find('"') == std::string_view::npos)
        record.cells = split(line);
    else if (!readQuoted(line, record))
        readMisquoted(m_current, record);
    return true;
}

/// On failure, leaves the record's first line in m_current and hands the others back.
bool DelimitedReader::readQuoted(std::string_view line, Record& record) {
    record.cells.reserve(m_dialect.width);
    CsvParser parser(m_dialect.separator, true, record.cells);
    std::vector<std::string> lines;
    std::size_t bytes = 0;
    bool sound = parser.feed(line);
    while (sound && !parser.complete() && bytes <= limits::kRecordBytes) {
        bytes += line.size();
        lines.emplace_back(line);
        line = takeLine();
        sound = line.empty() ? parser.finish() : parser.feed(line);
    }
    const bool spansLines = lines.size() > (line.empty() ? 1U : 0U);
    // Two stray quotes on different lines pair up, and leave a row with too many cells.
    if (sound && parser.complete() &&
        !(spansLines && m_dialect.width && record.filledCells() > static_cast<int>(m_dialect.width)))
        return true;
    if (bytes > limits::kRecordBytes && split(lines[1]).size() != m_dialect.width)
        refuseLongRecord(record.line);
    if (!line.empty())
        lines.emplace_back(line);
    m_current = std::move(lines.front());
    m_returned.insert(m_returned.begin(), lines.begin() + 1, lines.end());
    m_line = record.line;
    return false;
}

void DelimitedReader::readMisquoted(std::string_view line, Record& record) const {
    const auto fits = [&] { return !m_dialect.width || record.cells.size() == m_dialect.width; };
    const auto parses = [&](std::string_view text, bool strict) {
        record.cells.clear();
        CsvParser parser(m_dialect.separator, strict, record.cells);
        return parser.feed(text) && parser.feed("\n") && parser.complete() && fits();
    };
    const auto splits = [&] {
        record.cells = split(line);
        return fits();
    };
    // Tab-separated files seldom quote at all, so there a quote is most likely just a character.
    if ((m_dialect.separator == "\t" && splits()) ||
        parses(withoutSpacesAroundQuotes(line, m_dialect.separator), true) || parses(withoutLineEnd(line), false) ||
        splits())
        return;
    record.problem = Tr::tr("a quote is not closed, or not doubled inside a quoted cell");
}

std::vector<std::string> DelimitedReader::split(std::string_view line) const {
    line = withoutLineEnd(line);
    std::vector<std::string> cells;
    cells.reserve(m_dialect.width);
    const std::string& separator = m_dialect.separator;
    for (std::size_t at = 0; !separator.empty() && cells.size() <= limits::kColumns &&
                             (at = line.find(separator)) != std::string_view::npos;) {
        cells.emplace_back(line.substr(0, at));
        line.remove_prefix(at + separator.size());
    }
    cells.emplace_back(line);
    return cells;
}

std::unique_ptr<RecordReader> readDelimited(std::unique_ptr<TextSource> source, Dialect dialect) {
    return std::make_unique<DelimitedFile>(std::move(source), std::move(dialect));
}

} // namespace rl
