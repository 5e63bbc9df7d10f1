#pragma once

#include "text/sentences.h"
#include "text/tfidf.h"

namespace rl {

/// How far a sentence speaks for a rating above the mean, in standard deviations of the ratings: a linear model on
/// words and pairs, with each sentence given its review's rating.
class Tone {
public:
    Tone(const Sentences& training, std::span<const float> ratings);
    explicit Tone(const TensorFile& file);
    void save(TensorFile& file) const;

    std::vector<float> operator()(const Corpus& sentences) const;

private:
    float score(std::span<const Tfidf::Entry> terms) const;

    Tfidf m_terms;
    std::vector<float> m_weights;
};

} // namespace rl
