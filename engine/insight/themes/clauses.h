#pragma once

#include "text/sentences.h"

namespace rl {

/// A sentence, or a part of one that makes a point of its own: "the food was good, but the wait was long" is two.
struct Clause {
    TextSpan span;
    Document document;
};

/// Adds the text's words to `lexicon`.
std::vector<Clause> clausesOf(std::string_view text, Vocabulary& lexicon);

} // namespace rl
