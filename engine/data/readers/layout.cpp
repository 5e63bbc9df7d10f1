#include "data/readers/layout.h"

#include "data/cells.h"
#include "data/roles.h"
#include "data/times.h"

#include <map>

namespace rl {

namespace {

constexpr std::size_t kMostTitleRows = 30;
constexpr std::size_t kSampleRecords = 200;
constexpr std::size_t kLongestName = 200;

int countKnownNames(const Record& record) {
    return static_cast<int>(std::ranges::count_if(record.cells, [](const std::string& cell) {
        return cell.size() < kLongestName && isKnownColumnName(toQt(cell));
    }));
}

/// Names are short, and not numbers or dates.
bool couldBeHeader(const Record& record) {
    const auto isData = [](const std::string& cell) {
        return cell.size() > kLongestName || parseNumber(cell) || TimeParser()(cell);
    };
    const bool oneSentence = record.cells.size() == 1 && toQt(record.cells[0]).simplified().count(' ') >= 2;
    return std::ranges::none_of(record.cells, isData) && !oneSentence;
}

std::vector<Record> readStart(std::string_view text, const Dialect& dialect) {
    DelimitedReader reader(
        [&text] {
            const std::size_t end = std::min(text.find_first_of("\r\n"), text.size());
            const std::string_view line = text.substr(0, end + (text.substr(end).starts_with("\r\n") ? 2 : 1));
            text.remove_prefix(line.size());
            return line;
        },
        dialect);
    std::vector<Record> records;
    for (Record record; records.size() < kSampleRecords && reader.next(record);)
        records.push_back(std::exchange(record, {}));
    return records;
}

} // namespace

Layout findLayout(std::span<const Record> records) {
    if (records.empty())
        return {};
    std::map<int, int> rowsByFill;
    for (const Record& record : records)
        ++rowsByFill[record.filledCells()];
    rowsByFill.erase(0);
    int usualFill = 0, most = 0;
    for (const auto& [filled, rows] : rowsByFill)
        if (rows >= most)
            std::tie(usualFill, most) = std::pair(filled, rows);

    // The header names the most roles, and no row above it is as full as it is.
    Layout layout;
    std::optional<std::size_t> firstFull;
    for (std::size_t index = 0, fullest = 0; index < std::min(records.size(), kMostTitleRows); ++index) {
        const std::size_t filled = records[index].filledCells();
        const int known = countKnownNames(records[index]);
        const bool standsOut = filled > fullest || (filled == fullest && known > 1);
        if (standsOut && known > 0 && known >= layout.knownNames && (index == 0 || couldBeHeader(records[index])))
            layout = {index, true, records[index].cells.size(), known};
        if (!firstFull && std::cmp_greater_equal(filled, usualFill))
            firstFull = index;
        fullest = std::max(fullest, filled);
    }
    if (layout.knownNames > 0)
        return layout;
    const Record& first = records[firstFull.value_or(0)];
    if (couldBeHeader(first) && first.cells.size() > 1)
        return {firstFull.value_or(0), true, first.cells.size()};
    // Without a header, a sparse first row is a review like any other.
    std::size_t start = 0;
    while (start < firstFull.value_or(0) &&
           (records[start].cells.size() != first.cells.size() || couldBeHeader(records[start])))
        ++start;
    return {start, false, first.cells.size()};
}

std::pair<Dialect, Layout> findDialect(std::string_view start, const std::string& separator, bool proseAllowed) {
    if (!separator.empty()) {
        const Layout layout = findLayout(readStart(start, {separator}));
        return {{separator, true, layout.width}, layout};
    }
    std::pair<Dialect, Layout> best{{"", !proseAllowed, 1}, findLayout(readStart(start, {"", !proseAllowed}))};
    std::tuple bestMerit(best.second.knownNames, 0.0, std::size_t{1});
    for (const std::string candidate : {",", ";", "\t", "|", "::", "\t\t"}) {
        const std::vector<Record> records = readStart(start, {candidate});
        const Layout layout = findLayout(records);
        if (layout.width < 2)
            continue;
        const std::span rows = std::span(records).subspan(layout.start);
        const auto fitting =
            std::ranges::count_if(rows, [&](const Record& row) { return row.cells.size() == layout.width; });
        const double share = static_cast<double>(fitting) / static_cast<double>(rows.size());
        // Prose has commas too: without known names, a table needs rows of one width and a column of numbers.
        const bool hasNumbers = std::ranges::any_of(
            rows.back().cells, [](const std::string& cell) { return parseScore(cell).has_value(); });
        const bool regular = share >= 0.8 && (!proseAllowed || candidate == "\t" || candidate.size() > 1 ||
                                              (hasNumbers && share == 1 && rows.size() > 4));
        const bool named = layout.knownNames >= 2 || (layout.knownNames == 1 && !proseAllowed && share >= 0.5);
        const std::tuple merit(layout.knownNames, share, candidate.size() > 1 ? SIZE_MAX : layout.width);
        if ((named || regular) && merit > bestMerit) {
            bestMerit = merit;
            best = {{candidate, true, layout.width}, layout};
        }
    }
    return best;
}

} // namespace rl
