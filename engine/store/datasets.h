#pragma once

#include "core/progress.h"
#include "data/interactions.h"
#include "data/splits.h"
#include "store/project.h"
#include "text/corpus.h"

#include <unordered_map>

namespace rl {

using Items = std::unordered_map<std::string, Item>;

/// In the order that they were imported.
std::vector<Dataset> listDatasets(const Project& project);
Dataset loadDataset(const Project& project, DatasetId id);
/// By name; an empty name means the only one. Throws Error that lists the choices.
Dataset findDataset(const Project& project, const QString& name);
void renameDataset(const Project& project, DatasetId id, const QString& name);
/// With its splits and runs. Refuses while one of them is training.
void deleteDataset(const Project& project, DatasetId id);

/// At most `count` of `rows`, evenly spread.
std::vector<Row> thinned(std::span<const Row> rows, std::size_t count);

/// Visits rows [first, end) in order. The visitor may move from the review.
void forEachReview(const Project& project, DatasetId id, Row first, Row end, const std::function<void(Review&)>& visit);
/// Visits all rows in order, and throws Error if some are missing.
void forEachReview(const Project& project, const Dataset& dataset, const Progress& progress,
                   const std::function<void(Row, Review&)>& visit);
std::vector<Review> loadReviews(const Project& project, const Dataset& dataset, const Progress& progress = {});
/// Visits `rows` in their order.
void forEachReview(const Project& project, DatasetId id, std::span<const Row> rows,
                   const std::function<void(Review&)>& visit);
std::vector<Review> loadReviews(const Project& project, DatasetId id, std::span<const Row> rows);

/// The texts of `rows`, tokenised.
Corpus loadCorpus(const Project& project, DatasetId id, std::span<const Row> rows);
/// All rows, with their texts, titles and other columns left out.
std::vector<Review> loadWithoutText(const Project& project, const Dataset& dataset, const Progress& progress = {});
Interactions loadInteractions(const Project& project, const Dataset& dataset, const Progress& progress = {});

/// Without descriptions, which can be long, unless `whole`.
Items loadItems(const Project& project, DatasetId id, bool whole = false);
QString loadDescription(const Project& project, DatasetId id, const std::string& item);
/// The item's name where it has one, else its id.
QString itemName(const Items& items, const std::string& id);
/// Adds or replaces items, and returns how many the dataset then has.
int storeItems(const Project& project, DatasetId id, std::span<const Item> items);

std::optional<Split> findSplit(const Project& project, const Dataset& dataset, const QString& method, int seed);
/// The stored split, made first if need be.
Split ensureSplit(const Project& project, const Dataset& dataset, const QString& method, int seed);

/// Reviews that the user wants to watch during training.
std::vector<Row> loadPins(const Project& project, DatasetId id);
void setPinned(const Project& project, DatasetId id, Row row, bool pinned);

} // namespace rl
