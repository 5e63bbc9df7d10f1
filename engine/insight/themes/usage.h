#pragma once

#include "text/corpus.h"

namespace rl {

/// With no tagger at hand, the words beside a word tell what it is.
struct Usage {
    float count = 0;
    float described = 0; ///< "X was"
    float graded = 0;    ///< "very X", "was X"
    float verbal = 0;    ///< "to X", "not X"
    float closes = 0;    ///< "the X" with no further noun after it
};

struct Usages {
    explicit Usages(const Corpus& clauses);

    bool isNoun(int word, std::string_view text) const;

    std::vector<Usage> byWord;
    float words = 0;
    /// False in a language other than English or Chinese, where the telling neighbours never occur.
    bool cued = false;
};

} // namespace rl
