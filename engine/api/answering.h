#pragma once

#include "data/review_reader.h"

namespace rl {

/// A stretch of a file's rows. A row that could not be read has a problem, and an empty review in its place.
struct RowChunk {
    std::vector<Review> reviews;
    QStringList problems;
};

/// Reads any file that the importer reads, and hands its rows over in order. Throws Error if it lacks a column for
/// one of `needs`. Other columns cannot stand in the way by being ambiguous.
void forEachChunk(const std::vector<Role>& needs, ReadOptions file, const std::function<void(const RowChunk&)>& visit,
                  const Progress& progress = {});

} // namespace rl
