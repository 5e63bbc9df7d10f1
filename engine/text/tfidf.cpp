#include "text/tfidf.h"

#include <numeric>

namespace rl {

namespace {

constexpr int kMinimumDocuments = 2;

std::vector<int> documentCounts(const Corpus& corpus) {
    std::vector<int> counts(corpus.lexicon->size());
    std::vector<const Document*> lastSeenIn(counts.size());
    for (const Document& document : corpus.documents)
        for (const Word word : document.words)
            counts[word.id] += std::exchange(lastSeenIn[word.id], &document) != &document;
    return counts;
}

} // namespace

Tfidf::Tfidf(const Corpus& training, bool pairs, int limit) {
    const std::vector<int> counts = documentCounts(training);
    m_words.addCommonest(*training.lexicon, counts, kMinimumDocuments, limit);
    const auto idf = [&](int count) {
        return static_cast<float>(std::log((1.0 + static_cast<double>(training.documents.size())) / (1.0 + count)) + 1);
    };
    for (const int id : training.lexicon->translate(m_words))
        m_idf.push_back(idf(counts[id]));

    struct Follower {
        int word;
        int document;
    };
    std::vector<std::vector<Follower>> followers(m_words.size());
    const std::vector<int> ids = m_words.translate(*training.lexicon);
    for (int index = 0; pairs && index < std::ssize(training.documents); ++index) {
        const std::vector<Word>& words = training.documents[index].words;
        for (std::size_t at = 1; at < words.size(); ++at)
            if (const int first = ids[words[at - 1].id], second = ids[words[at].id]; first >= 0 && second >= 0)
                followers[first].push_back({second, index});
    }
    std::vector<int> pairCounts(m_words.size()), lastDocument(m_words.size(), -1), seen;
    m_pairStarts = {0};
    for (const std::vector<Follower>& after : followers) {
        for (const auto [word, document] : after)
            if (std::exchange(lastDocument[word], document) != document && pairCounts[word]++ == 0)
                seen.push_back(word);
        std::ranges::sort(seen);
        for (const int word : seen) {
            if (pairCounts[word] >= kMinimumDocuments) {
                m_seconds.push_back(word);
                m_idf.push_back(idf(pairCounts[word]));
            }
            pairCounts[word] = 0;
            lastDocument[word] = -1;
        }
        seen.clear();
        m_pairStarts.push_back(static_cast<int>(m_seconds.size()));
    }
}

Tfidf::Tfidf(const TensorFile& file)
    : m_words(file.note("vocabulary").toArray()),
      m_pairStarts(file.get<int>("tfidf.pair_starts", {m_words.size() + 1})),
      m_seconds(file.get<int>("tfidf.pair_seconds")),
      m_idf(file.get<float>("tfidf.idf", {m_words.size() + std::ssize(m_seconds)})) {
    requireIntact(std::ranges::is_sorted(m_pairStarts) && m_pairStarts.front() == 0 &&
                  m_pairStarts.back() == std::ssize(m_seconds));
}

void Tfidf::save(TensorFile& file) const {
    file.setNote("vocabulary", m_words.toJson());
    file.put<int>("tfidf.pair_starts", m_pairStarts);
    file.put<int>("tfidf.pair_seconds", m_seconds);
    file.put<float>("tfidf.idf", m_idf);
}

std::vector<Tfidf::Occurrence> Tfidf::occurrences(const Document& document, const Vocabulary& lexicon) const {
    return occurrences(document, m_words.translate(lexicon));
}

std::vector<Tfidf::Occurrence> Tfidf::occurrences(const Document& document, std::span<const int> wordIds) const {
    std::vector<Occurrence> found;
    found.reserve(2 * document.words.size());
    for (int at = 0, previous = Vocabulary::kAbsent; at < std::ssize(document.words); ++at) {
        const int word = wordIds[document.words[at].id];
        if (word >= 0)
            found.push_back({word, at, at});
        if (word >= 0 && previous >= 0) {
            const auto end = m_seconds.begin() + m_pairStarts[previous + 1];
            const auto pair = std::lower_bound(m_seconds.begin() + m_pairStarts[previous], end, word);
            if (pair != end && *pair == word)
                found.push_back({m_words.size() + static_cast<int>(pair - m_seconds.begin()), at - 1, at});
        }
        previous = word;
    }
    return found;
}

std::vector<std::vector<Tfidf::Entry>> Tfidf::transform(const Corpus& corpus) const {
    const std::vector<int> wordIds = m_words.translate(*corpus.lexicon);
    std::vector<std::vector<Entry>> vectors(corpus.documents.size());
#pragma omp parallel for schedule(dynamic, 64) if (vectors.size() > 256)
    for (std::size_t index = 0; index < vectors.size(); ++index) {
        std::vector<int> terms;
        for (const Occurrence& occurrence : occurrences(corpus.documents[index], wordIds))
            terms.push_back(occurrence.term);
        std::ranges::sort(terms);
        std::vector<Entry>& vector = vectors[index];
        vector.reserve(terms.size());
        for (const int term : terms) {
            if (vector.empty() || vector.back().term != term)
                vector.push_back({term, 0});
            ++vector.back().value;
        }
        float squares = 0;
        for (Entry& entry : vector) {
            entry.value = (1 + std::log(entry.value)) * m_idf[entry.term];
            squares += entry.value * entry.value;
        }
        for (Entry& entry : vector)
            entry.value /= std::sqrt(squares);
    }
    return vectors;
}

float cosine(std::span<const Tfidf::Entry> a, std::span<const Tfidf::Entry> b) {
    float sum = 0;
    for (const auto [term, value] : a)
        if (const auto same = std::ranges::lower_bound(b, term, {}, &Tfidf::Entry::term);
            same != b.end() && same->term == term)
            sum += value * same->value;
    return sum;
}

} // namespace rl
