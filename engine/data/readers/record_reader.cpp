#include "data/readers/record_reader.h"

#include "core/error.h"
#include "data/cells.h"
#include "data/limits.h"

namespace rl {

int Record::filledCells() const {
    return static_cast<int>(
        std::ranges::count_if(cells, [](const std::string& cell) { return !trimmed(cell).empty(); }));
}

void checkColumnCount(std::size_t count, qint64 line) {
    if (count > limits::kColumns)
        throw Error(Tr::tr("Line %1 has more than the limit of %2 columns. Remove those that you do not need."), line,
                    limits::kColumns);
}

} // namespace rl
