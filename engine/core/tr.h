#pragma once

#include <QCoreApplication>
#include <QLocale>
#include <QString>

#include <concepts>
#include <string_view>

namespace rl {

/// The one translation context: every string that users see goes through Tr::tr.
struct Tr {
    Q_DECLARE_TR_FUNCTIONS(rl::Tr)
};

inline QString toQt(std::string_view utf8) {
    // fromUtf8 would drop a leading U+FEFF and shift every offset after it.
    const bool marked = utf8.starts_with("\xEF\xBB\xBF");
    const QString text = QString::fromUtf8(utf8.data(), static_cast<qsizetype>(utf8.size()));
    return marked && !text.startsWith(QChar::ByteOrderMark) ? QChar(QChar::ByteOrderMark) + text : text;
}

inline QString toQt(const QString& text) {
    return text;
}

inline QString toQt(std::integral auto number) {
    return QLocale().toString(static_cast<qlonglong>(number));
}

/// Fills %1, %2… in one pass, so that a "%2" inside a user's text stays as it is.
template <class... Values>
QString fill(const QString& pattern, const Values&... values) {
    return pattern.arg(toQt(values)...);
}

} // namespace rl
