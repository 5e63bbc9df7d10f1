#include "kernels/products.h"
#include "nn/attention.h"
#include "nn/layers.h"
#include "nn/plain.h"
#include "nn/recurrent.h"
#include "nn/text_convolution.h"
#include "support/fixtures.h"

#include <ATen/Context.h>
#include <ATen/Functions.h>
#include <ATen/TensorOperators.h>
#include <QScopeGuard>

using namespace rl;
using at::Tensor;

class DevicesTest : public QObject {
    Q_OBJECT

    /// An output of every layer, and then every gradient.
    static std::vector<Tensor> throughAllLayers() {
        const nn::Starts starts{0, 5, 6, 40, 43, 60, 62};
        std::vector<int> rows;
        for (int token = 0; token < starts.back(); ++token)
            rows.push_back(token * token % 23);
        nn::Parameters parameters(1);
        const Tensor words = parameters.add("words", {23, 7}, 1).value, queries = parameters.add("q", {6, 4}, 1).value;
        const nn::Recurrent lstm(parameters, "lstm", nn::Cell::Lstm, 7, 5, 2, nn::Memory::Long);
        const nn::Recurrent gru(parameters, "gru", nn::Cell::Gru, 10, 16, 2, nn::Memory::Short);
        const nn::Recurrent writer(parameters, "writer", nn::Cell::Gru, 7, 3, 1, nn::Memory::Even);
        const nn::Attention attention(parameters, "attention", 32, 4);
        const nn::TextConvolution filters(parameters, "filters", 7, {1, 3, 4}, 2);
        const nn::Linear head(parameters, "head", 32, 3);
        parameters.startLearning();
        const auto [pooled, weights] = attention(gru(lstm(words, starts, rows), starts), starts, queries);
        std::vector<Tensor> results{head(pooled), weights, writer.over(writer.project(words), starts, rows),
                                    filters(words, starts, rows).peaks};
        (results[0].sin().sum() + results[2].sin().sum() + results[3].sin().sum()).backward();
        for (const nn::Parameter& parameter : parameters.all())
            results.push_back(parameter.gradient());
        return results;
    }

    void verifyTrainsLikeTheKernels(const QString& device) const {
        for (const ModelSpec& spec : models()) {
            if (std::ranges::count(spec.settings, "device", &SettingSpec::key) == 0)
                continue;
            const Run fused = m_scratch.train(m_dataset, spec.name, {{"epochs", "1"}});
            const Run plain = m_scratch.train(m_dataset, spec.name, {{"epochs", "1"}, {"device", device}});
            const std::vector<Point> expected = loadPoints(m_scratch.project(), fused.id);
            const std::vector<Point> found = loadPoints(m_scratch.project(), plain.id);
            QCOMPARE(found.size(), expected.size());
            for (std::size_t index = 0; index < found.size(); ++index)
                if (found[index].series.contains(QRegularExpression("loss|mse|perplexity")))
                    QVERIFY2(std::abs(found[index].value / expected[index].value - 1) < 0.01,
                             qPrintable(spec.name + ' ' + found[index].series));
            // Other sums round otherwise, so equal bytes would mean that the kernels ran again.
            QVERIFY(loadRunFile(m_scratch.project(), fused.id, RunFile::Model) !=
                    loadRunFile(m_scratch.project(), plain.id, RunFile::Model));
            QVERIFY(loadPredictor(m_scratch.project(), plain) && !nn::plain::isInUse());
        }
    }

    test::Scratch m_scratch;
    Dataset m_dataset = m_scratch.add(test::sampleWithSplit(500));

private Q_SLOTS:
    /// Doubles stand in for a GPU: a tensor that was not sent along does not multiply with those that were.
    void plainLayersElsewhereAgreeWithTheKernels() {
        const std::vector<Tensor> fused = throughAllLayers();
        const QScopeGuard restore([] { nn::plain::use({}); });
        nn::plain::use(at::TensorOptions(at::kDouble));
        const std::vector<Tensor> plain = throughAllLayers();
        for (std::size_t index = 0; index < fused.size(); ++index)
            QVERIFY2(plain[index].allclose(fused[index], 1e-3, 1e-4), qPrintable(QString::number(index)));
    }

    void everyNeuralModelTrainsAlikeOnThePlainLayers() { verifyTrainsLikeTheKernels("reference"); }

    void bf16LearnsAsWellAndPredictsAsItScored() {
        const Run exact = m_scratch.train(m_dataset, "bilstm-attention", {{"epochs", "4"}});
        const Run rough = m_scratch.train(m_dataset, "bilstm-attention", {{"epochs", "4"}, {"precision", "bf16"}});
        const auto model = m_scratch.model(rough);
        const ScoredRows expected = loadPredictions(m_scratch.project(), exact.id, &model->classes).at(Part::Test);
        const ScoredRows stored = loadPredictions(m_scratch.project(), rough.id, &model->classes).at(Part::Test);
        QVERIFY(nn::toTensor(stored.probabilities).allclose(nn::toTensor(expected.probabilities), 0, 0.05));
        QCOMPARE(stored.probabilities.values == expected.probabilities.values, !kernels::hasBf16());
        QCOMPARE(model->score(m_scratch.project(), stored.rows).probabilities.values, stored.probabilities.values);
    }

    void aGpuTrainsAlikeOrIsSaidToBeMissing() {
        if (at::hasCUDA())
            return verifyTrainsLikeTheKernels("cuda");
        const std::size_t before = listRuns(m_scratch.project()).size();
        VERIFY_ERROR("no GPU", m_scratch.train(m_dataset, "gru", {{"device", "cuda"}}));
        VERIFY_ERROR("no GPU",
                     queueRuns(m_scratch.project(), m_dataset, std::array{RunRequest{"gru", {{"device", "cuda"}}}}));
        QCOMPARE(listRuns(m_scratch.project()).size(), before);
    }
};

REGISTER_SUITE(DevicesTest)
#include "devices_test.moc"
