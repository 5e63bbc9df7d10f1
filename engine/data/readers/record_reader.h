#pragma once

#include <QStringList>

#include <string>
#include <vector>

namespace rl {

/// One row of a file, before anyone knows what its cells mean.
struct Record {
    qint64 line = 0; ///< where it starts, from 1
    std::vector<std::string> cells;
    /// Why the row could not be read; empty if it could.
    QString problem;

    int filledCells() const;
    std::string_view cell(int column) const {
        return column >= 0 && column < std::ssize(cells) ? cells[column] : std::string_view();
    }
};

class RecordReader {
public:
    virtual ~RecordReader() = default;

    /// Fills a fresh `record`; false at the end. Blank lines are no records.
    virtual bool next(Record& record) = 0;
    virtual double fraction() const = 0;
    /// Column names, for formats that carry them in each row. The list grows as new names appear.
    virtual const QStringList* names() const { return nullptr; }
};

void checkColumnCount(std::size_t count, qint64 line);

} // namespace rl
