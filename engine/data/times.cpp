#include "data/times.h"

#include "core/tr.h"
#include "data/cells.h"

#include <QDateTime>
#include <QHash>
#include <QRegularExpression>

#include <charconv>
#include <chrono>
#include <cmath>

namespace rl {

namespace {

constexpr double kDay = 86400;

std::optional<double> dayStart(int year, int month, int day) {
    const auto date = std::chrono::year(year) / month / day;
    if (year < 1 || year > 9999 || month < 1 || month > 12 || day < 1 || day > 31 || !date.ok())
        return {};
    return static_cast<double>(std::chrono::sys_days(date).time_since_epoch().count()) * kDay;
}

/// Month names and their beginnings, in the languages that Qt knows them in; 0 where two months share one.
int monthNamed(const QString& word) {
    static const QHash<QString, int> months = [] {
        QHash<QString, int> table;
        for (const char* language :
             {"fr", "de", "es", "it", "pt", "nl", "da", "sv", "nb", "pl", "ru", "tr", "id", "en"})
            for (int month = 1; month <= 12; ++month)
                for (const QString& name :
                     {QLocale(language).monthName(month), QLocale(language).standaloneMonthName(month),
                      QLocale(language).monthName(month, QLocale::ShortFormat)})
                    for (QString start = plainName(name); start.size() >= 3; start.chop(1))
                        table[start] =
                            table.value(start, month) == month || language == QLatin1String("en") ? month : 0;
        return table;
    }();
    return months.value(plainName(word));
}

struct Written {
    std::optional<double> dayFirst;
    std::optional<double> monthFirst;
    bool dotted = false;
};

/// Takes the time of day and zone out of `text`, as seconds after midnight UTC.
std::optional<double> takeClock(QString& text) {
    static const QRegularExpression clock(
        R"(T?(?<!\d)(\d\d?):(\d\d)(?::(\d\d(?:[.,]\d+)?))?\s*(?:([ap])\.?m\b\.?)?\s*(?:Z|UTC|GMT)?\s*(?:([+-])(\d\d):?(\d\d)?)?)",
        QRegularExpression::CaseInsensitiveOption);
    const QRegularExpressionMatch match = clock.match(text);
    if (!match.hasMatch())
        return 0;
    text.replace(match.capturedStart(), match.capturedLength(), ' ');
    int hour = match.capturedView(1).toInt();
    const int minute = match.capturedView(2).toInt();
    if (hour > 24 || minute > 59)
        return {};
    if (match.hasCaptured(4))
        hour = hour % 12 + (match.captured(4).toLower() == "p" ? 12 : 0);
    const int zone =
        (match.capturedView(5) == u"-" ? -1 : 1) * (match.capturedView(6).toInt() * 60 + match.capturedView(7).toInt());
    return (hour * 60 + minute - zone) * 60 + match.captured(3).replace(',', '.').toDouble();
}

Written readWritten(std::string_view cell) {
    constexpr std::size_t kLongestDate = 120;
    if (cell.size() > kLongestDate)
        return {};
    QString text = toQt(cell).normalized(QString::NormalizationForm_KC);
    const std::optional<double> clock = takeClock(text);
    static const QRegularExpression piece(R"([0-9]+|\p{L}+)");
    std::vector<int> numbers;
    int month = 0, yearAt = -1;
    for (const QRegularExpressionMatch& match : piece.globalMatch(text)) {
        if (!match.capturedView().front().isDigit()) {
            // The last name wins, because a weekday before it can look like a month ("mar. 3 avril").
            if (const int named = monthNamed(match.captured()))
                month = named;
            continue;
        }
        if (match.capturedLength() == 4)
            yearAt = static_cast<int>(numbers.size());
        numbers.push_back(match.capturedView().toInt());
    }
    const auto date = [&](int year, int monthNumber, int day) -> std::optional<double> {
        const int century = yearAt >= 0 ? 0 : year < 70 ? 2000 : 1900;
        const std::optional<double> start = dayStart(century + year, monthNumber, day);
        return start && clock ? std::optional(*start + *clock) : std::nullopt;
    };
    const auto certain = [](std::optional<double> time) { return Written{time, time}; };
    if (month && numbers.size() == 2)
        return certain(yearAt == 0 ? date(numbers[0], month, numbers[1]) : date(numbers[1], month, numbers[0]));
    if (month && numbers.size() == 1 && yearAt == 0)
        return certain(date(numbers[0], month, 1));
    if (numbers.size() == 2 && yearAt >= 0)
        return certain(date(numbers[yearAt], numbers[1 - yearAt], 1));
    if (numbers.size() != 3)
        return {};
    if (yearAt == 0)
        return certain(date(numbers[0], numbers[1], numbers[2]));
    return {date(numbers[2], numbers[1], numbers[0]), date(numbers[2], numbers[0], numbers[1]), text.count('.') >= 2};
}

/// yyyy-mm-dd with an optional hh:mm:ss: most files, at a fiftieth of the cost of the patterns above.
std::optional<double> readPlainIso(std::string_view cell) {
    const bool timed =
        (cell.size() == 19 || (cell.size() == 20 && cell.back() == 'Z')) && cell[13] == ':' && cell[16] == ':';
    if (!(cell.size() == 10 || timed) || cell[4] != '-' || cell[7] != '-')
        return {};
    bool digits = true;
    const auto field = [&](std::size_t at, std::size_t length, int largest) {
        int value = 0;
        digits &= std::from_chars(&cell[at], &cell[at] + length, value).ptr == &cell[at] + length && value <= largest;
        return value;
    };
    const std::optional<double> start = dayStart(field(0, 4, 9999), field(5, 2, 12), field(8, 2, 31));
    const int clock = timed ? (field(11, 2, 24) * 60 + field(14, 2, 59)) * 60 + field(17, 2, 60) : 0;
    return start && digits ? std::optional(*start + clock) : std::nullopt;
}

std::optional<double> fromCompact(double number) {
    const int digits = number > 19000000 && number < 21000000 ? static_cast<int>(number) : 0;
    return dayStart(digits / 10000, digits / 100 % 100, digits % 100);
}

} // namespace

TimeParser::TimeParser(std::span<const std::string_view> sample, DateOrder order) : m_order(order) {
    std::vector<double> numbers;
    for (const std::string_view cell : sample)
        if (const std::optional<double> number = parseNumber(cell))
            numbers.push_back(*number);
    const auto allWithin = [&](double low, double high) {
        return std::ranges::all_of(numbers, [=](double number) { return number >= low && number <= high; });
    };
    if (numbers.empty())
        return;
    if (allWithin(1900, 2100))
        m_numbers = Numbers::Years;
    else if (allWithin(20000, 80000))
        m_numbers = Numbers::SpreadsheetDays;
    else if (std::ranges::all_of(numbers, [](double number) { return fromCompact(number).has_value(); }))
        m_numbers = Numbers::Compact;
}

std::optional<double> TimeParser::operator()(std::string_view cell) const {
    cell = trimmed(cell);
    if (const std::optional<double> time = readPlainIso(cell))
        return time;
    if (std::optional<double> number = parseNumber(cell)) {
        if (m_numbers == Numbers::Compact)
            return fromCompact(*number);
        if (m_numbers == Numbers::Years)
            return dayStart(static_cast<int>(std::clamp(*number, 0.0, 1e4)), 1, 1);
        if (m_numbers == Numbers::SpreadsheetDays && std::abs(*number) < 1e6)
            return fromSpreadsheetDays(*number);
        // 1e11 seconds is the year 5138, so anything larger counts thousandths, millionths or billionths.
        while (std::abs(*number) > 1e11)
            *number /= 1000;
        return number;
    }
    const Written written = readWritten(cell);
    return m_order == DateOrder::MonthFirst ? written.monthFirst : written.dayFirst;
}

TimeParser::Evidence TimeParser::evidence(std::string_view cell) {
    cell = trimmed(cell);
    if (readPlainIso(cell) || parseNumber(cell))
        return {};
    const auto [dayFirst, monthFirst, dotted] = readWritten(cell);
    if (dayFirst && monthFirst) // nobody writes month.day.year
        return {DateOrder::Unknown, *dayFirst != *monthFirst && !dotted};
    return {dayFirst ? DateOrder::DayFirst : monthFirst ? DateOrder::MonthFirst : DateOrder::Unknown};
}

double fromSpreadsheetDays(double days) {
    constexpr double kDaysTo1970 = 25569;
    return std::round((days - kDaysTo1970) * kDay);
}

int monthOf(double seconds) {
    const std::chrono::year_month_day date(
        std::chrono::sys_days(std::chrono::days(std::lround(std::floor(seconds / 86400)))));
    return static_cast<int>(date.year()) * 12 + static_cast<int>(static_cast<unsigned>(date.month())) - 1;
}

QString isoTime(double seconds) {
    const qint64 milliseconds = std::llround(seconds * 1000);
    return QDateTime::fromMSecsSinceEpoch(milliseconds, Qt::UTC)
        .toString(milliseconds % 1000 ? Qt::ISODateWithMs : Qt::ISODate);
}

} // namespace rl
