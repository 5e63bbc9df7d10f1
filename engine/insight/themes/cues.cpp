#include "insight/themes/cues.h"

#include "text/stop_words.h"
#include "text/tokeniser.h"
#include "text/word_list.h"

namespace rl {

namespace {

constexpr std::size_t kDenialReach = 5, kDurationReach = 5;
/// The share of a word's uses that follow "very" or "was", from which it counts as an adjective.
constexpr float kGraded = 0.17F;

/// "Waited 45 minutes", "took an hour".
bool isLongDuration(std::span<const Word> words, const Vocabulary& lexicon) {
    constexpr int kLongMinutes = 20;
    for (std::size_t at = 1; at < std::min(words.size(), kDurationReach + 1); ++at) {
        const std::string& word = lexicon[words[at].id];
        if (word == "hour" || word == "hours" ||
            (word.starts_with("min") && std::atoi(lexicon[words[at - 1].id].c_str()) >= kLongMinutes))
            return true;
    }
    return false;
}

} // namespace

Cues::Cues(const Vocabulary& lexicon, const Usages& usages, std::span<const int> leanings) {
    // Verbs, nouns and words that stand before their noun, which the test for adjectives would miss.
    static const WordList faults(
        "lack lacks lacked lacking sucks sucked ruined forgot ignored disappointment disappointed disappointing waste "
        "wasted "
        "hate hated worst worse bad poor poorly terrible horrible awful mediocre meh overpriced overrated ridiculous "
        "ridiculously rude rudely slow forever expensive pricey gross nasty yuck failed broke broken");
    static const WordList merits(
        "love loved loves best recommend worth enjoyed enjoy great perfect perfectly excellent "
        "amazing awesome favorite impressed fan justify special reasonable reasonably");
    // These follow "was" without judging anything.
    static const WordList narrative(
        "told informed given seated asked expecting hoping supposed excited sorry sure served "
        "looking trying waiting left sitting sat fine okay adequate gone talking standing going charged placed greeted "
        "closed able");
    for (int word = 0; word < std::ssize(leanings); ++word) {
        const std::string& text = lexicon[word];
        const Usage& usage = usages.byWord[word];
        const bool judges = usages.cued && !isUnspacedWord(text) ? usage.graded > kGraded * usage.count
                                                                 : !usages.cued || !usages.isNoun(word, text);
        m_signs.push_back(static_cast<signed char>(faults.has(text)   ? -1
                                                   : merits.has(text) ? 1
                                                   : judges && isContentWord(text) && !narrative.has(text)
                                                       ? leanings[word]
                                                       : 0));
    }
}

std::uint64_t Cues::find(const Document& clause, const Vocabulary& lexicon, int sign) const {
    static const WordList denials("not never no nothing hardly without nor 不 没 没有 不是");
    const std::span<const Word> words = clause.words;
    if (lexicon[words.back().id] == "?")
        return 0;
    std::uint64_t found = 0;
    for (std::size_t at = 0, deniedUntil = 0; at < std::min<std::size_t>(words.size(), 64); ++at) {
        const std::string& word = lexicon[words[at].id];
        const bool denied = at < deniedUntil;
        int judgement = words[at].id < m_signs.size() ? m_signs[words[at].id] : 0;
        if ((word == "too" && at + 1 < words.size() && isWordLike(lexicon[words[at + 1].id])) ||
            ((word == "waited" || word == "took") && isLongDuration(words.subspan(at), lexicon)))
            judgement = -1;
        // "Not good" complains, but "not bad" hardly praises.
        if (denied ? sign < 0 && judgement > 0 : judgement == sign)
            found |= std::uint64_t{1} << at;
        if (const bool lifts = word == "," || word == "only"; lifts || denials.has(word))
            deniedUntil = lifts ? 0 : at + 1 + (isUnspacedWord(word) ? 2 : kDenialReach);
    }
    return found;
}

} // namespace rl
