#include "data/cells.h"

#include "core/tr.h"

#include <QHash>
#include <QRegularExpression>

#include <algorithm>
#include <charconv>
#include <cmath>

namespace rl {

std::string_view trimmed(std::string_view cell) {
    constexpr std::string_view kNoBreakSpace = "\xC2\xA0";
    const auto isSpace = [](char c) { return c == ' ' || (c >= '\t' && c <= '\r'); };
    while (!cell.empty() && (isSpace(cell.front()) || cell.starts_with(kNoBreakSpace)))
        cell.remove_prefix(isSpace(cell.front()) ? 1 : 2);
    while (!cell.empty() && (isSpace(cell.back()) || cell.ends_with(kNoBreakSpace)))
        cell.remove_suffix(isSpace(cell.back()) ? 1 : 2);
    return cell;
}

QString plainName(const QString& name) {
    return name.normalized(QString::NormalizationForm_KD).toCaseFolded().removeIf([](QChar c) {
        return !c.isLetterOrNumber();
    });
}

std::optional<double> parseNumber(std::string_view cell) {
    constexpr std::size_t kLongestNumber = 40;
    cell = trimmed(cell);
    if (cell.size() > kLongestNumber)
        return {};
    std::string digits(cell.substr(cell.starts_with('+')));
    std::ranges::replace(digits, ',', '.');
    double value = 0;
    const auto [end, problem] = std::from_chars(digits.data(), digits.data() + digits.size(), value);
    if (problem != std::errc() || end != digits.data() + digits.size() || !std::isfinite(value))
        return {};
    return value;
}

std::optional<Score> parseScore(std::string_view cell) {
    if (const std::optional<double> number = parseNumber(cell))
        return Score{*number};
    constexpr std::size_t kLongestScore = 60;
    if (cell.size() > kLongestScore)
        return {};
    static const QRegularExpression written(
        R"(^[^\d\-−#/]{0,12}(\d+(?:[.,]\d+)?)\s*(½|1/2)?(?:(?:\s*/\s*|[^\d]{0,10}\b(?:of|von|sur|de|su|van|av|af)\s+)(\d+)(?:[.,]0)?)?[^\d]*$)");
    static const QRegularExpression drawn("^[★⭐*]+½?☆*$");
    QString text = toQt(trimmed(cell)).remove(QChar(0xFE0F));
    for (QChar& c : text)
        if (c.decompositionTag() == QChar::Wide) // ４．５, from a Chinese or Japanese keyboard
            c = c.decomposition().front();
    const double half = text.contains(u'½') ? 0.5 : 0;
    if (drawn.match(text).hasMatch())
        return Score{static_cast<double>(text.count(text.front())) + half};
    const QRegularExpressionMatch match = written.match(text);
    if (!match.hasMatch())
        return {};
    const std::optional<double> value = parseNumber(match.captured(1).toStdString());
    if (!value)
        return {};
    return Score{*value + (match.hasCaptured(2) ? 0.5 : 0), match.captured(3).toDouble()};
}

std::optional<Part> parsePart(std::string_view cell) {
    std::string name(trimmed(cell));
    std::ranges::transform(name, name.begin(), [](unsigned char c) { return std::tolower(c); });
    if (name == "train" || name == "training")
        return Part::Train;
    if (name == "valid" || name == "validation" || name == "val" || name == "dev")
        return Part::Valid;
    if (name == "test" || name == "testing")
        return Part::Test;
    return {};
}

std::optional<int> parsePolarity(std::string_view label) {
    if (const std::optional<double> number = parseNumber(label))
        return *number == 1 ? 1 : *number == 0 || *number == -1 ? std::optional(-1) : std::nullopt;
    static const QHash<QString, int> words = [] {
        QHash<QString, int> table;
        const auto add = [&table](int polarity, const QString& list) {
            for (const QString& word : list.split(' '))
                table[plainName(word)] = polarity;
        };
        add(1,
            "positive pos good like liked yes y true recommended up fresh positif positiv positivo oui ja si vrai wahr "
            "好评 正面 积极 是");
        add(-1,
            "negative neg bad dislike disliked no n false notrecommended down rotten negatif negativ negativo non nein "
            "faux falsch 差评 负面 消极 否");
        add(0, "neutral neu mixed neutre neutro 中评 中性");
        return table;
    }();
    const auto found = words.find(plainName(toQt(label)));
    return found == words.end() ? std::nullopt : std::optional(*found);
}

} // namespace rl
