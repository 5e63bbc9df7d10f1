#include "insight/themes/clauses.h"

#include "text/tokeniser.h"
#include "text/word_list.h"

namespace rl {

namespace {

/// Text without full stops is cut here, so that one point is not buried in the rest.
constexpr std::size_t kLongest = 45;

struct Placed {
    int word;
    TextSpan span;
    bool opensSentence;
};

bool opensClause(std::span<const Placed> tokens, std::size_t at, const Vocabulary& lexicon) {
    static const WordList contrasts("but however although though 但是 但 可是 不过 而且 就是");
    static const WordList subjects("the our my their we i they it he she");
    const std::string &word = lexicon[tokens[at].word], &before = lexicon[tokens[at - 1].word];
    // Chinese ends a clause with a comma, or only a space, where English would end the sentence.
    const bool pause = before == "," || tokens[at].span.begin > tokens[at - 1].span.end;
    return contrasts.has(word) || before == ";" || (pause && isUnspacedWord(word)) ||
           (word == "and" && at + 1 < tokens.size() && subjects.has(lexicon[tokens[at + 1].word]));
}

} // namespace

std::vector<Clause> clausesOf(std::string_view text, Vocabulary& lexicon) {
    std::vector<Placed> tokens;
    tokenise(text, [&](const Token& token) {
        tokens.push_back({lexicon.add(token.word), {token.begin, token.end}, token.opensSentence});
    });
    const auto restOfSentence = [&](std::size_t at) {
        const auto next = std::find_if(tokens.begin() + static_cast<std::ptrdiff_t>(at) + 1, tokens.end(),
                                       std::mem_fn(&Placed::opensSentence));
        return static_cast<std::size_t>(next - tokens.begin()) - at;
    };
    std::vector<Clause> clauses;
    for (std::size_t at = 0; at < tokens.size(); ++at) {
        const std::string& word = lexicon[tokens[at].word];
        const std::size_t length = clauses.empty() ? 0 : clauses.back().document.words.size();
        const std::size_t shortest = length && isUnspacedWord(word) ? 2 : 3;
        if (clauses.empty() || tokens[at].opensSentence || length >= kLongest ||
            (length >= shortest && opensClause(tokens, at, lexicon) && restOfSentence(at) > shortest))
            clauses.push_back({tokens[at].span});
        Clause& clause = clauses.back();
        // A conjunction would tell the model of a contrast that it cannot see.
        if (clause.document.words.empty() && (word == "and" || word == "but") && restOfSentence(at) > 1) {
            clause.span.begin = tokens[at + 1].span.begin;
            continue;
        }
        clause.span.end = word == "," && !clause.document.words.empty() ? clause.span.end : tokens[at].span.end;
        clause.document.words.push_back({static_cast<std::uint32_t>(tokens[at].word), clause.document.words.empty()});
    }
    std::erase_if(clauses, [](const Clause& clause) { return clause.document.words.empty(); });
    return clauses;
}

} // namespace rl
