#pragma once

#include <QString>

#include <optional>
#include <span>
#include <string_view>

namespace rl {

/// How to read 03/04/2020.
enum class DateOrder { Unknown, DayFirst, MonthFirst };

/// Reads one column of times, as seconds since 1970. A time without a zone counts as UTC.
class TimeParser {
public:
    /// What a single cell says about the order of its column.
    struct Evidence {
        DateOrder order = DateOrder::Unknown; ///< the only order in which it is a date
        bool ambiguous = false;               ///< it is a different date in each order
    };

    /// `sample` decides what bare numbers count: seconds, milliseconds, spreadsheet days, years or yyyymmdd.
    explicit TimeParser(std::span<const std::string_view> sample = {}, DateOrder order = DateOrder::Unknown);

    std::optional<double> operator()(std::string_view cell) const;
    static Evidence evidence(std::string_view cell);

private:
    enum class Numbers { Epoch, SpreadsheetDays, Years, Compact };

    Numbers m_numbers = Numbers::Epoch;
    DateOrder m_order;
};

double fromSpreadsheetDays(double days);
/// year × 12 + month − 1.
int monthOf(double seconds);
/// ISO 8601 in UTC, with milliseconds only where there are some.
QString isoTime(double seconds);

} // namespace rl
