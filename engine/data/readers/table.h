#pragma once

#include "data/readers/record_reader.h"

#include <deque>
#include <memory>

namespace rl {

struct Layout;

/// Which table to read. Only the path is needed.
struct TableOptions {
    QString path;
    QString encoding;
    QString separator;
    /// A file inside a zip, or a sheet of a workbook.
    QString entry;
};

/// Any supported file as named columns and rows.
class Table {
public:
    /// In an archive of several tables, takes the one whose name holds a word of `entryHints`.
    explicit Table(const TableOptions& options, const QStringList& entryHints = {"review", "rating"});

    /// The tables that TableOptions::entry can name.
    static QStringList entries(const QString& path);

    /// Distinct names. A JSON file may add more as it is read.
    const QStringList& columns() const { return m_reader->names() ? *m_reader->names() : m_columns; }
    bool hasHeader() const { return m_hasHeader; }
    /// Whether a row lacks cells that its format should have given it.
    bool isShort(const Record& record) const {
        return !m_ragged && !m_reader->names() && std::ssize(record.cells) < m_columns.size();
    }
    /// The first rows, until next() takes them.
    const std::deque<Record>& sample() const { return m_sample; }
    /// The lines above the header, which are not rows.
    const std::vector<qint64>& titleLines() const { return m_titleLines; }

    /// The next row that is not empty. One that does not fit the columns has a `problem`.
    bool next(Record& record);
    double fraction() const { return m_reader->fraction(); }

private:
    void openText(const TableOptions& options, const QString& entry);
    void readHeader(const Layout& layout, std::deque<Record> start);
    bool read(Record& record);

    std::unique_ptr<RecordReader> m_reader;
    QStringList m_columns;
    std::vector<std::string> m_header;
    bool m_hasHeader = true;
    /// Workbooks leave out trailing empty cells.
    bool m_ragged = false;
    std::deque<Record> m_unread;
    std::deque<Record> m_sample;
    std::vector<qint64> m_titleLines;
};

} // namespace rl
