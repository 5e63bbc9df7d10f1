#pragma once

#include "data/review.h"
#include "store/sql.h"

#include <span>

/// How reviews lie in their two tables. For the store's own files.
namespace rl {

inline const std::string kSelectReviews =
    "SELECT text, title, user, item, session, label, rating, time, split, kept FROM reviews JOIN texts USING(id)";

Review reviewFrom(sql::Query& query);
void insertReviews(const Project& project, DatasetId dataset, Row first, std::span<const Review> reviews);
/// Removes a dataset, published or not, with all that belongs to it.
void eraseDataset(const Project& project, DatasetId id);
/// Throws Error if `name` is blank or a dataset other than `own` has it.
void requireFreeName(const Project& project, const QString& name, DatasetId own = {});

} // namespace rl
