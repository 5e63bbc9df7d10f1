#pragma once

#include "core/progress.h"
#include "data/dataset.h"
#include "data/roles.h"
#include "data/times.h"

namespace rl {

struct ReadOptions {
    TableOptions table;
    /// Roles that the user fixed: a column's name or number, or "" for none.
    std::map<Role, QString> columns;
    DateOrder dateOrder = DateOrder::Unknown;
    /// The best possible rating; 0 to take it from the file.
    double scale = 0;
};

/// Something that the file leaves open and the user must decide.
struct Question {
    enum class Topic { TextColumn, DateOrder, NoUsableColumns };
    Topic topic;
    QString text;
};

/// Turns a table's rows into reviews, and keeps the receipt.
class ReviewReader {
public:
    explicit ReviewReader(ReadOptions options, const Progress& progress = {});

    const Table& table() const { return m_table; }
    const RoleColumns& roles() const { return m_roles; }
    /// Rows must not be read while a question is open; requireNoQuestion throws it as an Error.
    const std::optional<Question>& question() const { return m_question; }
    void requireNoQuestion() const;

    /// False at the end. For a rejected row, `problem` says why and `review` is empty.
    bool next(Review& review, QString& problem);
    /// The line of the row last read.
    qint64 line() const { return m_line; }
    /// Describes the rows read so far.
    Dataset finish();

private:
    void prepareTimes(const Progress& progress);
    void convert(Record& record, Review& review);
    void keep(int column, std::string cell, Review& review);
    void note(const QString& reason) { Receipt::add(m_dataset.receipt.notes, reason, m_line); }

    ReadOptions m_options;
    Table m_table;
    RoleColumns m_roles;
    std::optional<Question> m_question;
    TimeParser m_parseTime;
    Dataset m_dataset;
    /// By column of the file: its place in Review::kept, or −1.
    std::vector<int> m_keptSlots;
    std::vector<std::size_t> m_textHashes;
    double m_statedScale = 0;
    qint64 m_line = 0;
};

} // namespace rl
