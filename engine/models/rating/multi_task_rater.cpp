#include "models/rating/multi_task_rater.h"

#include <ATen/Functions.h>

#include <set>

namespace rl {

namespace {

constexpr int kCandidatesPerSentence = 20;
constexpr std::size_t kSentencesPerBatch = 512;

/// Whether a content word, or any pair of words, comes twice.
bool loops(const Sentence& sentence, const Opinions& opinions) {
    std::set<std::pair<int, int>> seen;
    for (std::size_t at = 0; at < sentence.size(); ++at)
        if ((opinions.isContent(sentence[at]) && !seen.emplace(sentence[at], -1).second) ||
            (at > 0 && (sentence[at] == sentence[at - 1] || !seen.emplace(sentence[at - 1], sentence[at]).second)))
            return true;
    return false;
}

} // namespace

MultiTaskRater::MultiTaskRater(const RatingInput& input)
    : TextRater(input, PriorNetwork::Pooling::FinalStates), opinions(input, input.settings.integer("written_words")),
      shape(shapeFor(input.settings, input.seed)), generator(shape), discriminator(shape),
      m_adversarial(input.settings.isOn("adversarial")) {}

MultiTaskRater::MultiTaskRater(const Settings& settings, const TensorFile& file)
    : TextRater(settings, file, PriorNetwork::Pooling::FinalStates), opinions(file, factors.owners[ItemSide].size()),
      shape(shapeFor(settings, 0)), generator(shape), discriminator(shape),
      m_adversarial(settings.isOn("adversarial")) {
    generator.parameters.load(file);
    discriminator.parameters.load(file);
}

WritingShape MultiTaskRater::shapeFor(const Settings& settings, int seed) const {
    return {opinions.wordCount(),
            {factors.owners[UserSide].size(), factors.owners[ItemSide].size()},
            network.width(),
            settings.integer("generator_hidden"),
            seed};
}

qint64 MultiTaskRater::parameterCount() const {
    return TextRater::parameterCount() + generator.parameters.count() + discriminator.parameters.count();
}

TensorFile MultiTaskRater::save() const {
    TensorFile file = TextRater::save();
    opinions.save(file);
    generator.parameters.save(file);
    discriminator.parameters.save(file);
    return file;
}

void MultiTaskRater::attachPriors(Prompts& prompts) const {
    std::vector<Tensor> sides;
    for (const Side side : kSides)
        sides.push_back(nn::rowsOf(priors[side], prompts.owners[side])
                            .mul(nn::toTensor(prompts.owners[side]).ne(kStranger).unsqueeze(1)));
    prompts.priors = at::cat(sides, 1);
}

std::vector<float> MultiTaskRater::merits(std::span<const Generator::Sample> samples, const Prompts& prompts) const {
    // A sentence is worth more the more fluent it is, the clearer its tone and the more it is about this item. Each
    // of the last two is capped, or it would win with a heap of telling words.
    constexpr float kFluency = 2.2F, kTone = 4, kClearTone = 0.6F, kMostAffinity = 2.5F, kMostGrounding = 4;
    constexpr float kInvention = 2, kStockPhrase = 2, kLeastGrounding = 0.8F, kStray = -0.5F, kGenuineness = 0.5F,
                    kFlaw = 20, kTooShort = 1.5F;
    constexpr std::size_t kSayingLength = 7;
    std::vector<Sentence> sentences;
    for (const Generator::Sample& sample : samples)
        sentences.push_back(sample.words);
    const std::vector<float> tones = opinions.tonesOf(sentences);
    const Matrix genuine = nn::toMatrix(at::log_sigmoid(discriminator(sentences, prompts, {})).unsqueeze(1));
    const int item = prompts.owners[ItemSide].front();
    std::vector<float> result;
    for (std::size_t index = 0; index < samples.size(); ++index) {
        const Sentence& sentence = sentences[index];
        float grounding = 0, inventions = 0;
        for (const int word : sentence)
            if (item != kStranger && opinions.isContent(word)) {
                const std::optional<float> affinity = opinions.affinity(item, word);
                grounding += std::min(affinity.value_or(0), kMostAffinity);
                inventions += affinity ? std::max(0.0F, kStray - *affinity) : 1;
            }
        const float tone = tones[index] * prompts.tones[index];
        const bool flawed = tone <= 0 || loops(sentence, opinions) || sentence.size() >= Opinions::kLongest;
        result.push_back(kFluency * samples[index].meanLogLikelihood + kTone * std::min(tone, kClearTone) +
                         std::min(grounding, kMostGrounding) - kInvention * inventions -
                         (item != kStranger && grounding < kLeastGrounding ? kStockPhrase : 0) +
                         (m_adversarial ? kGenuineness * genuine[index][0] : 0) - (flawed ? kFlaw : 0) -
                         (sentence.size() < kSayingLength ? kTooShort : 0));
    }
    return result;
}

Writer::Text MultiTaskRater::write(const Request& request) const {
    constexpr float kRepetition = 2.5F;
    const auto praisesAt = [&](int place) { return Factors::praisesAt(place, factors.praises(request.pair)); };
    Prompts prompts;
    for (int index = 0; index < Factors::kRemarks * kCandidatesPerSentence; ++index)
        prompts.add(request.pair, praisesAt(index / kCandidatesPerSentence));
    attachPriors(prompts);
    Random random(static_cast<std::uint64_t>(request.pair[UserSide]) << 32 | request.pair[ItemSide], request.draw);
    const std::vector<Generator::Sample> samples = generator.sample(prompts, request.temperature, random);
    std::vector<float> worth = merits(samples, prompts);

    Text result;
    const int item = request.pair[ItemSide];
    for (int place = 0; place < Factors::kRemarks; ++place) {
        std::vector<int> fitting = indices(samples.size());
        std::erase_if(fitting, [&](int index) { return (prompts.tones[index] > 0) != praisesAt(place); });
        const int best = std::ranges::max(fitting, {}, [&](int index) { return worth[index]; });
        if (!std::isfinite(worth[best]))
            continue;
        const Sentence& chosen = samples[best].words;
        appendSpaced(result.text, spell(chosen));
        for (const int word : chosen)
            if (item != kStranger && opinions.isContent(word) && !opinions.affinity(item, word))
                result.unsupported.push_back(opinions.word(word));
        for (std::size_t index = 0; index < samples.size(); ++index) {
            for (const int word : samples[index].words)
                worth[index] -= opinions.isContent(word) && std::ranges::count(chosen, word) > 0 ? kRepetition : 0;
            if (samples[index].words == chosen)
                worth[index] = -INFINITY;
        }
    }
    return result;
}

std::vector<Sentence> MultiTaskRater::sentencesOf(const Corpus& reviews, std::size_t most) const {
    const std::vector<Opinions::Opinion> found = opinions.in(reviews);
    std::vector<Sentence> sentences(std::min(most, found.size()));
    for (std::size_t index = 0; index < sentences.size(); ++index)
        sentences[index] = opinions.wordsOf(found[index * found.size() / sentences.size()], reviews);
    return sentences;
}

Writer::Likelihood MultiTaskRater::likelihood(const Corpus& reviews, std::span<const Pair> pairs) const {
    const std::vector<Opinions::Opinion> found = opinions.in(reviews);
    Likelihood result;
    for (std::size_t first = 0; first < found.size(); first += kSentencesPerBatch) {
        Prompts prompts;
        for (const Opinions::Opinion& opinion :
             std::span(found).subspan(first, std::min(kSentencesPerBatch, found.size() - first))) {
            prompts.add(pairs[opinion.review], opinion.praises);
            result.sentences.push_back(opinions.wordsOf(opinion, reviews));
            // The prompt's tone comes from the sentence itself, so its cost is counted too.
            result.logSum += std::log(opinion.praises ? opinions.praiseShare() : 1 - opinions.praiseShare());
        }
        attachPriors(prompts);
        result.logSum +=
            generator.logLikelihoods(std::span(result.sentences).subspan(first), prompts, {}).sum().item<double>();
    }
    return result;
}

} // namespace rl
