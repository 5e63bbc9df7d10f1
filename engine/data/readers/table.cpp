#include "data/readers/table.h"

#include "data/cells.h"
#include "data/readers/json_reader.h"
#include "data/readers/layout.h"
#include "data/readers/xlsx_reader.h"

#include <QRegularExpression>

namespace rl {

namespace {

constexpr std::size_t kSniffedBytes = 128 << 10;
constexpr std::size_t kSampleRows = 500;

bool isWorkbook(const QStringList& zipEntries) {
    return zipEntries.contains("xl/workbook.xml");
}

QString chooseEntry(const QString& path, const QStringList& hints) {
    const QStringList tables = Table::entries(path);
    if (tables.size() == 1)
        return tables.first();
    const QStringList likely =
        tables.filter(QRegularExpression("(" + hints.join('|') + ")[^/]*$", QRegularExpression::CaseInsensitiveOption));
    if (likely.size() == 1)
        return likely.first();
    if (tables.isEmpty())
        throw Error(Tr::tr("“%1” holds no table. Save the reviews as CSV, JSON or xlsx."), path);
    throw Error(Tr::tr("“%1” holds several tables: %2. Choose one (--entry)."), path, tables.mid(0, 20).join(", "));
}

/// A header typed as "user, item, text" shows that the space belongs to the separator, and not to the values.
void dropSeparatorSpaces(Record& record, std::span<const std::string> header) {
    const auto spaced = [](const std::string& cell) { return cell.starts_with(' '); };
    if (header.size() < 2 || spaced(header.front()) || !std::ranges::all_of(header.subspan(1), spaced))
        return;
    for (std::string& cell : std::span(record.cells).subspan(1))
        cell.erase(0, spaced(cell));
}

} // namespace

QStringList Table::entries(const QString& path) {
    const QStringList names = ByteSource::zipEntries(path);
    if (isWorkbook(names))
        return xlsxSheets(path);
    static const QRegularExpression table(
        R"(^(?!__MACOSX|(.*/)?(\.|readme|licen[cs]e|terms)).*\.(csv|tsv|tab|txt|dat|data|json|jsonl|ndjson|ss)$)",
        QRegularExpression::CaseInsensitiveOption);
    return names.size() == 1 ? names : names.filter(table);
}

Table::Table(const TableOptions& options, const QStringList& entryHints) {
    const QStringList names = ByteSource::zipEntries(options.path);
    const QString entry =
        names.isEmpty() || !options.entry.isEmpty() ? options.entry : chooseEntry(options.path, entryHints);
    if (isWorkbook(names)) {
        m_reader = readXlsx(options.path, entry);
        m_ragged = true;
        std::vector<Record> start;
        for (Record record; start.size() < kSampleRows && m_reader->next(record);)
            start.push_back(std::exchange(record, {}));
        Layout layout = findLayout(start);
        for (const Record& record : start)
            layout.width = std::max(layout.width, record.cells.size());
        readHeader(layout, {start.begin(), start.end()});
    } else {
        openText(options, entry);
    }
    for (Record record; m_sample.size() < kSampleRows && read(record);)
        m_sample.push_back(std::exchange(record, {}));
}

void Table::openText(const TableOptions& options, const QString& entry) {
    const std::string_view oldExcel = "\xD0\xCF\x11\xE0";
    if (ByteSource(options.path, entry).next().starts_with(oldExcel))
        throw Error(Tr::tr("“%1” is an old .xls or a password-protected workbook. Save it as .xlsx or CSV."),
                    options.path);
    auto source = std::make_unique<TextSource>(options.path, entry, options.encoding);
    const std::string_view start = source->peek(kSniffedBytes).substr(0, kSniffedBytes);
    if (start.substr(0, 4).find('\0') != std::string_view::npos ||
        std::ranges::count(start, '\0') > std::ssize(start) / 8)
        throw EncodingError(Tr::tr("Line 1 is not text. If the file is UTF-16, name that (--encoding utf-16le)."));
    if (looksLikeJson(start)) {
        m_reader = readJson(std::move(source));
        return;
    }
    static const QRegularExpression tableName(R"(\.(csv|tsv|tab)(\.\w+)?$)", QRegularExpression::CaseInsensitiveOption);
    const bool proseAllowed = !(entry.isEmpty() ? options.path : entry).contains(tableName);
    const QString separator = options.separator == "tab" ? "\t" : QString(options.separator).replace("\\t", "\t");
    const auto [dialect, layout] = findDialect(start, separator.toStdString(), proseAllowed);
    m_reader = readDelimited(std::move(source), dialect);
    readHeader(layout, {});
    if (dialect.separator == "\t\t" && layout.width == 4 && !layout.hasHeader) // HUAPA's .ss
        m_columns = {"user", "item", "rating", "text"};
}

void Table::readHeader(const Layout& layout, std::deque<Record> start) {
    m_unread = std::move(start);
    for (Record record; m_unread.size() <= layout.start && m_reader->next(record);)
        m_unread.push_back(std::exchange(record, {}));
    for (std::size_t index = 0; index < layout.start && !m_unread.empty(); ++index) {
        if (m_unread.front().filledCells() > 0)
            m_titleLines.push_back(m_unread.front().line);
        m_unread.pop_front();
    }
    m_hasHeader = layout.hasHeader && !m_unread.empty();
    if (m_hasHeader) {
        m_header = m_unread.front().cells;
        m_unread.pop_front();
    }
    for (std::size_t column = 0; column < layout.width; ++column) {
        QString name = column < m_header.size() ? toQt(trimmed(m_header[column])) : QString();
        if (name.isEmpty() || m_columns.contains(name))
            name = (name.isEmpty() ? "column" : name) + ' ' + QString::number(column + 1);
        m_columns << name;
    }
}

bool Table::read(Record& record) {
    for (;;) {
        record = {};
        if (!m_unread.empty()) {
            record = std::move(m_unread.front());
            m_unread.pop_front();
        } else if (!m_reader->next(record)) {
            return false;
        }
        if (m_reader->names() || !record.problem.isEmpty())
            return true;
        const std::size_t width = m_columns.size();
        // In a table of one column, a quoted empty cell is a review without text.
        if (record.filledCells() == 0 && width > 1)
            continue;
        while (record.cells.size() > width && trimmed(record.cells.back()).empty())
            record.cells.pop_back();
        const bool repeatsHeader = record.cells == m_header && width > 1;
        dropSeparatorSpaces(record, m_header);
        if (record.cells.size() > width)
            record.problem =
                Tr::tr("it has more cells than the table has columns; a text with the separator in it needs quotes");
        else if (record.cells.size() == 1 && width > 1 && !m_ragged)
            record.problem = Tr::tr("it has one cell only; a text with a line break in it needs quotes");
        else if (repeatsHeader)
            record.problem = Tr::tr("it repeats the header");
        return true;
    }
}

bool Table::next(Record& record) {
    if (m_sample.empty())
        return read(record);
    record = std::move(m_sample.front());
    m_sample.pop_front();
    return true;
}

} // namespace rl
