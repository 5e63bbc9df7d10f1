#include "insight/word_by_word.h"

#include "insight/highlight.h"

namespace rl {

bool readsWordByWord(const TrainedModel& model) {
    return !readWordByWord(model, {}, 0).traces.empty();
}

WordByWord readWordByWord(const TrainedModel& model, const Review& review, std::size_t mostWords) {
    const auto* stepwise = dynamic_cast<const Stepwise*>(model.classifier.get());
    if (!stepwise)
        return {};
    Corpus corpus = model.corpusOf({&review, 1});
    std::vector<Word>& words = corpus.documents.front().words;
    words.resize(std::min<std::size_t>(
        {words.size(), mostWords, static_cast<std::size_t>(model.run.settings.integer("max_tokens"))}));
    WordByWord result{.traces = stepwise->traces(corpus)};
    Corpus beginnings{corpus.lexicon};
    for (const HighlightedWord& word : wordsOf(review.text)) {
        if (beginnings.documents.size() == words.size())
            break;
        result.words << toQt(review.text.substr(word.begin, word.end - word.begin));
        beginnings.documents.emplace_back(corpus.documents.front()).words.resize(result.words.size());
    }
    result.probabilities = softmax(model.classifier->logits(beginnings));
    return result;
}

} // namespace rl
