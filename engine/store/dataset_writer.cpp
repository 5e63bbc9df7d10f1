#include "store/dataset_writer.h"

#include "store/datasets.h"
#include "store/review_rows.h"

namespace rl {

namespace {

constexpr std::size_t kChunkBytes = 3 << 20;

/// An import that was killed leaves its hidden rows behind, and its lock free.
void eraseAbandonedImports(const Project& project) {
    std::vector<DatasetId> hidden;
    for (sql::Query query(project, "SELECT id FROM datasets WHERE NOT published"); query.next();)
        hidden.push_back(DatasetId{query.integer(0)});
    for (const DatasetId id : hidden) {
        const platform::FileLock lock(project.lockPath("import", number(id)));
        if (lock.acquired() && sql::integer(project, "SELECT NOT published FROM datasets WHERE id = ?", id))
            eraseDataset(project, id);
    }
}

} // namespace

DatasetWriter::DatasetWriter(const Project& project, QString name) : m_project(project), m_name(std::move(name)) {
    requireFreeName(project, m_name);
    eraseAbandonedImports(project);
    sql::Writing writing(project);
    sql::run(project, "INSERT INTO datasets(name) VALUES(?)", m_name);
    m_id = DatasetId{project.database().getLastInsertRowid()};
    m_lock.emplace(project.lockPath("import", number(m_id)));
    writing.commit();
    // Each checkpoint waits for the disk, so an import takes few and large ones.
    sql::execute(project, "PRAGMA wal_autocheckpoint = 16000");
}

DatasetWriter::~DatasetWriter() {
    if (m_writing.valid())
        m_writing.wait();
    try {
        sql::execute(m_project, "PRAGMA wal_autocheckpoint = 1000");
        if (!m_published)
            eraseDataset(m_project, m_id);
    } catch (const Error&) {
        // The rows stay hidden, and the next import removes them.
    }
}

void DatasetWriter::add(Review review) {
    m_chunkBytes += sizeof(Review) + review.text.size();
    for (const std::string& cell : review.kept)
        m_chunkBytes += sizeof(std::string) + cell.size();
    m_chunk.push_back(std::move(review));
    if (m_chunkBytes >= kChunkBytes)
        flush();
}

void DatasetWriter::flush() {
    if (m_writing.valid())
        m_writing.get();
    const Row first = std::exchange(m_written, m_written + static_cast<Row>(m_chunk.size()));
    m_chunkBytes = 0;
    m_writing = std::async(std::launch::async, [this, first, chunk = std::exchange(m_chunk, {})] {
        insertReviews(m_project, m_id, first, chunk);
    });
}

Dataset DatasetWriter::publish(Dataset description, std::span<const Item> items) {
    flush();
    m_writing.get();
    description.id = m_id;
    description.name = m_name;
    description.rows = m_written;
    description.items = storeItems(m_project, m_id, items);
    sql::Writing writing(m_project);
    requireFreeName(m_project, m_name);
    sql::run(m_project,
             "CREATE VIRTUAL TABLE " + sql::searchTable(m_id) +
                 " USING fts5(text, content = '', columnsize = 0, tokenize = 'unicode61 remove_diacritics 2')");
    sql::run(m_project, "UPDATE datasets SET published = 1, row_count = ?, details = ? WHERE id = ?", m_written,
             description.details(), m_id);
    writing.commit();
    m_published = true;
    return description;
}

QString freeDatasetName(const Project& project, const QString& wanted) {
    QString name = wanted;
    for (int copy = 2; sql::integer(project, "SELECT count(*) FROM datasets WHERE published = 1 AND name = ?", name);
         ++copy)
        name = wanted + ' ' + QString::number(copy);
    return name;
}

} // namespace rl
