#pragma once

#include "data/readers/delimited_reader.h"

#include <span>

namespace rl {

/// Where a table starts among the first records of a file.
struct Layout {
    /// The index of the header or, where there is none, of the first row. Records before it are titles.
    std::size_t start = 0;
    bool hasHeader = true;
    std::size_t width = 0;
    int knownNames = 0;
};

Layout findLayout(std::span<const Record> records);

/// Tries the usual separators on the start of a file, or only `separator` if it is given.
/// With `proseAllowed`, a file that is not clearly a table has one review a line.
std::pair<Dialect, Layout> findDialect(std::string_view start, const std::string& separator, bool proseAllowed);

} // namespace rl
