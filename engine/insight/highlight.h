#pragma once

#include "data/classes.h"
#include "models/classifier.h"

namespace rl {

enum class Method { Attention, Contribution, Weights, IntegratedGradients, LeaveOneOut };

QString keyOf(Method method);
QString labelOf(Method method);
QString helpOf(Method method);
/// The methods that a model allows, its default first.
std::vector<Method> methodsOf(const Classifier& classifier);
/// The method that costs least, for lists and replays.
Method quickMethod(const Classifier& classifier);
/// The default for an empty key. Throws UsageError that lists the model's methods.
Method findMethod(const Classifier& classifier, const QString& key);

struct HighlightedWord {
    std::uint32_t begin = 0; ///< bytes of the original text
    std::uint32_t end = 0;
    float weight = 0;
    bool isWord = true; ///< false for punctuation and emoji
    bool struck = false;
    bool read = false;
    bool known = true;
};

/// A review with a weight on each word, and the prediction that they explain.
struct Highlight {
    std::string text;
    std::vector<HighlightedWord> words;
    std::vector<float> probabilities;
    Method method = Method::Attention;
    /// What negative and positive weights push towards; empty for attention, which has no sign.
    QString low, high;
    /// −1 where the prediction lies on the side of negative weights.
    int side = 1;
    /// Further views of attention, with a value for each of `words`.
    std::vector<AttentionChannel> channels;

    int predicted() const { return argmax(probabilities); }
    bool isSigned() const { return method != Method::Attention; }
    /// How much each read word speaks for the prediction.
    std::vector<float> support() const;
    /// This highlight with other weights, one for each of `words`.
    Highlight reweighted(std::span<const float> weights) const;
};

/// Explains the one review of `corpus`, which was made from `text`. Words marked in `struck` are left out of it.
Highlight highlight(const Classifier& classifier, const ClassScheme& classes, const std::string& text, Corpus corpus,
                    Method method, const std::vector<bool>& struck = {}, const Progress& progress = {});

/// The words of `text`, with no weight yet.
std::vector<HighlightedWord> wordsOf(const std::string& text);
/// Spearman's correlation of two highlights of one review.
double agreement(const Highlight& a, const Highlight& b);

} // namespace rl
