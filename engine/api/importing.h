#pragma once

#include "data/review_reader.h"
#include "jobs/downloads.h"
#include "store/project.h"

namespace rl {

struct ImportRequest {
    ReadOptions file;
    /// Item metadata; none if its path is empty.
    TableOptions items;
    /// Made from the file's name if empty.
    QString name;
};

/// Creates the project if need be. If it fails or is cancelled, the project is as it was, or still does not exist.
Dataset importFile(const QString& projectPath, const ImportRequest& request, const Progress& progress = {});
/// Adds item metadata to a dataset, and returns how many of the file's items have reviews there.
int importItems(const Project& project, const Dataset& dataset, const TableOptions& file,
                const Progress& progress = {});
Dataset importPublicDataset(const QString& projectPath, const PublicDataset& source, const Progress& progress = {});
constexpr int kSampleReviews = 12000;
Dataset importSample(const QString& projectPath, int reviews = kSampleReviews, int seed = 1);

/// Copies rows into a new dataset, in file order.
Dataset saveSubset(const Project& project, const Dataset& source, std::vector<Row> rows, const QString& name,
                   const Progress& progress = {});
/// `count` of `rows`, drawn with a fixed seed.
std::vector<Row> randomSample(std::vector<Row> rows, std::size_t count);

/// "reviews" for "/data/reviews.csv.gz".
QString datasetNameFor(const QString& path);

} // namespace rl
