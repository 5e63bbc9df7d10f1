#include "text/corpus.h"

#include "text/tokeniser.h"

namespace rl {

Document Document::keeping(const std::vector<bool>& keep) const {
    Document kept{{}, user, item, traits};
    bool opens = false;
    for (std::size_t index = 0; index < words.size(); ++index) {
        opens |= words[index].opensSentence;
        if (keep[index])
            kept.words.push_back({words[index].id, std::exchange(opens, false)});
    }
    return kept;
}

std::vector<int> Corpus::wordCounts(std::size_t maxTokens) const {
    std::vector<int> counts(lexicon->size());
    for (const Document& document : documents)
        for (const Word word : std::span(document.words).first(std::min(maxTokens, document.words.size())))
            ++counts[word.id];
    return counts;
}

namespace {

void tokeniseInto(std::span<Document> documents, std::span<const std::string_view> texts, Vocabulary& lexicon) {
    constexpr std::size_t kBlock = 2048;
#pragma omp parallel for ordered schedule(static, 1) if (texts.size() > kBlock)
    for (std::size_t first = 0; first < texts.size(); first += kBlock) {
        const std::span block = documents.subspan(first, std::min(kBlock, texts.size() - first));
        Vocabulary local;
        std::vector<Word> words;
        const std::function<void(const Token&)> keep = [&](const Token& token) {
            words.push_back({static_cast<std::uint32_t>(local.add(token.word)), token.opensSentence});
        };
        for (std::size_t index = 0; index < block.size(); ++index) {
            words.clear();
            tokenise(texts[first + index], keep);
            block[index].words = words;
        }
        std::vector<int> shared(local.size());
#pragma omp ordered
        for (int id = 0; id < local.size(); ++id)
            shared[id] = lexicon.add(local[id]);
        for (Document& document : block)
            for (Word& word : document.words)
                word.id = shared[word.id];
    }
}

} // namespace

Document& CorpusBuilder::add(std::string text) {
    constexpr std::size_t kChunkBytes = 32 << 20;
    if (m_waitingBytes >= kChunkBytes)
        flush();
    m_waitingBytes += sizeof(text) + text.size();
    m_waiting.push_back(std::move(text));
    return m_documents.emplace_back();
}

void CorpusBuilder::flush() {
    tokeniseInto(std::span(m_documents).last(m_waiting.size()),
                 std::vector<std::string_view>(m_waiting.begin(), m_waiting.end()), *m_lexicon);
    m_waiting.clear();
    m_waitingBytes = 0;
}

Corpus CorpusBuilder::finish() {
    flush();
    return {m_lexicon, std::move(m_documents)};
}

Corpus tokeniseAll(std::span<const std::string_view> texts) {
    const auto lexicon = std::make_shared<Vocabulary>();
    Corpus corpus{lexicon, std::vector<Document>(texts.size())};
    tokeniseInto(corpus.documents, texts, *lexicon);
    return corpus;
}

} // namespace rl
