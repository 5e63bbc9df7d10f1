#pragma once

#include "models/learner.h"
#include "nn/parameters.h"
#include "text/corpus.h"

namespace rl {

/// The id of every word that training did not see enough of.
constexpr int kUnknownWord = 0;
/// No text can produce this word, because the tokeniser never puts a bracket inside one.
constexpr std::string_view kUnknownName = "<unknown>";

/// The unknown word, then the commonest within the first `max_tokens` of the training documents.
Vocabulary chooseWords(const Settings& settings, const Corpus& training);

/// Copies the `vectors` file's rows for `words` into `table`, if the settings name one.
void startFromVectors(const Settings& settings, const Vocabulary& words, const nn::Tensor& table,
                      const Progress& progress);

/// The starts of documents as word ids, end to end. An empty document is one unknown word.
struct PackedWords {
    void append(const Document& document, std::span<const int> wordIds, int maxTokens);
    int size() const { return static_cast<int>(starts.size()) - 1; }

    std::vector<int> words;
    nn::Starts starts{0};
};

/// Replaces each id by 0, the unknown one, with probability `rate`.
void forget(std::vector<int>& ids, double rate, Random& random);

} // namespace rl
