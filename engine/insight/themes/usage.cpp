#include "insight/themes/usage.h"

#include "text/stop_words.h"
#include "text/tokeniser.h"
#include "text/word_list.h"

namespace rl {

Usages::Usages(const Corpus& clauses) {
    static const WordList determiners("the our my their your his her its this these those a an 的 这 个");
    static const WordList copulas(
        "was were is are 's tasted tastes came 很 太 不 也 还 都 挺 非常 比较 特别 有点 真 不错 一般 不好 很好");
    static const WordList degrees(
        "very so too really pretty quite rather extremely super bit was were is are 很 太 挺 非常 比较 特别 有点 真");
    static const WordList verbMarks("to not be been more less 不 没 再");
    const Vocabulary& lexicon = *clauses.lexicon;
    struct Kinds {
        bool determiner, copula, degree, verbMark, content;
    };
    std::vector<Kinds> kinds;
    for (int word = 0; word < lexicon.size(); ++word)
        kinds.push_back({determiners.has(lexicon[word]), copulas.has(lexicon[word]), degrees.has(lexicon[word]),
                         verbMarks.has(lexicon[word]), isContentWord(lexicon[word])});
    byWord.resize(kinds.size());
    float told = 0;
    for (const Document& clause : clauses.documents)
        for (std::size_t at = 0; at < clause.words.size(); ++at) {
            const Kinds before = at > 0 ? kinds[clause.words[at - 1].id] : Kinds();
            const Kinds after = at + 1 < clause.words.size() ? kinds[clause.words[at + 1].id] : Kinds();
            Usage& usage = byWord[clause.words[at].id];
            ++words;
            ++usage.count;
            told += before.determiner || after.copula;
            usage.described += after.copula;
            usage.graded += before.degree;
            usage.verbal += before.verbMark;
            usage.closes += before.determiner && !after.content;
        }
    cued = told > 0.04F * words;
}

bool Usages::isNoun(int word, std::string_view text) const {
    const auto& [count, described, graded, verbal, closes] = byWord[word];
    if (!cued)
        return text.size() > 3;
    return graded + verbal < 0.07F * count &&
           (isUnspacedWord(text) ? described > 0.14F * count : closes > 0.1F * count && described > 0.04F * count);
}

} // namespace rl
