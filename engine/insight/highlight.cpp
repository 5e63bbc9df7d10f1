#include "insight/highlight.h"

#include "metrics/statistics.h"
#include "text/tokeniser.h"

#include <numeric>

namespace rl {

namespace {

/// Weighs the logits into one score: from worst class to best, or else the predicted class against the rest.
/// The weights sum to zero, so for two classes the score is the log-odds.
std::vector<float> directionFor(const ClassScheme& classes, Highlight& result) {
    const int count = classes.size(), predicted = result.predicted();
    const auto last = static_cast<float>(count - 1);
    std::vector<float> direction(count, -1 / last);
    if (classes.ordered()) {
        for (int label = 0; label < count; ++label)
            direction[label] = 2 * static_cast<float>(label) / last - 1;
        result.low = classes.names().first();
        result.high = classes.names().last();
        result.side = direction[predicted] < 0 ? -1 : 1;
    } else {
        direction[predicted] = 1;
        result.low = Tr::tr("other classes");
        result.high = classes.names()[predicted];
    }
    return direction;
}

float scoreOf(std::span<const float> logits, std::span<const float> direction) {
    return std::inner_product(logits.begin(), logits.end(), direction.begin(), 0.0F);
}

std::vector<float> leaveOneOut(const Classifier& classifier, const Corpus& review, std::size_t read, float score,
                               std::span<const float> direction, const Progress& progress) {
    const Document& document = review.documents.front();
    constexpr std::size_t kWordsAtOnce = 1 << 20;
    std::vector<float> weights;
    while (weights.size() < read) {
        Corpus variants{review.lexicon};
        for (std::size_t word = weights.size();
             word < read && variants.documents.size() * document.words.size() < kWordsAtOnce; ++word) {
            std::vector<bool> keep(document.words.size(), true);
            keep[word] = false;
            variants.documents.push_back(document.keeping(keep));
        }
        progress.throwIfCancelled();
        const Matrix logits = classifier.logits(variants, {.stop = progress.stop});
        for (std::size_t row = 0; row < logits.rows(); ++row)
            weights.push_back(score - scoreOf(logits[row], direction));
    }
    return weights;
}

/// Lays values for the words that were not struck out over all the words.
std::vector<float> overAllWords(std::span<const float> values, std::span<const HighlightedWord> words) {
    std::vector<float> spread(values.empty() ? 0 : words.size());
    for (std::size_t index = 0, next = 0; index < words.size() && next < values.size(); ++index)
        if (!words[index].struck)
            spread[index] = values[next++];
    return spread;
}

} // namespace

QString keyOf(Method method) {
    return QStringList{"attention", "contribution", "weights", "integrated-gradients",
                       "leave-one-out"}[static_cast<int>(method)];
}

QString labelOf(Method method) {
    return QStringList{Tr::tr("Attention"), Tr::tr("Contribution"), Tr::tr("Linear weights"),
                       Tr::tr("Integrated gradients"), Tr::tr("Leave one out")}[static_cast<int>(method)];
}

QString helpOf(Method method) {
    return QStringList{
        Tr::tr("Where the model looked. The weights add up to 100%, and do not say which way a word pushes."),
        Tr::tr("Each word's share of the score, with its sign."),
        Tr::tr("Each word's TF-IDF times its learned weight; a pair of words shares its own between them."),
        Tr::tr("How the score builds up as all the words fade in from nothing."),
        Tr::tr("How much the score changes when the word alone is removed.")}[static_cast<int>(method)];
}

std::vector<Method> methodsOf(const Classifier& classifier) {
    const Classifier::Capabilities can = classifier.capabilities();
    std::vector<Method> methods;
    if (can.attends)
        methods.push_back(Method::Attention);
    if (can.givesGradients)
        methods.push_back(Method::IntegratedGradients);
    if (can.splitsScore)
        methods.push_back(can.isLinear ? Method::Weights : Method::Contribution);
    methods.push_back(Method::LeaveOneOut);
    return methods;
}

Method quickMethod(const Classifier& classifier) {
    const Method usual = methodsOf(classifier).front();
    return usual == Method::IntegratedGradients ? Method::Contribution : usual;
}

Method findMethod(const Classifier& classifier, const QString& key) {
    QStringList keys;
    for (const Method method : methodsOf(classifier)) {
        if (key.isEmpty() || key == keyOf(method))
            return method;
        keys << keyOf(method);
    }
    throw UsageError(Tr::tr("This run's model has no method “%1”. It has: %2."), key, keys.join(", "));
}

std::vector<float> Highlight::support() const {
    std::vector<float> values;
    for (const HighlightedWord& word : words)
        if (word.read)
            values.push_back(isSigned() ? word.weight * static_cast<float>(side) : word.weight);
    return values;
}

Highlight Highlight::reweighted(std::span<const float> weights) const {
    Highlight copy = *this;
    for (std::size_t index = 0; index < std::min(words.size(), weights.size()); ++index)
        copy.words[index].weight = weights[index];
    return copy;
}

std::vector<HighlightedWord> wordsOf(const std::string& text) {
    std::vector<HighlightedWord> words;
    tokenise(text, [&](const Token& token) { words.push_back({token.begin, token.end, 0, isWordLike(token.word)}); });
    return words;
}

Highlight highlight(const Classifier& classifier, const ClassScheme& classes, const std::string& text, Corpus corpus,
                    Method method, const std::vector<bool>& struck, const Progress& progress) {
    Highlight result{.text = text, .words = wordsOf(text), .method = method};
    std::vector<bool> keep(result.words.size());
    for (std::size_t index = 0; index < keep.size(); ++index)
        keep[index] = !(result.words[index].struck = index < struck.size() && struck[index]);
    corpus.documents.front() = corpus.documents.front().keeping(keep);

    const Matrix logits = classifier.logits(corpus);
    result.probabilities = softmax(logits).values;
    const Reading reading = classifier.read(corpus);
    std::vector<float> weights;
    if (method == Method::Attention) {
        weights = reading.attention.at(0).words;
        for (const AttentionChannel& channel : std::span(reading.attention).subspan(1))
            result.channels.push_back({channel.name, overAllWords(channel.words, result.words),
                                       overAllWords(channel.sentences, result.words)});
    } else if (const std::vector<float> direction = directionFor(classes, result);
               method == Method::IntegratedGradients) {
        weights = classifier.integratedGradients(corpus, direction).words;
    } else if (method == Method::LeaveOneOut) {
        weights =
            leaveOneOut(classifier, corpus, reading.known.size(), scoreOf(logits[0], direction), direction, progress);
    } else {
        weights = classifier.contributions(corpus, direction);
    }
    std::size_t next = 0;
    for (HighlightedWord& word : result.words)
        if (!word.struck && next < weights.size()) {
            word.read = true;
            word.known = reading.known[next];
            word.weight = weights[next++];
        }
    return result;
}

double agreement(const Highlight& a, const Highlight& b) {
    std::vector<float> first = a.support(), second = b.support();
    // Attention says only how much a word matters, so a signed method is compared with it by size.
    if (a.isSigned() != b.isSigned())
        for (float& value : a.isSigned() ? first : second)
            value = std::abs(value);
    return first.size() == second.size() ? rankCorrelation(first, second) : NAN;
}

} // namespace rl
