#pragma once

#include "models/rater.h"
#include "models/rating/tone.h"

namespace rl {

/// Word numbers, without the end.
using Sentence = std::vector<int>;

/// The sentences that a generator learns from: those of a readable length, in plain punctuation, that praise or
/// complain. It also knows their words, how those are spelled, and which of them each item's reviews use.
class Opinions {
public:
    static constexpr int kEnd = 1;
    static constexpr int kShortest = 4, kLongest = 26;

    /// The words [first, first + length) of a review.
    struct Opinion {
        int review = 0;
        int first = 0;
        std::int16_t length = 0;
        bool praises = false;
    };

    /// Throws Error if the training reviews have too few such sentences.
    Opinions(const RatingInput& input, int mostWords);
    Opinions(const TensorFile& file, int items);
    void save(TensorFile& file) const;

    int wordCount() const { return m_words->size(); }
    const std::string& word(int number) const { return (*m_words)[number]; }
    /// In order of review.
    std::vector<Opinion> in(const Corpus& reviews) const;
    Sentence wordsOf(const Opinion& opinion, const Corpus& reviews) const;
    /// The share of training opinions that praise.
    double praiseShare() const { return m_praiseShare; }

    std::vector<float> tonesOf(std::span<const Sentence> sentences) const;
    bool isContent(int word) const { return m_isContent[word]; }
    /// Whether it ends in a full stop or the like.
    bool isFinished(const Sentence& sentence) const;
    /// The log of how much likelier the word is in this item's reviews than in all; none if it is not in them.
    std::optional<float> affinity(int item, int word) const;
    std::string spell(const Sentence& sentence) const;

private:
    Opinions(const RatingInput& input, int mostWords, const Sentences& sentences);
    std::vector<float> readableTones(const Corpus& sentences) const;
    void profileItems(const RatingInput& input);
    void markContent();

    Tone m_tone;
    float m_threshold = 0;
    float m_praiseShare = 0;
    std::shared_ptr<Vocabulary> m_words = std::make_shared<Vocabulary>();
    std::vector<std::string> m_spellings;
    std::vector<bool> m_isContent;
    /// Item i's words are m_itemWords[m_itemStarts[i] … m_itemStarts[i + 1]), sorted.
    std::vector<int> m_itemStarts{0}, m_itemWords;
    std::vector<float> m_affinities;
};

} // namespace rl
