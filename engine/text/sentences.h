#pragma once

#include "core/random.h"
#include "text/corpus.h"

namespace rl {

/// A corpus's sentences, each as a document of its own, in order.
struct Sentences {
    explicit Sentences(const Corpus& reviews) : Sentences(reviews, indices(reviews.documents.size())) {}
    Sentences(const Corpus& reviews, std::span<const int> chosen);

    Corpus corpus;
    std::vector<int> reviewOf;
};

/// Where a sentence stands in its text, in bytes.
struct TextSpan {
    std::uint32_t begin = 0;
    std::uint32_t end = 0;

    std::string_view in(std::string_view text) const { return text.substr(begin, end - begin); }
    bool operator==(const TextSpan&) const = default;
};

/// The same sentences of one text.
std::vector<TextSpan> sentenceSpans(std::string_view text);

/// How each word of `lexicon` is most often written in `texts`, other than at a sentence's start.
std::vector<std::string> usualSpellings(const Vocabulary& lexicon, std::span<const std::string_view> texts);

/// Joins spelled words into a sentence with a capital, and spaces only where its script has them.
std::string writeSentence(std::span<const std::string_view> words);
/// Appends a word or a sentence, after a space if one belongs there.
void appendSpaced(std::string& text, std::string_view next);

} // namespace rl
