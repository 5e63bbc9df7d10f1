#pragma once

#include <cstdint>
#include <functional>
#include <string>
#include <string_view>
#include <vector>

namespace rl {

/// A word, punctuation mark or emoji, and where it stands in the original UTF-8 text.
struct Token {
    /// What models read: case-folded, with ’ as ' and n't as "not". Valid only during the visit.
    std::string_view word;
    std::uint32_t begin = 0; ///< bytes
    std::uint32_t end = 0;
    bool opensSentence = false;
};

/// Visits the tokens of `text` in order. Markup and spaces are no tokens. Safe to call from several threads.
void tokenise(std::string_view text, const std::function<void(const Token&)>& visit);

/// Whether a token's word holds a letter or digit, as opposed to punctuation or an emoji.
bool isWordLike(std::string_view word);

/// Whether a word is in a script that puts no spaces between words, such as Chinese.
bool isUnspacedWord(std::string_view word);

/// `text` with a space around each character of a script that has none, so that a plain index finds its words.
std::string spaceUnspacedScripts(std::string_view text);

/// Converts rising byte offsets into one text to other units, in one pass.
class OffsetCounter {
public:
    enum class Unit { CodePoint, Utf16 };

    OffsetCounter(std::string_view text, Unit unit) : m_text(text), m_unit(unit) {}
    int at(std::size_t byte);

private:
    std::string_view m_text;
    Unit m_unit;
    std::size_t m_byte = 0;
    int m_count = 0;
};

} // namespace rl
