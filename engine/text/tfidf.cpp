#include "text/tfidf.h"

#include <hwy/contrib/sort/vqsort.h>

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

/// In sorted[first, end), or −1. Unlike std::lower_bound it does not branch on the values, which takes most of the
/// time.
int placeOf(int value, std::span<const int> sorted, int first, int end) {
    for (int count = end - first; count > 1; count -= count / 2)
        first += (sorted[first + count / 2] <= value) * (count / 2);
    return first < end && sorted[first] == value ? first : -1;
}

/// For each word, the words that follow it, document after document.
class Followers {
public:
    struct Follower {
        std::uint32_t word : 31;
        std::uint32_t opensDocument : 1;
    };

    Followers(std::span<const Document> documents, std::span<const int> ids, int wordCount) : m_ends(wordCount) {
        const auto forEachPair = [&](const auto& visit) {
            for (const Document& document : documents)
                for (std::size_t at = 1; at < document.words.size(); ++at)
                    if (const int first = ids[document.words[at - 1].id], second = ids[document.words[at].id];
                        first >= 0 && second >= 0)
                        visit(first, second, document);
        };
        std::vector<std::size_t> counts(wordCount);
        forEachPair([&](int first, int, const Document&) { ++counts[first]; });
        std::exclusive_scan(counts.begin(), counts.end(), m_ends.begin(), std::size_t{0});
        m_all.resize(std::reduce(counts.begin(), counts.end()));
        std::vector<const Document*> lastSeenIn(wordCount);
        forEachPair([&](int first, int second, const Document& document) {
            m_all[m_ends[first]++] = {static_cast<std::uint32_t>(second),
                                      std::exchange(lastSeenIn[first], &document) != &document};
        });
    }

    std::span<const Follower> of(int word) const {
        return std::span(m_all).first(m_ends[word]).subspan(word ? m_ends[word - 1] : 0);
    }

private:
    std::vector<std::size_t> m_ends;
    std::vector<Follower> m_all;
};

} // namespace

Tfidf::Tfidf(const Corpus& training, bool pairs, int limit) {
    const std::vector<int> counts = documentCounts(training);
    m_words.addCommonest(*training.lexicon, counts, kMinimumDocuments, limit);
    const auto idf = [&](int count) {
        return static_cast<float>(std::log((1.0 + static_cast<double>(training.documents.size())) / (1.0 + count)) + 1);
    };
    for (const int id : training.lexicon->translate(m_words))
        m_idf.push_back(idf(counts[id]));

    const Followers followers(std::span(training.documents).first(pairs ? training.documents.size() : 0),
                              wordIds(training), m_words.size());
    std::vector<int> pairCounts(m_words.size()), lastDocument(m_words.size(), -1), seen;
    m_pairStarts = {0};
    for (int first = 0; first < m_words.size(); ++first) {
        for (int document = 0; const auto [word, opensDocument] : followers.of(first)) {
            document += opensDocument;
            if (std::exchange(lastDocument[word], document) != document && pairCounts[word]++ == 0)
                seen.push_back(word);
        }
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

std::vector<Tfidf::Occurrence> Tfidf::occurrences(const Document& document, std::span<const int> wordIds) const {
    std::vector<Occurrence> found;
    found.reserve(2 * document.words.size());
    for (int at = 0, previous = Vocabulary::kAbsent; at < std::ssize(document.words); ++at) {
        const int word = wordIds[document.words[at].id];
        if (word >= 0)
            found.push_back({word, at, at});
        if (word >= 0 && previous >= 0)
            if (const int pair = placeOf(word, m_seconds, m_pairStarts[previous], m_pairStarts[previous + 1]);
                pair >= 0)
                found.push_back({m_words.size() + pair, at - 1, at});
        previous = word;
    }
    return found;
}

std::vector<Tfidf::Entry> Tfidf::vectorOf(const Document& document, std::span<const int> wordIds) const {
    std::vector<int> terms;
    terms.reserve(2 * document.words.size());
    for (const Occurrence& occurrence : occurrences(document, wordIds))
        terms.push_back(occurrence.term);
    thread_local const hwy::Sorter sort;
    sort(terms.data(), terms.size(), hwy::SortAscending());
    std::vector<Entry> vector;
    vector.reserve(terms.size());
    for (const int term : terms) {
        if (vector.empty() || vector.back().term != term)
            vector.push_back({term, 0});
        ++vector.back().value;
    }
    float squares = 0;
    for (Entry& entry : vector) {
        entry.value = (entry.value > 1 ? 1 + std::log(entry.value) : 1) * m_idf[entry.term];
        squares += entry.value * entry.value;
    }
    for (const float length = std::sqrt(squares); Entry & entry : vector)
        entry.value /= length;
    return vector;
}

std::vector<std::vector<Tfidf::Entry>> Tfidf::transform(const Corpus& corpus) const {
    const std::vector<int> ids = wordIds(corpus);
    std::vector<std::vector<Entry>> vectors(corpus.documents.size());
#pragma omp parallel for schedule(dynamic, 64) if (vectors.size() > 256)
    for (std::size_t index = 0; index < vectors.size(); ++index)
        vectors[index] = vectorOf(corpus.documents[index], ids);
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
