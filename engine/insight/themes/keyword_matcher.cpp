#include "insight/themes/keyword_matcher.h"

#include "insight/themes/families.h"
#include "text/tokeniser.h"

#include <bit>

namespace rl {

namespace {

/// A judgement further than this many words from a keyword is of something else.
constexpr int kReach = 6;

int distanceToCue(int at, std::uint64_t cues) {
    return at >= 64 ? INT_MAX : std::min(std::countr_zero(cues >> at), std::countl_zero(cues << (63 - at)));
}

/// "The food was overpriced" is about the price: a word that only points outweighs a family's noun, and that any other.
int weightOf(const QString& keyword) {
    for (const Family& family : families())
        if (family.nouns.contains(keyword) || family.pointers.contains(keyword))
            return family.nouns.contains(keyword) ? 2 : 4;
    return 1;
}

} // namespace

bool KeywordMatcher::canName(const QString& keyword) {
    return std::ranges::none_of(families(), [&](const Family& family) { return family.pointers.contains(keyword); });
}

KeywordMatcher::KeywordMatcher(const std::vector<ThemeRule>& rules, const Vocabulary& lexicon) : m_rules(rules) {
    for (int theme = 0; theme < std::ssize(rules); ++theme)
        for (int keyword = 0; keyword < rules[theme].keywords.size(); ++keyword)
            add(rules[theme].keywords[keyword], {theme, keyword}, weightOf(rules[theme].keywords[keyword]));
    for (const QString& idiom : idioms())
        add(idiom, {-1, 0}, 0);
    for (std::vector<Pattern>& patterns : m_patterns)
        std::ranges::stable_sort(patterns, std::greater(), [](const Pattern& pattern) { return pattern.units.size(); });
    std::vector<int> unspaced;
    for (int unit = 0; unit < m_units.size(); ++unit)
        if (isUnspacedWord(m_units[unit]) && !m_patterns[unit].empty() && m_patterns[unit].back().units.size() == 1)
            unspaced.push_back(unit);
    m_unitOf = m_units.translate(lexicon);
    for (int word = 0; word < lexicon.size(); ++word) {
        const std::string_view text = lexicon[word];
        int& unit = m_unitOf[word];
        for (const std::string_view ending : {"s", "es"})
            if (unit == Vocabulary::kAbsent && text.ends_with(ending) && text.size() > ending.size() + 2)
                unit = m_units.find(text.substr(0, text.size() - ending.size()));
        // A dictionary joins Chinese words to their neighbours in one place and not in another.
        if (unit == Vocabulary::kAbsent && !unspaced.empty() && isUnspacedWord(text))
            if (const auto inside =
                    std::ranges::find_if(unspaced, [&](int part) { return text.find(m_units[part]) != text.npos; });
                inside != unspaced.end())
                unit = *inside;
    }
}

void KeywordMatcher::add(const QString& keyword, Match match, int weight) {
    Pattern pattern{{}, match, weight};
    tokenise(keyword.toStdString(), [&](const Token& token) { pattern.units.push_back(m_units.add(token.word)); });
    m_patterns.resize(m_units.size());
    if (!pattern.units.empty())
        m_patterns[pattern.units.front()].push_back(pattern);
}

const std::vector<KeywordMatcher::Match>& KeywordMatcher::operator()(const Document& clause, std::uint64_t cues) {
    m_found.clear();
    m_matches.clear();
    for (std::span<const Word> rest = clause.words; !rest.empty();) {
        const auto fits = [&](const Pattern& pattern) {
            return pattern.units.size() <= rest.size() &&
                   std::ranges::equal(pattern.units, rest.first(pattern.units.size()), {}, {},
                                      [this](Word word) { return m_unitOf[word.id]; });
        };
        const int unit = m_unitOf[rest.front().id];
        const std::span<const Pattern> patterns = unit < 0 ? std::span<const Pattern>() : m_patterns[unit];
        const auto pattern = std::ranges::find_if(patterns, fits);
        const auto at = static_cast<int>(clause.words.size() - rest.size());
        rest = rest.subspan(pattern == patterns.end() ? 1 : pattern->units.size());
        if (pattern == patterns.end() || pattern->match.theme < 0)
            continue;
        const auto same =
            std::ranges::find(m_found, pattern->match.theme, [](const auto& found) { return found.first.theme; });
        int& claim =
            (same == m_found.end() ? m_found.emplace_back(Match{pattern->match.theme, pattern->match.keyword, at}, 0)
                                   : *same)
                .second;
        if (const int distance = distanceToCue(at, cues); distance <= kReach)
            claim = std::max(claim, pattern->weight + kReach - distance);
    }
    const auto best = std::ranges::max_element(m_found, {}, &std::pair<Match, int>::second);
    for (auto found = m_found.begin(); found != m_found.end(); ++found)
        if ((found == best && best->second > 0) || m_rules[found->first.theme].claimsAll)
            m_matches.push_back(found->first);
    return m_matches;
}

} // namespace rl
