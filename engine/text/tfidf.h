#pragma once

#include "core/tensor_file.h"
#include "text/corpus.h"

namespace rl {

/// Unit-length vectors of sublinear term frequency times smoothed inverse document frequency.
class Tfidf {
public:
    struct Entry {
        int term;
        float value;
    };
    /// A place where a term stands: the words [first, last].
    struct Occurrence {
        int term;
        int first;
        int last;
    };

    /// Keeps the `limit` commonest words, and with `pairs` the adjacent pairs of them, found in two or more documents.
    Tfidf(const Corpus& training, bool pairs, int limit);
    explicit Tfidf(const TensorFile& file);
    void save(TensorFile& file) const;

    int termCount() const { return static_cast<int>(m_idf.size()); }
    const Vocabulary& words() const { return m_words; }

    /// What the next two need to read the corpus's documents.
    std::vector<int> wordIds(const Corpus& corpus) const { return m_words.translate(*corpus.lexicon); }
    std::vector<Occurrence> occurrences(const Document& document, std::span<const int> wordIds) const;
    /// Its entries are in rising order of term.
    std::vector<Entry> vectorOf(const Document& document, std::span<const int> wordIds) const;
    /// Of every document. They take several times the corpus's memory.
    std::vector<std::vector<Entry>> transform(const Corpus& corpus) const;

private:
    Vocabulary m_words;
    /// The words that follow word w in a pair are m_seconds[m_pairStarts[w] … m_pairStarts[w + 1]), sorted.
    /// Pairs are numbered after the words, in that order.
    std::vector<int> m_pairStarts;
    std::vector<int> m_seconds;
    std::vector<float> m_idf;
};

/// Of two vectors of unit length, with their entries in rising order of term.
float cosine(std::span<const Tfidf::Entry> a, std::span<const Tfidf::Entry> b);

} // namespace rl
