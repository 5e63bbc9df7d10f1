#include "evaluation/explanation_scores.h"

#include "core/random.h"
#include "text/sentences.h"

#include <set>

namespace rl {

namespace {

/// A random review is cut to about the length of an explanation.
constexpr std::size_t kReviewWords = 50;
constexpr int kSentences = 3;
/// Bounds the memory that their counts take.
constexpr std::size_t kMostTrigramSentences = 500'000;

Corpus corpusOf(const std::vector<std::string>& texts) {
    return tokeniseAll(std::vector<std::string_view>(texts.begin(), texts.end()));
}

std::vector<Words> wordsOf(const Corpus& corpus, std::size_t count, Vocabulary& shared) {
    std::vector<Words> texts;
    for (const Document& document : std::span(corpus.documents).first(count)) {
        Words& words = texts.emplace_back();
        for (const Word word : document.words)
            words.push_back(shared.add((*corpus.lexicon)[word.id]));
    }
    return texts;
}

} // namespace

double perplexityOf(double logSum, std::span<const Words> sentences) {
    double words = 0;
    for (const Words& sentence : sentences)
        words += static_cast<double>(sentence.size() + 1);
    return std::exp(-logSum / words);
}

ExplanationScorer::ExplanationScorer(const RatingInput& input, const Writer& writer)
    : m_input(input), m_writer(writer), m_sentences(writer.sentencesOf(input.corpus, kMostTrigramSentences)),
      m_trigrams(m_sentences, writer.wordCount()), m_tfidf(input.corpus, false, INT_MAX),
      m_rowsOfItem(input.owners[ItemSide].size()), m_itemsOfTerm(m_tfidf.termCount()) {
    for (int row = 0; row < std::ssize(input.pairs); ++row)
        m_rowsOfItem[input.pairs[row][ItemSide]].push_back(row);
    profileItems();
}

void ExplanationScorer::profileItems() {
    const std::vector<int> wordIds = m_tfidf.wordIds(m_input.corpus);
    for (int item = 0; item < std::ssize(m_rowsOfItem); ++item) {
        std::unordered_map<int, float> sums;
        for (const int row : m_rowsOfItem[item])
            for (const auto [term, value] : m_tfidf.vectorOf(m_input.corpus.documents[row], wordIds))
                sums[term] += value;
        double squares = 0;
        for (const auto& [term, sum] : sums)
            squares += sum * sum;
        for (const auto& [term, sum] : sums)
            m_itemsOfTerm[term].emplace_back(item, sum / std::sqrt(squares));
    }
}

int ExplanationScorer::nearestItem(std::span<const Tfidf::Entry> text) const {
    std::vector<float> cosines(m_rowsOfItem.size());
    for (const auto [term, value] : text)
        for (const auto& [item, weight] : m_itemsOfTerm[term])
            cosines[item] += value * weight;
    return argmax(cosines);
}

Corpus ExplanationScorer::trigramTexts(std::size_t count) const {
    constexpr int kEnd = -1;
    constexpr std::size_t kLongest = 40;
    std::map<std::pair<int, int>, Words> followers;
    for (const Words& sentence : m_sentences)
        for (std::size_t at = 0; at <= sentence.size(); ++at)
            followers[{at > 1 ? sentence[at - 2] : kEnd, at > 0 ? sentence[at - 1] : kEnd}].push_back(
                at < sentence.size() ? sentence[at] : kEnd);
    Random random(0);
    std::vector<std::string> texts(count);
    for (std::string& text : texts)
        for (int sentence = 0; sentence < kSentences; ++sentence) {
            Words words{kEnd, kEnd};
            do
                words.push_back(random.pick(followers.at({words.end()[-2], words.back()})));
            while (words.back() != kEnd && words.size() < kLongest);
            std::erase(words, kEnd);
            appendSpaced(text, m_writer.spell(words));
        }
    return corpusOf(texts);
}

Corpus ExplanationScorer::randomReviews(std::span<const Pair> pairs) const {
    Random random(0);
    Corpus corpus{m_input.corpus.lexicon};
    for (const Pair& pair : pairs) {
        const std::vector<int>& rows = m_rowsOfItem[pair[ItemSide]];
        std::vector<Word>& words =
            corpus.documents.emplace_back(rows.empty() ? Document() : m_input.corpus.documents[random.pick(rows)])
                .words;
        words.resize(std::min(words.size(), kReviewWords));
    }
    return corpus;
}

QJsonObject ExplanationScorer::scoreTexts(const Corpus& texts, std::span<const Pair> pairs,
                                          const Corpus& reviews) const {
    Vocabulary shared;
    const std::vector<Words> outputs = wordsOf(texts, pairs.size(), shared),
                             references = wordsOf(reviews, pairs.size(), shared);
    const auto ours = m_tfidf.transform(texts), theirs = m_tfidf.transform(reviews);
    std::map<QString, double> sums;
    for (std::size_t index = 0; index < pairs.size(); ++index) {
        sums["tfidf"] += cosine(ours[index], theirs[index]);
        sums["rouge1"] += rouge(outputs[index], references[index], 1);
        sums["rouge2"] += rouge(outputs[index], references[index], 2);
        sums["rouge_l"] += rougeL(outputs[index], references[index]);
        sums["right_item"] += !ours[index].empty() && nearestItem(ours[index]) == pairs[index][ItemSide];
    }
    sums["distinct"] = static_cast<double>(std::set(outputs.begin(), outputs.end()).size());
    QJsonObject scores{{"bleu1", bleu(outputs, references, 1)}, {"bleu4", bleu(outputs, references, 4)}};
    for (const auto& [key, sum] : sums)
        scores[key] = sum / static_cast<double>(pairs.size());
    return scores;
}

QJsonObject ExplanationScorer::score(std::span<const Pair> pairs, const Corpus& reviews,
                                     const Progress& progress) const {
    const Writer::Likelihood likelihood = m_writer.likelihood(reviews, pairs);
    double trigramSum = 0;
    for (const Words& sentence : likelihood.sentences)
        trigramSum += m_trigrams.logLikelihood(sentence);
    pairs = pairs.first(std::min(kPairs, reviews.documents.size()));
    progress.report(Tr::tr("Scoring explanations"));
    std::vector<std::string> texts(pairs.size());
#pragma omp parallel for schedule(dynamic)
    for (std::size_t index = 0; index < pairs.size(); ++index)
        texts[index] = m_writer.write({pairs[index]}).text;
    QJsonObject generated = scoreTexts(corpusOf(texts), pairs, reviews);
    QJsonObject trigram = scoreTexts(trigramTexts(pairs.size()), pairs, reviews);
    generated["perplexity"] = perplexityOf(likelihood.logSum, likelihood.sentences);
    trigram["perplexity"] = perplexityOf(trigramSum, likelihood.sentences);
    return {{"generated", generated},
            {"trigram", trigram},
            {"random_review", scoreTexts(randomReviews(pairs), pairs, reviews)}};
}

} // namespace rl
