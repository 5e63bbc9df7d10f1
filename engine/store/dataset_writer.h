#pragma once

#include "core/platform.h"
#include "data/dataset.h"
#include "store/project.h"

#include <future>
#include <span>

namespace rl {

/// Adds a dataset in chunks, on a second thread. Nobody sees it before publish(), and without that it is removed.
/// The connection must not be used for anything else meanwhile.
class DatasetWriter {
public:
    /// Throws Error if `name` is taken.
    DatasetWriter(const Project& project, QString name);
    ~DatasetWriter();
    DatasetWriter(const DatasetWriter&) = delete;
    DatasetWriter& operator=(const DatasetWriter&) = delete;

    void add(Review review);
    /// Returns `description` with its id and name.
    Dataset publish(Dataset description, std::span<const Item> items);

private:
    void flush();

    const Project& m_project;
    QString m_name;
    DatasetId m_id{};
    std::optional<platform::FileLock> m_lock;
    std::vector<Review> m_chunk;
    std::size_t m_chunkBytes = 0;
    Row m_written = 0;
    std::future<void> m_writing;
    bool m_published = false;
};

/// `wanted`, or "wanted 2" and so on if that is taken.
QString freeDatasetName(const Project& project, const QString& wanted);

} // namespace rl
