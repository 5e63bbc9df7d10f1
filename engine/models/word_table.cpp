#include "models/word_table.h"

#include "data/word_vectors.h"

namespace rl {

Vocabulary chooseWords(const Settings& settings, const Corpus& training) {
    Vocabulary words;
    words.add(kUnknownName);
    // A word seen once can only be memorised, unless it comes with a vector.
    words.addCommonest(*training.lexicon, training.wordCounts(settings.integer("max_tokens")),
                       settings.text("vectors").isEmpty() ? 2 : 1, settings.integer("vocabulary"));
    return words;
}

void startFromVectors(const Settings& settings, const Vocabulary& words, const nn::Tensor& table,
                      const Progress& progress) {
    if (settings.text("vectors").isEmpty())
        return;
    const WordVectors vectors = readWordVectors(settings.text("vectors"), words, progress);
    if (std::cmp_not_equal(vectors.values.columns, table.size(1)))
        throw Error(Tr::tr("The file of word vectors has changed since the run was set up. Start a new run."));
    // Files differ tenfold in scale; one learning rate suits them all once they are brought to GloVe's.
    constexpr double kSpread = 0.3;
    const std::vector<float>& values = vectors.values.values;
    const double squares = std::inner_product(values.begin(), values.end(), values.begin(), 1e-30);
    const double scale =
        kSpread / std::sqrt(squares / static_cast<double>(std::ranges::count(vectors.found, true) * table.size(1)));
    for (std::size_t row = 0; row < vectors.found.size(); ++row)
        if (vectors.found[row])
            std::ranges::transform(vectors.values[row], table.data_ptr<float>() + row * table.size(1),
                                   [scale](float value) { return static_cast<float>(value * scale); });
}

void PackedWords::append(const Document& document, std::span<const int> wordIds, int maxTokens) {
    for (const Word word : std::span(document.words).first(std::min<std::size_t>(maxTokens, document.words.size())))
        words.push_back(wordIds[word.id]);
    if (document.words.empty())
        words.push_back(kUnknownWord);
    starts.push_back(static_cast<int>(words.size()));
}

void forget(std::vector<int>& ids, double rate, Random& random) {
    for (int& id : ids)
        if (random.chance(rate))
            id = kUnknownWord;
}

} // namespace rl
