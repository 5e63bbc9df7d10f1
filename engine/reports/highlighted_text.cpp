#include "reports/highlighted_text.h"

#include "core/format.h"
#include "insight/tints.h"
#include "reports/tables.h"
#include "text/tokeniser.h"

namespace rl {

namespace {

constexpr unsigned kWhite = 0xFFFFFF;

/// Joins `plain(text)` for the gaps and `word(text, word, tint)` for the words.
template <class Plain, class Marked>
QString render(const Highlight& highlight, int top, Plain plain, Marked marked) {
    const std::vector<Tint> tints = tintsOf(highlight, top);
    const std::string_view text = highlight.text;
    QString out;
    std::size_t done = 0;
    for (std::size_t index = 0; index < tints.size(); ++index) {
        const HighlightedWord& word = highlight.words[index];
        out += plain(toQt(text.substr(done, word.begin - done)));
        out += marked(plain(toQt(text.substr(word.begin, word.end - word.begin))), word, tints[index]);
        done = word.end;
    }
    return out + plain(toQt(text.substr(done)));
}

QString tintedHtml(const QString& html, const Tint& tint, const QString& title = {}) {
    return fill(QStringLiteral(R"(<span style="background-color:%1" title="%2">%3</span>)"),
                QString::asprintf("#%06x", tint.over(kWhite)), title.toHtmlEscaped(), html);
}

QString tintedAnsi(const QString& text, const Tint& tint) {
    const unsigned rgb = tint.over(kWhite);
    return QString::asprintf("\33[38;2;20;20;30;48;2;%u;%u;%um", rgb >> 16, rgb >> 8 & 255, rgb & 255) + text +
           "\33[0m";
}

template <class Swatch>
QString legend(const Highlight& highlight, Swatch swatch) {
    if (!highlight.isSigned())
        return swatch(Tr::tr("less attention"), tintFor(0.15F, false)) + ' ' +
               swatch(Tr::tr("more attention"), tintFor(1, false));
    return swatch(fill(Tr::tr("towards %1"), highlight.low), tintFor(-1, true)) + ' ' +
           swatch(fill(Tr::tr("towards %1"), highlight.high), tintFor(1, true));
}

} // namespace

QString highlightAsHtml(const Highlight& highlight, int top) {
    const QString body = render(
        highlight, top, [](const QString& text) { return text.toHtmlEscaped(); },
        [&](const QString& html, const HighlightedWord& word, const Tint& tint) {
            if (word.struck)
                return "<s>" + html + "</s>";
            if (!word.read)
                return fill(QStringLiteral(R"(<span style="color:#8a8f9c" title="%1">%2</span>)"),
                            Tr::tr("Not read").toHtmlEscaped(), html);
            return tint.opacity > 0 ? tintedHtml(html, tint, describeWeight(highlight, word.weight)) : html;
        });
    return R"(<p dir="auto" style="white-space:pre-wrap;color:#1b1e28">)" + body + "</p>\n";
}

QString legendAsHtml(const Highlight& highlight) {
    return R"(<p style="font-size:small;color:#1b1e28">)" + labelOf(highlight.method).toHtmlEscaped() + ": " +
           legend(highlight,
                  [](const QString& text, const Tint& tint) { return tintedHtml(text.toHtmlEscaped(), tint); }) +
           "</p>\n";
}

QString highlightForTerminal(const Highlight& highlight, bool colour, int top) {
    constexpr int kBracketedWords = 3;
    bool unread = false;
    return render(highlight, colour || top > 0 ? top : kBracketedWords, terminalSafe,
                  [&](const QString& text, const HighlightedWord& word, const Tint& tint) {
                      if (!word.read)
                          return std::exchange(unread, true) ? text : Tr::tr("⟨unread from here⟩ ") + text;
                      if (tint.opacity == 0)
                          return text;
                      return colour ? tintedAnsi(text, tint)
                                    : (!highlight.isSigned() ? "["
                                       : word.weight < 0     ? "[−"
                                                             : "[+") +
                                          text + ']';
                  });
}

QString legendForTerminal(const Highlight& highlight, bool colour) {
    const QString key =
        colour ? legend(highlight,
                        [](const QString& text, const Tint& tint) { return tintedAnsi(terminalSafe(text), tint); })
        : highlight.isSigned()
            ? terminalSafe(fill(Tr::tr("[−] towards %1, [+] towards %2"), highlight.low, highlight.high))
            : Tr::tr("the strongest words are in [brackets]");
    return labelOf(highlight.method) + ": " + key;
}

QJsonObject predictionAsJson(std::span<const float> probabilities, const ClassScheme& classes) {
    QJsonArray list;
    std::ranges::copy(probabilities, std::back_inserter(list));
    const int predicted = argmax(probabilities);
    return {
        {"prediction", classes.prediction(predicted)}, {"class", classes.names()[predicted]}, {"probabilities", list}};
}

QJsonObject highlightAsJson(const Highlight& highlight, const ClassScheme& classes) {
    QJsonObject json = predictionAsJson(highlight.probabilities, classes);
    json["method"] = keyOf(highlight.method);
    if (highlight.isSigned())
        json["towards"] = QJsonObject{{"negative", highlight.low}, {"positive", highlight.high}};
    QJsonArray words;
    OffsetCounter offsets(highlight.text, OffsetCounter::Unit::CodePoint);
    for (const HighlightedWord& word : highlight.words) {
        const int start = offsets.at(word.begin);
        if (!word.read) {
            json["unread_from"] = start;
            break;
        }
        QJsonObject entry{{"start", start}, {"end", offsets.at(word.end)}, {"weight", word.weight}};
        if (!word.known)
            entry["unknown"] = true;
        words.append(entry);
    }
    json["words"] = words;
    return json;
}

QString describePrediction(std::span<const float> probabilities, const ClassScheme& classes) {
    const int predicted = argmax(probabilities);
    // Rounding must not claim certainty.
    const double chance = std::min(probabilities[predicted], 0.999F);
    return fill(Tr::tr("%1, %2"), classes.names().value(predicted), percent(chance, chance > 0.99 ? 1 : 0));
}

} // namespace rl
