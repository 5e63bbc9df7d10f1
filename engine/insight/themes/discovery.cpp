#include "insight/themes/discovery.h"

#include "core/matrix.h"
#include "core/tr.h"
#include "insight/themes/families.h"
#include "metrics/row_scores.h"
#include "text/stop_words.h"
#include "text/word_list.h"

namespace rl {

namespace {

constexpr std::size_t kMostThings = 500, kMostContexts = 1500;
constexpr int kWindow = 4;
/// The cosine at which a noun joins a theme. A family's meaning is known, so it is kept narrower.
constexpr float kAlike = 0.3F, kAlikeFamily = 0.42F;

/// The commonest first.
std::vector<int> thingsIn(const Corpus& clauses, const Usages& usages) {
    // Nouns that every review has, whatever it is about.
    static const WordList vague(
        "disappointment place spot restaurant store shop hotel company product item time times day night evening "
        "morning afternoon "
        "week "
        "weekend month year visit trip experience meal dinner lunch brunch breakfast review reviews star stars rating "
        "yelp "
        "amazon people person friend friends wife husband boyfriend girlfriend family mom dad sister brother partner "
        "son "
        "daughter kids guy girl lady man woman group party guests customer customers rest part end fact reason problem "
        "issue point idea best worst first second third last next only half side top table order orders city town area "
        "world life name choice option options selection highlight downside complaint favorite favorites hype way ones "
        "couple whole left right middle front back case chance expectations opinion mind eyes mouth hand face question "
        "monday tuesday wednesday thursday friday saturday sunday 东西 时候 问题 地方 商家 店家 下次 第一 这种 人 家 "
        "店 订单 评价");
    const float fewest = std::max(5.0F, usages.words / 60000);
    std::vector<float> counts(usages.byWord.size(), -INFINITY);
    for (int word = 0; word < std::ssize(counts); ++word)
        if (const std::string& text = (*clauses.lexicon)[word];
            usages.byWord[word].count >= fewest && isContentWord(text) && !vague.has(text) && usages.isNoun(word, text))
            counts[word] = usages.byWord[word].count;
    return topOf(counts, kMostThings);
}

/// The dictionary cuts some Chinese words in two. If `word` mostly follows one other, this is the two together.
QString wholeWord(const Corpus& clauses, int word) {
    const Vocabulary& lexicon = *clauses.lexicon;
    const QString text = toQt(lexicon[word]);
    if (text.size() > 1)
        return text;
    std::map<int, int> before;
    int count = 0;
    for (const Document& clause : clauses.documents)
        for (std::size_t at = 0; at < clause.words.size(); ++at)
            if (std::cmp_equal(+clause.words[at].id, word) && ++count && at > 0)
                ++before[clause.words[at - 1].id];
    const auto usual = std::ranges::max_element(before, {}, &std::pair<const int, int>::second);
    return usual != before.end() && 2 * usual->second > count && isContentWord(lexicon[usual->first])
               ? toQt(lexicon[usual->first]) + text
               : text;
}

/// By group of words, how much more often than by chance each common word stands near them (PPMI), at unit length.
Matrix profilesOf(const Corpus& clauses, const std::vector<Usage>& usages, const std::vector<int>& groupOf,
                  std::size_t groups) {
    std::vector<float> counts;
    for (int word = 0; word < std::ssize(usages); ++word)
        counts.push_back(isContentWord((*clauses.lexicon)[word]) ? usages[word].count : -INFINITY);
    const std::vector<int> contexts = topOf(counts, kMostContexts);
    std::vector<int> columnOf(usages.size(), -1);
    for (int column = 0; const int word : contexts)
        columnOf[word] = column++;
    Matrix profiles(groups, contexts.size());
    for (const Document& clause : clauses.documents)
        for (int at = 0, length = static_cast<int>(clause.words.size()); at < length; ++at)
            if (const int group = groupOf[clause.words[at].id]; group >= 0)
                for (int near = std::max(0, at - kWindow); near <= std::min(length - 1, at + kWindow); ++near)
                    if (const int column = columnOf[clause.words[near].id]; column >= 0 && near != at)
                        ++profiles[group][column];
    const float total = std::accumulate(contexts.begin(), contexts.end(), 0.0F,
                                        [&](float sum, int word) { return sum + counts[word]; });
    for (std::size_t group = 0; group < profiles.rows(); ++group) {
        const std::span<float> profile = profiles[group];
        const float seen = std::accumulate(profile.begin(), profile.end(), 0.0F);
        // Adding to both counts keeps one chance meeting with a rare word from counting for much.
        for (std::size_t column = 0; column < profile.size(); ++column)
            profile[column] =
                std::max(0.0F, std::log((profile[column] + 1) / (seen * counts[contexts[column]] / total + 1)));
        const float length = std::sqrt(std::inner_product(profile.begin(), profile.end(), profile.begin(), 1e-12F));
        for (float& value : profile)
            value /= length;
    }
    return profiles;
}

} // namespace

std::vector<ThemeRule> discoverThemes(const Corpus& clauses, const Usages& usages) {
    const Vocabulary& lexicon = *clauses.lexicon;
    std::vector<ThemeRule> themes;
    // Each family is one group, and each other thing one of its own, together with its plural.
    std::vector<int> groupOf(lexicon.size(), -1), heads;
    const auto claim = [&](const std::string& word, std::size_t group) {
        for (const std::string& form : {word, word + 's', word + "es"})
            if (const int id = lexicon.find(form); id != Vocabulary::kAbsent && groupOf[id] < 0)
                groupOf[id] = static_cast<int>(group);
    };
    for (const Family& family : families()) {
        for (const QString& keyword : family.nouns + family.pointers)
            claim(keyword.toStdString(), themes.size());
        heads.push_back(static_cast<int>(themes.size()));
        themes.push_back({.keywords = family.nouns + family.pointers});
    }
    std::vector<int> things = thingsIn(clauses, usages);
    std::erase_if(things, [&](int word) { return groupOf[word] >= 0; });
    for (std::size_t group = themes.size(); const int word : things)
        groupOf[word] = static_cast<int>(group++);
    const Matrix profiles = profilesOf(clauses, usages.byWord, groupOf, themes.size() + things.size());

    std::unordered_map<std::string, std::size_t> themeOfStem;
    for (const int word : things) {
        const std::span<const float> profile = profiles[groupOf[word]];
        // Against each theme's first word only, so that a theme cannot drift from one thing to the next.
        std::vector<float> margins;
        for (const int head : heads)
            margins.push_back(std::inner_product(profile.begin(), profile.end(), profiles[head].begin(), 0.0F) -
                              (margins.size() < families().size() ? kAlikeFamily : kAlike));
        const std::string& text = lexicon[word];
        const std::size_t nearest = std::ranges::max(margins) > 0 ? argmax(margins) : themes.size();
        const std::size_t theme =
            themeOfStem.try_emplace(text.substr(0, text.size() - text.ends_with('s')), nearest).first->second;
        if (theme == themes.size()) {
            themes.emplace_back();
            heads.push_back(groupOf[word]);
        }
        themes[theme].keywords << wholeWord(clauses, word);
    }
    return themes;
}

} // namespace rl
