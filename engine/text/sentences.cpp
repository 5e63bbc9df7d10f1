#include "text/sentences.h"

#include "core/tr.h"
#include "text/tokeniser.h"

namespace rl {

namespace {

/// Full-width punctuation takes no spaces either.
bool isUnspaced(QChar character) {
    return character >= u'\uFF00' || (character >= u'\u3000' && character <= u'\u303F') ||
           isUnspacedWord(QString(character).toStdString());
}

} // namespace

Sentences::Sentences(const Corpus& reviews, std::span<const int> chosen) : corpus{reviews.lexicon} {
    for (const int review : chosen)
        for (const Word word : reviews.documents[review].words) {
            if (word.opensSentence || reviewOf.empty() || reviewOf.back() != review) {
                corpus.documents.emplace_back();
                reviewOf.push_back(review);
            }
            corpus.documents.back().words.push_back(word);
        }
}

std::vector<TextSpan> sentenceSpans(std::string_view text) {
    std::vector<TextSpan> spans;
    tokenise(text, [&](const Token& token) {
        if (token.opensSentence || spans.empty())
            spans.push_back({token.begin});
        spans.back().end = token.end;
    });
    return spans;
}

std::vector<std::string> usualSpellings(const Vocabulary& lexicon, std::span<const std::string_view> texts) {
    Vocabulary written;
    std::vector<std::pair<int, int>> uses; // by written form: its word, and how often
    for (const std::string_view text : texts)
        tokenise(text, [&](const Token& token) {
            const std::string_view form = text.substr(token.begin, token.end - token.begin);
            // "n't", "ca" and "&amp;" stand for their words only where they stood.
            const bool respelled = form.size() != token.word.size() && static_cast<unsigned char>(form[0]) < 128;
            if (token.opensSentence || respelled || (token.word == "not" && form.find('\'') != form.npos))
                return;
            const int id = written.add(form);
            if (id == std::ssize(uses))
                uses.emplace_back(lexicon.find(token.word), 0);
            ++uses[id].second;
        });
    std::vector<std::string> spellings;
    for (int word = 0; word < lexicon.size(); ++word)
        spellings.push_back(lexicon[word]);
    std::vector<int> best(spellings.size());
    for (int id = 0; id < written.size(); ++id)
        if (const auto [word, count] = uses[id]; word != Vocabulary::kAbsent && count > best[word])
            std::tie(best[word], spellings[word]) = std::pair(count, written[id]);
    return spellings;
}

void appendSpaced(std::string& text, std::string_view next) {
    if (next.empty())
        return;
    const QChar first = toQt(next).front();
    if (!text.empty() && !first.isPunct() && !isUnspaced(first) && !isUnspaced(toQt(text).back()))
        text += ' ';
    text += next;
}

std::string writeSentence(std::span<const std::string_view> words) {
    std::string text;
    for (const std::string_view word : words)
        appendSpaced(text, word);
    const QString sentence = toQt(text);
    return (sentence.left(1).toUpper() + sentence.mid(1)).toStdString();
}

} // namespace rl
