#include "models/sentiment/classical.h"
#include "models/sentiment/linear_shards.h"
#include "models/sentiment/specs.h"

namespace rl {

namespace {

/// Inverse strengths of regularisation. Each is one step, and validation keeps the best.
constexpr std::array kCosts{1.0, 3.0, 10.0, 30.0};
/// On more rows the last takes as long as the others together, and validates no better.
constexpr std::size_t kMostRowsForLast{50'000};
/// 640 MB, or about 140,000 reviews of 140 words.
constexpr std::size_t kMostNodes{40'000'000};

class LinearClassifier : public Classifier {
public:
    LinearClassifier(Tfidf terms, Matrix termWeights) : tfidf(std::move(terms)), weights(std::move(termWeights)) {
        requireIntact(weights.rows() == tfidf.termCount() + 1U);
    }

    Capabilities capabilities() const override { return {.splitsScore = true, .isLinear = true}; }
    Reading read(const Corpus& review) const override { return readAll(review, tfidf.words()); }
    qint64 parameterCount() const override { return std::ssize(weights.values); }

    Matrix logits(const Corpus& corpus, const Progress& /*progress*/) const override {
        const std::vector<int> wordIds = tfidf.wordIds(corpus);
        Matrix result(corpus.documents.size(), weights.columns);
#pragma omp parallel for schedule(dynamic, 64) if (result.rows() > 256)
        for (std::size_t row = 0; row < result.rows(); ++row) {
            std::ranges::copy(weights[tfidf.termCount()], result[row].begin());
            for (const auto [term, value] : tfidf.vectorOf(corpus.documents[row], wordIds))
                for (std::size_t label = 0; label < weights.columns; ++label)
                    result[row][label] += value * weights[term][label];
        }
        return result;
    }

    std::vector<float> contributions(const Corpus& review, std::span<const float> direction) const override {
        const std::vector<int> wordIds = tfidf.wordIds(review);
        const std::vector<Tfidf::Occurrence> occurrences = tfidf.occurrences(review.documents.front(), wordIds);
        std::map<int, float> scoreOf, wordsOf;
        for (const auto [term, value] : tfidf.vectorOf(review.documents.front(), wordIds))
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
        file.refer("weights", weights);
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

/// Fits each class against the rest. Each further shard corrects the model so far, whose score is one more feature.
class LinearLearner : public Learner {
public:
    LinearLearner(const TrainingInput& input, std::size_t mostNodes)
        : m_input(input), m_model(untrained(input)), m_shards(input, m_model.tfidf, mostNodes),
          m_labels(ClassCosts(input).labels) {}

    qint64 stepsPerEpoch() const override { return std::ssize(kCosts) - (m_input.labels.size() > kMostRowsForLast); }
    const Predictor& predictor() const override { return m_model; }

    StepReport step(qint64 index) override {
        std::vector fits(hasTwoClasses() ? 1 : m_labels.size(), std::vector<double>(m_model.weights.rows()));
        std::srand(m_input.seed + 1); // LIBLINEAR shuffles with rand()
        for (int shard = 0; shard < m_shards.count(); ++shard) {
            m_shards.load(shard);
            for (std::size_t fit = 0; fit < fits.size(); ++fit)
                improve(fits[fit], m_labels[fit], kCosts.at(index));
        }
        Matrix logits(m_shards.labels().size(), m_input.classes());
        std::ranges::fill(logits.values, kImpossible);
        std::ranges::fill(m_model.weights[m_model.tfidf.termCount()], kImpossible);
        for (std::size_t fit = 0; fit < fits.size(); ++fit) {
            spread(fits[fit], fit, m_model.weights);
            spread(m_shards.scores(fits[fit]), fit, logits);
        }
        return reportFit(logits, m_shards.labels(), m_input);
    }

private:
    bool hasTwoClasses() const { return m_labels.size() == 2; }

    void improve(std::vector<double>& weights, int label, double cost) {
        std::array sides{1, -1};
        std::array<double, 2> sideWeights{m_input.classWeights[label],
                                          hasTwoClasses() ? m_input.classWeights[m_labels[1]] : 1};
        const parameter solver{.solver_type = L2R_LR_DUAL,
                               .eps = 0.5,
                               .C = cost,
                               .nr_weight = 2,
                               .weight_label = sides.data(),
                               .weight = sideWeights.data()};
        set_print_string_function([](const char*) {});
        const std::unique_ptr<model, void (*)(model*)> fitted(train(&m_shards.separate(label, weights), &solver),
                                                              [](model* owned) { free_and_destroy_model(&owned); });
        const double kept = LinearShards::kScoreScale * fitted->w[weights.size()];
        for (std::size_t feature = 0; feature < weights.size(); ++feature)
            weights[feature] = kept * weights[feature] + fitted->w[feature];
    }

    /// Writes a fit's values to its class's column. Two classes have only one fit, and get half its log-odds each.
    void spread(std::span<const double> values, std::size_t fit, Matrix& byClass) const {
        for (std::size_t row = 0; row < values.size(); ++row) {
            byClass[row][m_labels[fit]] = static_cast<float>(hasTwoClasses() ? values[row] / 2 : values[row]);
            if (hasTwoClasses())
                byClass[row][m_labels[1]] = -byClass[row][m_labels[0]];
        }
    }

    const TrainingInput& m_input;
    LinearClassifier m_model;
    LinearShards m_shards;
    std::vector<int> m_labels; ///< those that occur in training
};

} // namespace

std::unique_ptr<Learner> makeLinearLearner(const TrainingInput& input, std::size_t mostNodes) {
    return std::make_unique<LinearLearner>(input, mostNodes);
}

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
    spec.memory = [](const Settings&, Row rows) {
        return std::min<double>(5000.0 * rows, sizeof(feature_node) * kMostNodes) + 100.0 * rows;
    };
    spec.makeLearner = [](const TrainingInput& input, const Progress&) { return makeLinearLearner(input, kMostNodes); };
    spec.load = [](const Settings&, const TensorFile& file) {
        return std::make_unique<LinearClassifier>(Tfidf(file), file.matrix("weights"));
    };
    return spec;
}

} // namespace rl
