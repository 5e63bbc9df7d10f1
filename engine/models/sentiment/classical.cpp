#include "models/sentiment/classical.h"

#include "metrics/classification.h"

namespace rl {

ClassCosts::ClassCosts(const TrainingInput& input) {
    for (int label = 0; label < input.classes(); ++label)
        if (std::ranges::count(input.labels, label) > 0) {
            labels.push_back(label);
            weights.push_back(input.classWeights[label]);
        }
}

StepReport reportFit(const Matrix& logits, std::span<const int> labels, const TrainingInput& input) {
    const Matrix probabilities = softmax(logits);
    StepReport report{{{"loss", logLoss(probabilities, labels, input.classWeights)},
                       {"accuracy", Confusion(input.classes(), labels, decide(probabilities)).accuracy()}}};
    for (const Document& document : input.corpus.documents)
        report.tokens += std::ssize(document.words);
    return report;
}

Reading readAll(const Corpus& review, const Vocabulary& words) {
    Reading reading;
    for (const Word word : review.documents.front().words)
        reading.known.push_back(words.find((*review.lexicon)[word.id]) != Vocabulary::kAbsent);
    return reading;
}

} // namespace rl
