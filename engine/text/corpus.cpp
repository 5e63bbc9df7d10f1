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

Corpus tokeniseAll(std::span<const std::string_view> texts) {
    constexpr std::size_t kBlock = 2048;
    const auto lexicon = std::make_shared<Vocabulary>();
    Corpus corpus{lexicon, std::vector<Document>(texts.size())};
#pragma omp parallel for ordered schedule(static, 1) if (texts.size() > kBlock)
    for (std::size_t first = 0; first < texts.size(); first += kBlock) {
        const std::span block = std::span(corpus.documents).subspan(first, std::min(kBlock, texts.size() - first));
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
            shared[id] = lexicon->add(local[id]);
        for (Document& document : block)
            for (Word& word : document.words)
                word.id = shared[word.id];
    }
    return corpus;
}

} // namespace rl
