// Prints one JSON object: each kernel's GFLOP/s beside the processor's peak or, given a project and a run, the tokens
// a second at which that run's model scores reviews that are already tokenised, as the PyTorch peer's are.
#include "bench/peak.h"
#include "bench/timing.h"
#include "core/platform.h"
#include "core/random.h"
#include "evaluation/trained_model.h"
#include "kernels/adam.h"
#include "kernels/attention.h"
#include "kernels/cross_entropy.h"
#include "kernels/recurrent.h"
#include "kernels/windows.h"
#include "nn/hardware.h"

#include <QJsonDocument>

namespace {

using namespace rl;
using namespace rl::kernels;

constexpr std::size_t kDistinctWords = 1000;

/// Times the kernels on a batch of 32 reviews of 20 to 240 words.
class Kernels {
public:
    Kernels() {
        while (m_starts.size() <= 32)
            m_starts.push_back(m_starts.back() + 20 + m_random.below(220));
        while (m_rows.size() < tokens())
            m_rows.push_back(m_random.below(kDistinctWords));
    }

    void recurrence(Cell cell, std::size_t hidden) {
        const std::size_t gates = gateCount(cell) * hidden;
        std::vector weights = noise(2 * gates * hidden), projected = noise(kDistinctWords * 2 * gates),
                    gradProjected = projected, states = noise(tokens() * 2 * hidden), gradStates = states,
                    tape = noise(2 * tokens() * tapeBlocks(cell) * hidden), bias = noise(2 * hidden);
        const Recurrence layer{cell, hidden, 2, m_starts, m_rows.data(), weights.data(), states.data(), tape.data()};
        // Only the matrix products count, though the gates take time too.
        time(QString(cell == Cell::Gru ? "GRU" : "LSTM") + ", " + toQt(hidden) + " units",
             8 * tokens() * gates * hidden, [&] {
                 recurrentForward(layer, projected.data(), bias.data());
                 recurrentBackward(layer, gradStates.data(), gradProjected.data(), kDistinctWords);
             });
    }

    void attention() {
        constexpr std::size_t kWidth = 128, kKeys = 64, kPerState = 5, kPerKey = 29; // a tanh is 19 operations
        std::vector states = noise(tokens() * kWidth), gradStates = states, keys = noise(tokens() * kKeys),
                    score = noise(kKeys), weights = noise(tokens()), queries = noise(32 * kKeys), gradQueries = queries,
                    gradScores = queries, pooled = noise(32 * kWidth);
        const Pooling pooling{kWidth, kKeys, m_starts, states.data(), score.data(), keys.data(), weights.data()};
        time("attention", tokens() * (kPerState * kWidth + kPerKey * kKeys), [&] {
            poolForward(pooling, queries.data(), pooled.data());
            poolBackward(pooling, pooled.data(), gradStates.data(), gradQueries.data(), gradScores.data());
        });
    }

    void convolution() {
        constexpr std::array kWidths{1, 3, 5, 7, 9};
        constexpr std::size_t kFilters = 12;
        std::vector peaks = noise(32 * kWidths.size() * kFilters), winners = peaks;
        const Windows windows{kWidths, kFilters, m_starts, m_rows.data(), winners.data()};
        const std::vector projected = noise(kDistinctWords * windows.rowWidth());
        time("convolution", tokens() * windows.rowWidth(),
             [&] { windowsForward(windows, projected.data(), peaks.data()); });
    }

    void loss() {
        constexpr std::size_t kRows = 64, kColumns = 2048, kPerScore = 21;
        std::vector scores = noise(kRows * kColumns), gradients = scores, offsets = noise(kColumns),
                    losses = noise(kRows);
        const std::vector<std::int64_t> targets(kRows);
        time("cross-entropy", scores.size() * kPerScore, [&] {
            crossEntropy(
                {kRows, kColumns, scores.data(), offsets.data(), targets.data(), losses.data(), gradients.data()});
        });
    }

    void optimiser() {
        constexpr std::size_t kWidth = 100, kPerWeight = 14;
        std::vector values = noise(kDistinctWords * kWidth), gradients = values, means = values;
        std::vector<float> squares(values.size());
        time("Adam", values.size() * kPerWeight, [&] {
            adam({kDistinctWords, kWidth, nullptr, gradients.data(), values.data(), means.data(), squares.data(), 1,
                  1e-3F, 9});
        });
    }

    QJsonObject gflops{{"peak", bench::peakGflops()}};

private:
    std::size_t tokens() const { return m_starts.back(); }

    std::vector<float> noise(std::size_t count) {
        std::vector<float> values(count);
        std::ranges::generate(values, [this] { return static_cast<float>(0.2 * m_random.uniform() - 0.1); });
        return values;
    }

    void time(const QString& name, std::size_t operations, const std::function<void()>& kernel) {
        gflops[name] = static_cast<double>(operations) / bench::medianMilliseconds(41, [&](int) { kernel(); }) / 1e6;
    }

    Random m_random{1};
    std::vector<int> m_starts{0}, m_rows;
};

QJsonObject timeKernels() {
    Kernels kernels;
    for (const Cell cell : {Cell::Gru, Cell::Lstm})
        for (const std::size_t hidden : {64, 128})
            kernels.recurrence(cell, hidden);
    kernels.attention();
    kernels.convolution();
    kernels.loss();
    kernels.optimiser();
    return kernels.gflops;
}

QJsonObject timeInference(const QString& path, RunId run) {
    const Project project = Project::open(path);
    const auto model = TrainedModel::load(project, run);
    const Corpus corpus = model->corpusOf(loadReviews(project, model->dataset));
    const nn::Precision precision(model->run.settings.text("precision"));
    double tokens = 0;
    for (const int count : corpus.wordCounts(model->run.settings.integer("max_tokens")))
        tokens += count;
    return {{"tokens_per_second",
             1e3 * tokens / bench::medianMilliseconds(3, [&](int) { model->classifier->logits(corpus); })}};
}

} // namespace

int main(int argc, char** argv) {
    platform::reuseFreedMemory();
    nn::useThreads(0);
    const QJsonObject figures = argc == 3 ? timeInference(argv[1], RunId{std::atoi(argv[2])}) : timeKernels();
    std::puts(QJsonDocument(figures).toJson(QJsonDocument::Compact).constData());
}
