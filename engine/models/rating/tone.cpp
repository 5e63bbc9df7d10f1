#include "models/rating/tone.h"

#include "core/random.h"
#include "metrics/statistics.h"

namespace rl {

namespace {
constexpr int kMostWords = 20000;
/// A pass of gradient descent at each rate. So few passes keep rare terms' weights small.
constexpr std::array kRates{0.15F, 0.06F, 0.02F};
} // namespace

Tone::Tone(const Sentences& training, std::span<const float> ratings)
    : m_terms(training.corpus, true, kMostWords), m_weights(m_terms.termCount()) {
    std::vector<double> targets;
    for (const int review : training.reviewOf)
        targets.push_back(ratings[review]);
    const double centre = mean(targets), spread = std::sqrt(variance(targets)) + 1e-9;
    const std::vector<std::vector<Tfidf::Entry>> vectors = m_terms.transform(training.corpus);
    std::vector<int> order = indices(vectors.size());
    Random random(0);
    for (const float rate : kRates) {
        random.shuffle(order);
        for (const int index : order) {
            const float error = static_cast<float>((targets[index] - centre) / spread) - score(vectors[index]);
            for (const auto [term, value] : vectors[index])
                m_weights[term] += rate * error * value;
        }
    }
}

Tone::Tone(const TensorFile& file) : m_terms(file), m_weights(file.get<float>("tone", {m_terms.termCount()})) {}

void Tone::save(TensorFile& file) const {
    m_terms.save(file);
    file.put<float>("tone", m_weights);
}

float Tone::score(std::span<const Tfidf::Entry> terms) const {
    float sum = 0;
    for (const auto [term, value] : terms)
        sum += m_weights[term] * value;
    return sum;
}

std::vector<float> Tone::operator()(const Corpus& sentences) const {
    const std::vector<int> wordIds = m_terms.wordIds(sentences);
    std::vector<float> tones(sentences.documents.size());
#pragma omp parallel for schedule(dynamic, 64) if (tones.size() > 256)
    for (std::size_t index = 0; index < tones.size(); ++index)
        tones[index] = score(m_terms.vectorOf(sentences.documents[index], wordIds));
    return tones;
}

} // namespace rl
