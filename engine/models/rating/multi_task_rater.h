#pragma once

#include "models/rating/generator.h"
#include "models/rating/prior_network.h"

namespace rl {

/// The trained multi-task model. An explanation is three sentences, each the best of many that the generator drew.
class MultiTaskRater : public TextRater, Writer {
public:
    explicit MultiTaskRater(const RatingInput& input);
    MultiTaskRater(const Settings& settings, const TensorFile& file);

    const Writer* writer() const override { return this; }
    qint64 parameterCount() const override;
    TensorFile save() const override;

    Text write(const Request& request) const override;
    std::string spell(const Sentence& sentence) const override { return opinions.spell(sentence); }
    int wordCount() const override { return opinions.wordCount(); }
    std::vector<Sentence> sentencesOf(const Corpus& reviews, std::size_t most) const override;
    Likelihood likelihood(const Corpus& reviews, std::span<const Pair> pairs) const override;

    Opinions opinions;
    WritingShape shape;
    Generator generator;
    Discriminator discriminator;

private:
    WritingShape shapeFor(const Settings& settings, int seed) const;
    void attachPriors(Prompts& prompts) const;
    std::vector<float> merits(std::span<const Generator::Sample> samples, const Prompts& prompts) const;

    bool m_adversarial;
};

} // namespace rl
