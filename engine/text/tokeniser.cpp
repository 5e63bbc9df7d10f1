#include "text/tokeniser.h"

#include <unicode/brkiter.h>
#include <unicode/normalizer2.h>
#include <unicode/uchar.h>
#include <unicode/utext.h>

#include <algorithm>
#include <array>
#include <memory>

namespace rl {

namespace {

enum class Kind : std::uint8_t { Space, LineBreak, Letter, Digit, Mark, Unspaced, Apostrophe, Symbol };

Kind lookUpKind(UChar32 c) {
    if (c == '\n' || c == '\r' || c == 0x85 || c == 0x2028 || c == 0x2029)
        return Kind::LineBreak;
    if (c == '\'' || c == 0x2019 || c == 0x2BC)
        return Kind::Apostrophe;
    const std::uint32_t category = c < 0 ? U_GC_CC_MASK : U_GET_GC_MASK(c);
    if (category & (U_GC_Z_MASK | U_GC_CC_MASK) || c == 0x200B)
        return Kind::Space;
    if (category & (U_GC_M_MASK | U_GC_CF_MASK))
        return Kind::Mark;
    if (category & U_GC_ND_MASK)
        return Kind::Digit;
    if (!(category & (U_GC_L_MASK | U_GC_NL_MASK)))
        return Kind::Symbol;
    const int breaking = u_getIntPropertyValue(c, UCHAR_LINE_BREAK);
    const bool unspaced = breaking == U_LB_IDEOGRAPHIC || breaking == U_LB_COMPLEX_CONTEXT ||
                          breaking == U_LB_CONDITIONAL_JAPANESE_STARTER;
    const bool wideLatin = c >= 0xFF21 && c <= 0xFF5A;
    return unspaced && !wideLatin ? Kind::Unspaced : Kind::Letter;
}

const std::array<Kind, 128> kAsciiKinds = [] {
    std::array<Kind, 128> kinds{};
    for (UChar32 c = 0; c < 128; ++c)
        kinds[c] = lookUpKind(c);
    return kinds;
}();

struct Character {
    Kind kind;
    std::size_t end;
};

inline Character characterAt(std::string_view text, std::size_t at) {
    if (at >= text.size())
        return {Kind::Space, at};
    const auto* bytes = reinterpret_cast<const std::uint8_t*>(text.data());
    if (bytes[at] < 128)
        return {kAsciiKinds[bytes[at]], at + 1};
    UChar32 c = 0;
    U8_NEXT(bytes, at, text.size(), c);
    return {lookUpKind(c), at};
}

bool isAmong(std::string_view word, std::initializer_list<std::string_view> words) {
    return std::ranges::find(words, word) != words.end();
}

void fold(std::string_view raw, std::string& word) {
    word.assign(raw);
    bool ascii = true;
    for (char& c : word) {
        ascii &= static_cast<unsigned char>(c) < 128;
        c = c >= 'A' && c <= 'Z' ? static_cast<char>(c + 32) : c;
    }
    if (ascii)
        return;
    UErrorCode status = U_ZERO_ERROR;
    word.clear();
    icu::StringByteSink<std::string> sink(&word);
    icu::Normalizer2::getNFKCCasefoldInstance(status)->normalizeUTF8(0, {raw.data(), static_cast<int>(raw.size())},
                                                                     sink, nullptr, status);
}

/// Calls `visit(begin, end)` for each piece that an ICU iterator cuts `text` into, until it returns false.
template <class Visit>
void forEachPiece(icu::BreakIterator& breaks, std::string_view text, Visit visit) {
    UErrorCode status = U_ZERO_ERROR;
    const icu::LocalUTextPointer view(utext_openUTF8(nullptr, text.data(), std::ssize(text), &status));
    breaks.setText(view.getAlias(), status);
    for (int begin = 0, end = breaks.next(); end != icu::BreakIterator::DONE && visit(begin, end); end = breaks.next())
        begin = end;
}

std::unique_ptr<icu::BreakIterator> makeBreaks(icu::BreakIterator* (*create)(const icu::Locale&, UErrorCode&)) {
    UErrorCode status = U_ZERO_ERROR;
    return std::unique_ptr<icu::BreakIterator>(create(icu::Locale::getRoot(), status));
}

/// Cuts by character class, and asks ICU only where it takes a dictionary or the emoji rules. ICU's own word rules
/// are several times slower, and keep "good.The" in one piece.
class Scanner {
public:
    Scanner(std::string_view text, const std::function<void(const Token&)>& visit) : m_text(text), m_visit(visit) {}

    void run() {
        for (std::size_t at = 0; at < m_text.size();) {
            const Character first = characterAt(m_text, at);
            switch (first.kind) {
            case Kind::LineBreak:
                m_sentenceOver = true;
                [[fallthrough]];
            case Kind::Space:
            case Kind::Mark:
                at = first.end;
                break;
            case Kind::Letter:
            case Kind::Digit:
                at = scanWord(at);
                break;
            case Kind::Unspaced:
                at = scanUnspaced(at);
                break;
            case Kind::Apostrophe:
                emitMark("'", at, first.end);
                at = first.end;
                break;
            case Kind::Symbol:
                at = scanSymbol(at);
            }
        }
    }

private:
    std::string_view slice(std::size_t begin, std::size_t end) const { return m_text.substr(begin, end - begin); }

    std::size_t endOfLetters(std::size_t at) const {
        for (Kind last = Kind::Space;;) {
            const Character next = characterAt(m_text, at);
            const bool insideNumber = last == Kind::Digit && next.kind == Kind::Symbol &&
                                      (m_text[at] == '.' || m_text[at] == ',' || m_text[at] == ':') &&
                                      characterAt(m_text, next.end).kind == Kind::Digit;
            if (next.kind != Kind::Letter && next.kind != Kind::Digit && next.kind != Kind::Mark && !insideNumber)
                return at;
            last = next.kind;
            at = next.end;
        }
    }

    std::size_t scanWord(std::size_t begin) {
        const std::size_t end = endOfLetters(begin);
        fold(slice(begin, end), m_word);
        const Character next = characterAt(m_text, end);
        if (next.kind == Kind::Apostrophe && characterAt(m_text, next.end).kind == Kind::Letter) {
            const std::size_t endingEnd = endOfLetters(next.end);
            std::string ending;
            fold(slice(next.end, endingEnd), ending);
            if (ending == "t" && m_word.size() > 1 && (m_text[end - 1] | 32) == 'n') {
                m_word.pop_back();
                emitWord(m_word == "ca" ? "can" : m_word == "wo" ? "will" : std::string_view(m_word), begin, end - 1);
                emitWord("not", end - 1, endingEnd);
                return endingEnd;
            }
            if (ending == "t" && m_word == "n") { // "do n't" in text that was tokenised before
                emitWord("not", begin, endingEnd);
                return endingEnd;
            }
            if (isAmong(ending, {"s", "m", "d", "re", "ve", "ll"})) {
                emitWord(m_word, begin, end);
                emitWord('\'' + ending, end, endingEnd);
                return endingEnd;
            }
        }
        emitWord(m_word, begin, end);
        m_afterAbbreviation = end < m_text.size() && m_text[end] == '.' &&
                              isAmong(m_word, {"mr", "mrs", "ms", "dr", "st", "vs", "approx", "oz", "e", "g", "p"});
        return end;
    }

    std::size_t scanUnspaced(std::size_t begin) {
        thread_local const auto words = makeBreaks(icu::BreakIterator::createWordInstance);
        std::size_t end = begin;
        for (Character next = characterAt(m_text, end); next.kind == Kind::Unspaced || next.kind == Kind::Mark;
             next = characterAt(m_text, end))
            end = next.end;
        forEachPiece(*words, slice(begin, end), [&](std::size_t from, std::size_t to) {
            fold(slice(begin + from, begin + to), m_word);
            emitWord(m_word, begin + from, begin + to);
            return true;
        });
        return end;
    }

    std::size_t scanSymbol(std::size_t begin) {
        if (const std::size_t end = scanMarkup(begin); end > begin)
            return end;
        std::size_t end = begin + 1;
        if (static_cast<unsigned char>(m_text[begin]) >= 128) {
            thread_local const auto characters = makeBreaks(icu::BreakIterator::createCharacterInstance);
            constexpr std::size_t kLongestEmoji = 64;
            forEachPiece(*characters, m_text.substr(begin, kLongestEmoji), [&](std::size_t, std::size_t to) {
                end = begin + to;
                return false;
            });
        }
        fold(slice(begin, end), m_word);
        // "!!!" and "...." are one token each, so that they take one weight.
        while (end < m_text.size() && m_text[end] == m_text[begin] && isAmong(m_word, {".", "!", "?", "-", "*", "_"}) &&
               static_cast<unsigned char>(m_text[end]) < 128)
            ++end;
        emitMark(m_word, begin, end);
        return end;
    }

    /// The end of the HTML tag or entity at `begin`, or `begin` if there is none.
    std::size_t scanMarkup(std::size_t begin) {
        if (m_text[begin] == '&') {
            static constexpr std::array<std::array<std::string_view, 2>, 7> entities{{{"&amp;", "&"},
                                                                                      {"&quot;", "\""},
                                                                                      {"&#34;", "\""},
                                                                                      {"&#39;", "'"},
                                                                                      {"&lt;", "<"},
                                                                                      {"&gt;", ">"},
                                                                                      {"&nbsp;", ""}}};
            for (const auto& [entity, character] : entities)
                if (m_text.substr(begin).starts_with(entity)) {
                    emitMark(character, begin, begin + entity.size());
                    return begin + entity.size();
                }
        }
        if (m_text[begin] != '<')
            return begin;
        constexpr std::size_t kLongestTag = 600;
        const std::string_view ahead = m_text.substr(begin + 1, kLongestTag);
        const std::size_t close = ahead.find_first_of("<>");
        if (close == std::string_view::npos || ahead[close] != '>')
            return begin;
        const std::string_view tag = ahead.substr(0, close).substr(ahead.starts_with('/'));
        std::string name;
        fold(tag.substr(0, tag.find_first_of(" /\t\r\n")), name);
        // Only known names count, so that "<sigh>" and "wait <a minute, price> fair" keep their words.
        const bool bare = tag.find_first_not_of(" /", name.size()) == std::string_view::npos;
        const bool block = isAmong(
            name, {"br", "p", "div", "li", "ul", "ol", "hr", "tr", "td", "table", "h1", "h2", "h3", "h4", "sssss"});
        const bool inlineTag =
            isAmong(name, {"a", "b", "i", "u", "em", "strong", "span", "img", "font", "sup", "sub", "input"});
        if (!(block || inlineTag) || !(bare || tag.find('=') != std::string_view::npos))
            return begin;
        m_sentenceOver |= block;
        return begin + close + 2;
    }

    void emitWord(std::string_view word, std::size_t begin, std::size_t end) {
        if (word.empty())
            return;
        m_visit({word, static_cast<std::uint32_t>(begin), static_cast<std::uint32_t>(end), m_first || m_sentenceOver});
        m_first = m_sentenceOver = m_afterAbbreviation = false;
    }

    /// Punctuation and emoji stay with the sentence before them, unless they lead into the next word.
    void emitMark(std::string_view mark, std::size_t begin, std::size_t end) {
        const bool ends = isAmong(mark, {"!", "?", "。", "...", "؟", "।"}) || (mark == "." && !m_afterAbbreviation);
        const bool leadsIn = begin > 0 && m_text[begin - 1] <= ' ' && m_text[begin - 1] >= 0 && !ends &&
                             characterAt(m_text, end).kind == Kind::Letter;
        const bool over = m_sentenceOver && !leadsIn;
        m_sentenceOver &= leadsIn;
        emitWord(mark, begin, end);
        m_sentenceOver |= over || ends;
    }

    std::string_view m_text;
    const std::function<void(const Token&)>& m_visit;
    std::string m_word;
    bool m_first = true;
    bool m_sentenceOver = false;
    bool m_afterAbbreviation = false;
};

} // namespace

void tokenise(std::string_view text, const std::function<void(const Token&)>& visit) {
    Scanner(text, visit).run();
}

bool isUnspacedWord(std::string_view word) {
    return characterAt(word, 0).kind == Kind::Unspaced;
}

bool isWordLike(std::string_view word) {
    const Kind kind = characterAt(word, word.size() > 1 && word.front() == '\'').kind;
    return kind == Kind::Letter || kind == Kind::Digit || kind == Kind::Unspaced;
}

std::string spaceUnspacedScripts(std::string_view text) {
    std::string spaced;
    std::size_t copied = 0;
    for (std::size_t at = 0; at < text.size();) {
        const Character next = characterAt(text, at);
        if (next.kind == Kind::Unspaced) {
            spaced.append(text.substr(copied, at - copied))
                .append(" ")
                .append(text.substr(at, next.end - at))
                .append(" ");
            copied = next.end;
        }
        at = next.end;
    }
    return spaced.append(text.substr(copied));
}

int OffsetCounter::at(std::size_t byte) {
    const auto* bytes = reinterpret_cast<const std::uint8_t*>(m_text.data());
    int characters = 0, wide = 0;
#pragma omp simd reduction(+ : characters, wide)
    for (std::size_t index = m_byte; index < byte; ++index) {
        characters += !U8_IS_TRAIL(bytes[index]);
        wide += bytes[index] >= 0xF0;
    }
    m_byte = std::max(m_byte, byte);
    return m_count += characters + (m_unit == Unit::Utf16 ? wide : 0);
}

} // namespace rl
