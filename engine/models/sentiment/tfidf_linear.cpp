#include "models/sentiment/classical.h"
#include "models/sentiment/specs.h"
#include "text/tfidf.h"

#include <linear.h>

namespace rl {

namespace {

/// Inverse strengths of regularisation. Each is one step, and validation keeps the best.
constexpr std::array kCosts{1.0, 3.0, 10.0, 30.0};
/// On more rows the last takes as long as the others together, and validates no better.
constexpr std::size_t kMostRowsForLast{50'000};

using Vectors = std::vector<std::vector<Tfidf::Entry>>;

class LinearClassifier : public Classifier {
public:
    LinearClassifier(Tfidf terms, Matrix termWeights) : tfidf(std::move(terms)), weights(std::move(termWeights)) {
        requireIntact(weights.rows() == tfidf.termCount() + 1U);
    }

    Capabilities capabilities() const override { return {.splitsScore = true, .isLinear = true}; }
    Matrix logits(const Corpus& corpus, const Progress& /*progress*/) const override {
        return logitsOf(tfidf.transform(corpus));
    }
    Reading read(const Corpus& review) const override { return readAll(review, tfidf.words()); }
    qint64 parameterCount() const override { return std::ssize(weights.values); }

    Matrix logitsOf(const Vectors& vectors) const {
        Matrix result(vectors.size(), weights.columns);
#pragma omp parallel for if (vectors.size() > 256)
        for (std::size_t row = 0; row < vectors.size(); ++row) {
            std::ranges::copy(weights[tfidf.termCount()], result[row].begin());
            for (const auto [term, value] : vectors[row])
                for (std::size_t label = 0; label < weights.columns; ++label)
                    result[row][label] += value * weights[term][label];
        }
        return result;
    }

    std::vector<float> contributions(const Corpus& review, std::span<const float> direction) const override {
        const std::vector<Tfidf::Occurrence> occurrences = tfidf.occurrences(review.documents.front(), *review.lexicon);
        std::map<int, float> scoreOf, wordsOf;
        const Vectors vectors = tfidf.transform(review);
        for (const auto [term, value] : vectors.front())
            scoreOf[term] = value * std::inner_product(direction.begin(), direction.end(), weights[term].begin(), 0.0F);
        for (const auto [term, first, last] : occurrences)
            wordsOf[term] += static_cast<float>(last - first + 1);
        std::vector<float> parts(review.documents.front().words.size());
        for (const auto [term, first, last] : occurrences)
            for (int word = first; word <= last; ++word)
                parts[word] += scoreOf[term] / wordsOf[term];
        return parts;
    }

    TensorFile save() const override {
        TensorFile file;
        tfidf.save(file);
        file.put("weights", weights);
        return file;
    }

    Tfidf tfidf;
    Matrix weights; ///< [terms + 1, classes]; the last row is the bias
};

LinearClassifier untrained(const TrainingInput& input) {
    Tfidf tfidf(input.corpus, input.settings.isOn("pairs"), input.settings.integer("vocabulary"));
    Matrix weights(tfidf.termCount() + 1, input.classes());
    return {std::move(tfidf), std::move(weights)};
}

class LinearLearner : public Learner {
public:
    explicit LinearLearner(const TrainingInput& input)
        : m_input(input), m_model(untrained(input)), m_vectors(m_model.tfidf.transform(input.corpus)),
          m_rows(m_vectors, m_model.tfidf.termCount() + 1), m_costs(input) {}

    qint64 stepsPerEpoch() const override { return std::ssize(kCosts) - (m_vectors.size() > kMostRowsForLast); }
    const Predictor& predictor() const override { return m_model; }

    StepReport step(qint64 index) override {
        const int features = m_model.tfidf.termCount() + 1;
        const problem task{static_cast<int>(m_vectors.size()), features, m_costs.targets.data(), m_rows.data(), 1};
        const parameter solver{.solver_type = L2R_LR_DUAL,
                               .eps = 0.5,
                               .C = kCosts.at(index),
                               .nr_weight = static_cast<int>(m_costs.labels.size()),
                               .weight_label = m_costs.labels.data(),
                               .weight = m_costs.weights.data()};
        set_print_string_function([](const char*) {});
        std::srand(m_input.seed + 1); // LIBLINEAR shuffles with rand()
        const std::unique_ptr<model, void (*)(model*)> fitted(train(&task, &solver),
                                                              [](model* owned) { free_and_destroy_model(&owned); });

        std::ranges::fill(m_model.weights[features - 1], kImpossible);
        // With two classes LIBLINEAR gives w and −w, whose difference would be twice the log-odds.
        const double scale = fitted->nr_class == 2 ? 0.5 : 1;
        for (int label = 0; label < fitted->nr_class; ++label)
            for (int feature = 1; feature <= features; ++feature)
                m_model.weights[feature - 1][fitted->label[label]] =
                    static_cast<float>(scale * (feature < features ? get_decfun_coef(fitted.get(), feature, label)
                                                                   : get_decfun_bias(fitted.get(), label)));
        return reportFit(m_model.logitsOf(m_vectors), m_input);
    }

private:
    const TrainingInput& m_input;
    LinearClassifier m_model;
    Vectors m_vectors;
    SparseRows<feature_node> m_rows;
    ClassCosts m_costs;
};

} // namespace

ModelSpec tfidfLinearSpec() {
    ModelSpec spec{.name = "tfidf-linear",
                   .title = Tr::tr("TF-IDF, linear"),
                   .summary =
                       Tr::tr("Adds up a weight for each word and pair of words. Quick, and the baseline to beat."),
                   .settings = taskSettings(0.5)};
    spec.settings.insert(spec.settings.begin() + 1, {{"pairs",
                                                      Tr::tr("Word pairs"),
                                                      Tr::tr("Also count adjacent pairs, such as “not good”."),
                                                      SettingSpec::Type::Switch,
                                                      true,
                                                      0,
                                                      0,
                                                      {},
                                                      true},
                                                     setting::vocabulary(100000)});
    spec.diagram = [](const Settings& settings) {
        return std::vector<Block>{
            {Block::Kind::Input, Tr::tr("Words"), Tr::tr("n"),
             Tr::tr("The review, cut into words and punctuation marks.")},
            {Block::Kind::Vectors, Tr::tr("TF-IDF"), settings.isOn("pairs") ? Tr::tr("words + pairs") : Tr::tr("words"),
             Tr::tr("Counts each term, giving more to rare ones. Order is lost.")},
            outputBlock(
                settings, Tr::tr("Logistic"),
                Tr::tr("A weight per term and class. Validation picks one of four strengths of regularisation."))};
    };
    spec.memory = [](const Settings&, Row rows) { return 5000.0 * rows; };
    spec.makeLearner = [](const TrainingInput& input, const Progress&) {
        return std::make_unique<LinearLearner>(input);
    };
    spec.load = [](const Settings&, const TensorFile& file) {
        return std::make_unique<LinearClassifier>(Tfidf(file), file.matrix("weights"));
    };
    return spec;
}

} // namespace rl
