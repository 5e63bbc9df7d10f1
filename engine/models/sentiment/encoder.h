#pragma once

#include "models/classifier.h"

#include <optional>

namespace rl {

/// Reviews as a network reads them: ids end to end, with no padding.
struct Batch {
    std::vector<int> words; ///< [tokens]
    /// For each token, the word of its review that it is, or repeats; −1 for the stand-in of an empty review.
    std::vector<int> origins;
    std::vector<int> reviewStarts{0};   ///< in tokens
    std::vector<int> sentenceStarts{0}; ///< in tokens
    std::vector<int> firstSentences{0}; ///< by review, in sentences
    std::vector<int> users, items;      ///< [reviews]
    std::vector<float> traits;          ///< [reviews, traits], 0 or 1

    int reviews() const { return static_cast<int>(users.size()); }
};

/// A neural model's vocabularies, and the rules by which it cuts and fills reviews.
class Encoder {
public:
    /// The id, in each vocabulary, of anything that training did not see enough of.
    static constexpr int kUnknown = 0;

    Encoder(const Settings& settings, const Corpus& training, bool withUsersAndItems);
    Encoder(const Settings& settings, const TensorFile& file);
    void save(TensorFile& file) const;

    /// Maps a corpus's lexicon to word ids, for append().
    std::vector<int> wordIds(const Corpus& corpus) const { return words.translate(*corpus.lexicon, kUnknown); }
    void append(const Document& document, std::span<const int> wordIds, Batch& batch) const;
    int wordsRead(const Document& document) const;

    Vocabulary words, users, items, traits;

private:
    explicit Encoder(const Settings& settings);

    int m_maxTokens;
    bool m_repeatLastSentence;
};

} // namespace rl
