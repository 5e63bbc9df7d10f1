#pragma once

#include "models/rating/opinions.h"
#include "nn/layers.h"
#include "nn/recurrent.h"
#include "nn/text_convolution.h"

namespace rl {

using nn::Tensor;

/// What each of some sentences is to be about. A stranger, with zeros for a prior, leaves that side out, which makes
/// one network the user's generator, the item's, and the pair's.
struct Prompts {
    void add(const Pair& pair, bool praises);
    std::int64_t size() const { return std::ssize(tones); }
    /// These, and then `more`.
    Prompts then(const Prompts& more) const;
    Prompts select(std::span<const int> chosen) const;

    std::array<std::vector<int>, 2> owners;
    std::vector<float> tones; ///< 1 to praise, −1 to complain
    Tensor priors;            ///< [sentences, 2 × prior width], the user's first
};

struct WritingShape {
    int words;
    std::array<int, 2> owners;
    int priorWidth;
    int hidden;
    int seed;
};

/// A GRU that writes a sentence word by word.
class Generator {
public:
    struct Sample {
        Sentence words;
        /// Per word, at temperature 1.
        float meanLogLikelihood = 0;
    };

    explicit Generator(const WritingShape& shape);

    /// [sentences]: of all words and the end, each given the real ones before it.
    Tensor logLikelihoods(std::span<const Sentence> sentences, const Prompts& prompts,
                          const nn::Dropout& dropout) const;
    /// Never writes the unknown word.
    std::vector<Sample> sample(const Prompts& prompts, double temperature, Random& random) const;

    nn::Parameters parameters;

private:
    /// The prompts' part of the gates, and of the output.
    std::pair<Tensor, Tensor> steer(const Prompts& prompts, const nn::Dropout& dropout) const;
    /// Of the words of one band. Band 0 has the commonest words, and then one class for each further band, so that
    /// most steps never score the rare ones (Grave et al. 2017).
    Tensor logits(const Tensor& outputs, int band) const;
    int bandOf(int word) const;

    /// Band b is words [m_bands[b], m_bands[b + 1]).
    std::vector<int> m_bands;
    /// The same vectors read a word and score it.
    Tensor m_words, m_wordBias, m_classes, m_classBias;
    std::array<nn::Parameter*, 2> m_owners;
    nn::Linear m_steering;
    nn::Recurrent m_recurrent;
    nn::Linear m_output;
};

/// A TextCNN that judges whether a person wrote a sentence, and wrote it as this user or of this item.
class Discriminator {
public:
    explicit Discriminator(const WritingShape& shape);

    /// [sentences]: the log-odds that each is genuine.
    Tensor operator()(std::span<const Sentence> sentences, const Prompts& prompts, const nn::Dropout& dropout) const;

    nn::Parameters parameters;

private:
    nn::Parameter& m_words;
    nn::TextConvolution m_convolution;
    std::array<nn::Parameter*, 2> m_owners;
    nn::Linear m_query;
    nn::Linear m_head;
};

/// REINFORCE: minimising this makes samples likelier by how far their reward exceeds the mean of all.
Tensor policyLoss(const Tensor& logLikelihoods, const Tensor& rewards);

} // namespace rl
