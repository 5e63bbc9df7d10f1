#pragma once

#include <QString>

namespace rl {

/// Numbers for people, in their locale. Values that are not finite show as a dash.
QString decimal(double value, int digits);
QString percent(double share, int digits = 1);
QString duration(double seconds);
/// 950, 12.3k, 4.5M.
QString compact(double value);
/// With + or − before it.
QString withSign(double value, int digits);
/// The start of `text` on one line, at most `length` characters long.
QString excerpt(const QString& text, int length);

} // namespace rl
