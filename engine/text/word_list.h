#pragma once

#include "text/vocabulary.h"

namespace rl {

/// A fixed set of words, written with a space between them.
class WordList {
public:
    explicit WordList(std::string_view words) {
        for (std::size_t at = 0, end = 0; end != std::string_view::npos; at = end + 1) {
            end = words.find(' ', at);
            m_words.add(words.substr(at, end - at));
        }
    }

    bool has(std::string_view word) const { return m_words.find(word) != Vocabulary::kAbsent; }

private:
    Vocabulary m_words;
};

} // namespace rl
