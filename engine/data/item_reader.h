#pragma once

#include "core/progress.h"
#include "data/dataset.h"
#include "data/readers/table.h"

namespace rl {

/// Reads item metadata. `idColumn` is the reviews' name for their item column. Unreadable rows are noted in `receipt`.
std::vector<Item> readItems(const TableOptions& options, const QString& idColumn, Receipt& receipt,
                            const Progress& progress);

} // namespace rl
