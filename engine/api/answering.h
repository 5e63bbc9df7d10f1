#pragma once

#include "data/review_reader.h"
#include "evaluation/trained_model.h"

namespace rl {

/// A stretch of a file's rows. A row that could not be read has a problem, and an empty review in its place.
struct RowChunk {
    std::vector<Review> reviews;
    QStringList problems;
};

/// Reads any file that the importer reads, as far as `model` needs it, and hands its rows over in order.
void forEachChunk(const TrainedModel& model, ReadOptions file, const std::function<void(const RowChunk&)>& visit,
                  const Progress& progress = {});

} // namespace rl
