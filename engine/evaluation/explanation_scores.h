#pragma once

#include "metrics/text_overlap.h"
#include "models/rater.h"
#include "text/tfidf.h"
#include "text/trigram_model.h"

namespace rl {

/// Per word, the ends of sentences included. NaN for no sentences.
double perplexityOf(double logSum, std::span<const Words> sentences);

/// Scores a writer's explanations against held-out reviews, beside two baselines that take no neural network.
class ExplanationScorer {
public:
    /// Texts are written for this many pairs.
    static constexpr std::size_t kPairs = 200;

    ExplanationScorer(const RatingInput& input, const Writer& writer);

    /// For "generated", "trigram" and "random_review" (another of the same item's): tfidf, bleu1, bleu4, rouge1,
    /// rouge2, rouge_l, distinct, right_item and, for the first two, perplexity. `reviews` belong to the first pairs.
    QJsonObject score(std::span<const Pair> pairs, const Corpus& reviews, const Progress& progress) const;

private:
    QJsonObject scoreTexts(const Corpus& texts, std::span<const Pair> pairs, const Corpus& reviews) const;
    void profileItems();
    int nearestItem(std::span<const Tfidf::Entry> text) const;
    Corpus trigramTexts(std::size_t count) const;
    Corpus randomReviews(std::span<const Pair> pairs) const;

    const RatingInput& m_input;
    const Writer& m_writer;
    std::vector<Words> m_sentences;
    TrigramModel m_trigrams;
    Tfidf m_tfidf;
    std::vector<std::vector<int>> m_rowsOfItem;
    /// By term: its weight in each item's mean review, which has unit length.
    std::vector<std::vector<std::pair<int, float>>> m_itemsOfTerm;
};

} // namespace rl
