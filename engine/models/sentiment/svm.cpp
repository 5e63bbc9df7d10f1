#include "data/word_vectors.h"
#include "models/sentiment/classical.h"
#include "models/sentiment/specs.h"
#include "text/tfidf.h"

#include <svm.h>

namespace rl {

namespace {

/// A kernel machine's time grows with the square of the rows or faster.
constexpr int kMostRows = 12000;

using Vectors = std::vector<std::vector<Tfidf::Entry>>;

/// The form that LIBSVM takes: indices from 1, each row ended by index −1.
class SparseRows {
public:
    explicit SparseRows(const Vectors& rows) : m_nodes(rows.size()) {
        for (std::size_t row = 0; row < rows.size(); ++row) {
            m_nodes[row].reserve(rows[row].size() + 1);
            for (const auto [term, value] : rows[row])
                m_nodes[row].push_back({term + 1, value});
            m_nodes[row].push_back({-1, 0});
            m_rows.push_back(m_nodes[row].data());
        }
    }
    SparseRows(const SparseRows&) = delete;
    SparseRows& operator=(const SparseRows&) = delete;

    svm_node** data() { return m_rows.data(); }

private:
    std::vector<std::vector<svm_node>> m_nodes;
    std::vector<svm_node*> m_rows;
};

/// What the machine sees of a review, at unit length: its TF-IDF, or its word vectors averaged with those weights.
struct Features {
    Tfidf tfidf;
    Matrix wordVectors; ///< by term; empty without a file

    Vectors operator()(const Corpus& corpus) const {
        Vectors rows = tfidf.transform(corpus);
        if (wordVectors.values.empty())
            return rows;
        for (std::vector<Tfidf::Entry>& row : rows) {
            std::vector<float> sum(wordVectors.columns);
            for (const auto [term, value] : row)
                for (std::size_t index = 0; index < sum.size(); ++index)
                    sum[index] += value * wordVectors[term][index];
            const float length = std::sqrt(std::inner_product(sum.begin(), sum.end(), sum.begin(), 1e-12F));
            row.resize(sum.size());
            for (int index = 0; index < std::ssize(sum); ++index)
                row[index] = {index, sum[index] / length};
        }
        return rows;
    }
};

Features makeFeatures(const TrainingInput& input, const Progress& progress) {
    Features features{Tfidf(input.corpus, false, input.settings.integer("vocabulary"))};
    if (input.settings.text("vectors").isEmpty())
        return features;
    WordVectors vectors = readWordVectors(input.settings.text("vectors"), features.tfidf.words(), progress);
    // What all reviews share would dominate every mean, so the mean over the training words is taken off.
    const std::vector<int> counts = input.corpus.wordCounts(),
                           ids = input.corpus.lexicon->translate(features.tfidf.words());
    std::vector<double> centre(vectors.values.columns);
    double total = 0;
    for (std::size_t term = 0; term < ids.size(); ++term) {
        const double weight = vectors.found[term] ? std::sqrt(counts[ids[term]]) : 0;
        total += weight;
        for (std::size_t index = 0; index < centre.size(); ++index)
            centre[index] += weight * vectors.values[term][index];
    }
    for (std::size_t term = 0; term < ids.size(); ++term)
        for (std::size_t index = 0; vectors.found[term] && index < centre.size(); ++index)
            vectors.values[term][index] -= static_cast<float>(centre[index] / total);
    features.wordVectors = std::move(vectors.values);
    return features;
}

/// Puts a fitted LIBSVM model into arrays.
void saveMachine(const svm_model& machine, TensorFile& file) {
    const auto classes = static_cast<std::size_t>(machine.nr_class), pairs = classes * (classes - 1) / 2;
    std::vector<int> starts{0}, terms;
    std::vector<float> values;
    std::vector<double> coefficients;
    for (int index = 0; index < machine.l; ++index) {
        for (const svm_node* node = machine.SV[index]; node->index >= 0; ++node) {
            terms.push_back(node->index - 1);
            values.push_back(static_cast<float>(node->value));
        }
        starts.push_back(static_cast<int>(terms.size()));
    }
    for (const double* row : std::span(machine.sv_coef, classes - 1))
        coefficients.insert(coefficients.end(), row, row + machine.l);
    file.put<int>("support.starts", starts);
    file.put<int>("support.terms", terms);
    file.put<float>("support.values", values);
    file.put<double>("coefficients", coefficients);
    file.put<int>("labels", {machine.label, classes});
    file.put<int>("support.counts", {machine.nSV, classes});
    file.put<double>("rho", {machine.rho, pairs});
    file.put<double>("platt.a", {machine.probA, pairs});
    file.put<double>("platt.b", {machine.probB, pairs});
}

Vectors supportVectorsIn(const TensorFile& file) {
    const std::vector<int> starts = file.get<int>("support.starts"), terms = file.get<int>("support.terms");
    const std::vector<float> values = file.get<float>("support.values", {std::ssize(terms)});
    requireIntact(!starts.empty() && starts.front() == 0 && std::ranges::is_sorted(starts) &&
                  starts.back() == std::ssize(terms));
    Vectors rows(starts.size() - 1);
    for (std::size_t row = 0; row < rows.size(); ++row)
        for (int at = starts[row]; at < starts[row + 1]; ++at)
            rows[row].push_back({terms[at], values[at]});
    return rows;
}

class SvmClassifier : public Classifier {
public:
    SvmClassifier(const Settings& settings, TensorFile file)
        : m_file(std::move(file)), m_features{Tfidf(m_file), m_file.matrix("word_vectors")},
          m_classes(m_file.note("classes").toInt()), m_support(supportVectorsIn(m_file)),
          m_labels(m_file.get<int>("labels")), m_counts(m_file.get<int>("support.counts", {std::ssize(m_labels)})) {
        const qint64 present = std::ssize(m_labels), pairs = present * (present - 1) / 2;
        const qint64 total = std::ssize(m_file.get<int>("support.starts")) - 1;
        requireIntact(present >= 2 && std::ranges::min(m_labels) >= 0 && std::ranges::max(m_labels) < m_classes &&
                      std::ranges::min(m_counts) >= 0 &&
                      std::reduce(m_counts.begin(), m_counts.end(), qint64{0}) == total &&
                      (m_features.wordVectors.values.empty() ||
                       std::cmp_equal(m_features.wordVectors.rows(), m_features.tfidf.termCount())));
        m_coefficients = m_file.get<double>("coefficients", {(present - 1) * total});
        m_rho = m_file.get<double>("rho", {pairs});
        m_plattA = m_file.get<double>("platt.a", {pairs});
        m_plattB = m_file.get<double>("platt.b", {pairs});
        for (qint64 row = 0; row + 1 < present; ++row)
            m_coefficientRows.push_back(m_coefficients.data() + row * total);
        m_machine = {.param = {.svm_type = C_SVC, .kernel_type = RBF, .gamma = settings.real("gamma")},
                     .nr_class = static_cast<int>(present),
                     .l = static_cast<int>(total),
                     .SV = m_support.data(),
                     .sv_coef = m_coefficientRows.data(),
                     .rho = m_rho.data(),
                     .probA = m_plattA.data(),
                     .probB = m_plattB.data(),
                     .label = m_labels.data(),
                     .nSV = m_counts.data()};
    }

    Capabilities capabilities() const override { return {}; }
    Reading read(const Corpus& review) const override { return readAll(review, m_features.tfidf.words()); }
    qint64 parameterCount() const override { return std::ssize(m_coefficients); }
    TensorFile save() const override { return m_file; }

    Matrix logits(const Corpus& corpus, const Progress& progress) const override {
        SparseRows rows(m_features(corpus));
        Matrix result(corpus.documents.size(), m_classes);
        std::ranges::fill(result.values, kImpossible);
#pragma omp parallel for schedule(dynamic, 8)
        for (std::size_t row = 0; row < result.rows(); ++row) {
            std::vector<double> probabilities(m_labels.size(), 1);
            if (!progress.stop.stop_requested())
                svm_predict_probability(&m_machine, rows.data()[row], probabilities.data());
            for (std::size_t index = 0; index < m_labels.size(); ++index)
                result[row][m_labels[index]] = static_cast<float>(std::log(probabilities[index]));
        }
        progress.throwIfCancelled();
        return result;
    }

private:
    TensorFile m_file;
    Features m_features;
    int m_classes;
    SparseRows m_support;
    std::vector<int> m_labels, m_counts;
    std::vector<double> m_coefficients, m_rho, m_plattA, m_plattB;
    std::vector<double*> m_coefficientRows;
    svm_model m_machine{}; ///< points into the members above
};

class SvmLearner : public Learner {
public:
    SvmLearner(const TrainingInput& input, const Progress& progress)
        : m_input(input), m_features(makeFeatures(input, progress)) {}

    qint64 stepsPerEpoch() const override { return 1; }
    const Predictor& predictor() const override { return *m_model; }

    StepReport step(qint64 /*index*/) override {
        SparseRows rows(m_features(m_input.corpus));
        ClassCosts costs(m_input);
        std::vector<double> targets(m_input.labels.begin(), m_input.labels.end());
        const svm_problem task{static_cast<int>(targets.size()), targets.data(), rows.data()};
        const svm_parameter solver{.svm_type = C_SVC,
                                   .kernel_type = RBF,
                                   .gamma = m_input.settings.real("gamma"),
                                   .cache_size = 600,
                                   .eps = 1e-3,
                                   .C = m_input.settings.real("cost"),
                                   .nr_weight = static_cast<int>(costs.labels.size()),
                                   .weight_label = costs.labels.data(),
                                   .weight = costs.weights.data(),
                                   .shrinking = 1,
                                   .probability = 1};
        svm_set_print_string_function([](const char*) {});
        std::srand(m_input.seed + 1); // LIBSVM draws the folds for its probabilities with rand()
        const std::unique_ptr<svm_model, void (*)(svm_model*)> fitted(
            svm_train(&task, &solver), [](svm_model* owned) { svm_free_and_destroy_model(&owned); });
        TensorFile file;
        m_features.tfidf.save(file);
        file.put("word_vectors", m_features.wordVectors);
        file.setNote("classes", m_input.classes());
        saveMachine(*fitted, file);
        m_model = std::make_unique<SvmClassifier>(m_input.settings, std::move(file));
        return reportFit(m_model->logits(m_input.corpus, {}), m_input.labels, m_input);
    }

private:
    const TrainingInput& m_input;
    Features m_features;
    std::unique_ptr<SvmClassifier> m_model;
};

} // namespace

ModelSpec svmSpec() {
    ModelSpec spec{.name = "svm",
                   .title = Tr::tr("SVM, RBF kernel"),
                   .summary = Tr::tr("Compares a review with the training reviews. For up to 12,000 of them."),
                   .settings = taskSettings(0.25)};
    using Type = SettingSpec::Type;
    spec.settings.insert(
        spec.settings.begin() + 1,
        {setting::vectors(),
         setting::vocabulary(20000),
         {"cost", Tr::tr("Cost"), Tr::tr("C: how much an error in training costs."), Type::Real, 1, 1e-3, 1e4},
         {"gamma", Tr::tr("Gamma"),
          Tr::tr("How fast similarity falls with distance. Reviews have unit length, so 1 is the usual 1 / features."),
          Type::Real, 1, 1e-6, 1e3}});
    spec.diagram = [](const Settings& settings) {
        return std::vector<Block>{
            {Block::Kind::Input, Tr::tr("Words"), Tr::tr("n"),
             Tr::tr("The review, cut into words and punctuation marks.")},
            {Block::Kind::Vectors, settings.text("vectors").isEmpty() ? Tr::tr("TF-IDF") : Tr::tr("Mean vector"),
             Tr::tr("features"), Tr::tr("One vector for the whole review. Order is lost.")},
            {Block::Kind::Pooling, Tr::tr("RBF kernel"), Tr::tr("supports"),
             Tr::tr("The similarity to each training review near the boundary.")},
            outputBlock(settings, Tr::tr("Vote"), Tr::tr("Weighs those similarities into probabilities."))};
    };
    spec.memory = [](const Settings&, Row) { return 7e8; };
    spec.makeLearner = [](const TrainingInput& input, const Progress& progress) {
        if (std::ssize(input.labels) > kMostRows)
            throw Error(Tr::tr("%1 training reviews are too many for svm, which takes up to %2. Use tfidf-linear, or "
                               "save a random sample as a dataset."),
                        input.labels.size(), kMostRows);
        return std::make_unique<SvmLearner>(input, progress);
    };
    spec.load = [](const Settings& settings, const TensorFile& file) {
        return std::make_unique<SvmClassifier>(settings, file);
    };
    return spec;
}

} // namespace rl
