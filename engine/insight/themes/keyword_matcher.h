#pragma once

#include "insight/themes/theme.h"
#include "text/corpus.h"

namespace rl {

/// Finds which themes a clause is about.
class KeywordMatcher {
public:
    struct Match {
        int theme;
        /// Its place among the theme's keywords.
        int keyword;
        /// Where in the clause it starts.
        int at = 0;
    };

    /// For clauses in the words of `lexicon`.
    KeywordMatcher(const std::vector<ThemeRule>& rules, const Vocabulary& lexicon);

    /// The one theme that the words marked in `cues` most likely judge, and any that claim all their sentences.
    /// Valid until the next call.
    const std::vector<Match>& operator()(const Document& clause, std::uint64_t cues);

    /// Whether a keyword can name a theme, as "price" can and "overpriced" cannot.
    static bool canName(const QString& keyword);

private:
    struct Pattern {
        std::vector<int> units;
        Match match; ///< of theme −1 for an idiom
        int weight;
    };

    void add(const QString& keyword, Match match, int weight);

    const std::vector<ThemeRule>& m_rules;
    /// The keywords' own words, and the one that each word of the lexicon counts as.
    Vocabulary m_units;
    std::vector<int> m_unitOf;
    std::vector<std::vector<Pattern>> m_patterns; ///< by first unit, the longest first
    std::vector<std::pair<Match, int>> m_found;
    std::vector<Match> m_matches;
};

} // namespace rl
