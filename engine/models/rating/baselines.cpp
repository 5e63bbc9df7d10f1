#include "core/random.h"
#include "models/common_settings.h"
#include "models/rating/alternation.h"
#include "models/rating/specs.h"

namespace rl {

namespace {

/// Each strength, or for biases each pair of them, is one step, and validation keeps the best.
constexpr std::array kBiasStrengths{32.0, 16.0, 8.0, 4.0, 2.0, 1.0};
constexpr std::array kFactorStrengths{64.0, 45.0, 32.0, 23.0, 16.0, 11.0, 8.0, 5.6, 4.0, 2.0};
constexpr int kFactorSweeps = 20;

class GridLearner : public Learner {
public:
    explicit GridLearner(const RatingInput& input)
        : m_input(input), m_factorCount(input.settings.integer("factors")),
          m_alternation(input, indices(input.pairs.size())), m_model(Factors(input, m_factorCount)) {
        if (m_factorCount > 0)
            m_alternation.tuneBiases();
    }

    qint64 stepsPerEpoch() const override {
        return m_factorCount > 0 ? std::ssize(kFactorStrengths)
                                 : std::ssize(kBiasStrengths) * std::ssize(kBiasStrengths);
    }

    const Predictor& predictor() const override { return m_model; }

    StepReport step(qint64 index) override {
        Factors& factors = m_model.factors;
        if (m_factorCount > 0) {
            m_alternation.strengths.factors.fill(kFactorStrengths.at(index));
            factors = Factors(m_input, m_factorCount);
            scatter(factors, m_input.seed);
            m_alternation.sweep(factors, {}, kFactorSweeps);
        } else {
            m_alternation.strengths.biases = {kBiasStrengths.at(index / kBiasStrengths.size()),
                                              kBiasStrengths.at(index % kBiasStrengths.size())};
            factors = m_alternation.fitBiases();
        }
        return {{{"mse", m_alternation.squaredError(factors)}}, std::ssize(m_input.pairs)};
    }

private:
    const RatingInput& m_input;
    int m_factorCount;
    Alternation m_alternation;
    Rater m_model;
};

ModelSpec baselineSpec(ModelSpec spec) {
    spec.needs = {Role::User, Role::Item, Role::Rating};
    spec.diagram = [](const Settings& settings) {
        std::vector<Block> blocks{
            {Block::Kind::Input, Tr::tr("User and item"), Tr::tr("two ids"), Tr::tr("No review is read.")},
            {Block::Kind::Vectors, Tr::tr("Biases"), toQt(2),
             Tr::tr("How far the user's ratings, and the item's, lie from the mean.")}};
        if (settings.has("factors"))
            blocks.push_back({Block::Kind::Pooling, Tr::tr("Factors"),
                              fill(Tr::tr("%1 × %2"), 2, settings.integer("factors")),
                              Tr::tr("Tastes and qualities, found from the ratings alone.")});
        blocks.push_back(ratingBlock());
        return blocks;
    };
    spec.memory = [](const Settings& settings, Row rows) { return 24.0 * rows * (settings.real("factors") + 4); };
    spec.makeLearner = [](const RatingInput& input, const Progress&) { return std::make_unique<GridLearner>(input); };
    spec.load = [](const Settings&, const TensorFile& file) { return std::make_unique<Rater>(Factors(file)); };
    return spec;
}

} // namespace

SettingSpec factorsSetting() {
    return setting::prominent(setting::whole("factors", Tr::tr("Factors"),
                                             Tr::tr("How many tastes each user, and qualities each item, is given."), 8,
                                             1, 64));
}

Block ratingBlock() {
    return {Block::Kind::Output, Tr::tr("Rating"), toQt(1),
            Tr::tr("The mean rating, plus both biases, plus the product of any factors.")};
}

ModelSpec biasesSpec() {
    return baselineSpec({.name = "biases",
                         .title = Tr::tr("Biases"),
                         .summary = Tr::tr("How harsh the user is and how good the item. Instant, and hard to beat.")});
}

ModelSpec mfSpec() {
    return baselineSpec({.name = "mf",
                         .title = Tr::tr("Matrix factorisation"),
                         .summary = Tr::tr("Biases, plus tastes that are found from the ratings alone."),
                         .settings = {factorsSetting()}});
}

} // namespace rl
