#include "core/format.h"

#include "core/tr.h"

#include <cmath>

namespace rl {

QString decimal(double value, int digits) {
    return std::isfinite(value) ? QLocale().toString(value, 'f', digits) : QStringLiteral("–");
}

QString percent(double share, int digits) {
    return std::isfinite(share) ? fill(Tr::tr("%1%"), decimal(100 * share, digits)) : decimal(share, digits);
}

QString duration(double seconds) {
    if (!std::isfinite(seconds))
        return decimal(seconds, 0);
    const long whole = std::lround(seconds);
    if (whole < 60)
        return fill(Tr::tr("%1 s"), decimal(seconds, seconds < 10 ? 1 : 0));
    if (whole < 3600)
        return fill(Tr::tr("%1 min %2 s"), whole / 60, whole % 60);
    return fill(Tr::tr("%1 h %2 min"), whole / 3600, whole / 60 % 60);
}

QString compact(double value) {
    if (value >= 999'500)
        return fill(Tr::tr("%1M"), decimal(value / 1e6, 1));
    if (value >= 1e3)
        return fill(Tr::tr("%1k"), decimal(value / 1e3, value < 1e5 ? 1 : 0));
    return decimal(value, 0);
}

QString withSign(double value, int digits) {
    return (value < 0 ? QStringLiteral("−") : QStringLiteral("+")) + decimal(std::abs(value), digits);
}

QString excerpt(const QString& text, int length) {
    QString line = text.left(4 * qsizetype{length}).simplified();
    if (line.size() <= length)
        return line;
    line.truncate(line[length - 2].isHighSurrogate() ? length - 2 : length - 1);
    return line + QStringLiteral("…");
}

} // namespace rl
