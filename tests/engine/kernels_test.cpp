#include "kernels/products.h"
#include "nn/adam.h"
#include "nn/attention.h"
#include "nn/cross_entropy.h"
#include "nn/hardware.h"
#include "nn/plain.h"
#include "nn/products.h"
#include "nn/recurrent.h"
#include "support/fixtures.h"

#include <hwy/targets.h>
#include <torch/csrc/autograd/autograd.h>
#include <torch/nn/modules/rnn.h>
#include <torch/optim/adam.h>

using namespace rl;
using at::Tensor;

namespace {

bool agree(const Tensor& ours, const Tensor& reference) {
    return (ours - reference).abs().max().item<float>() <= 1e-4F * std::max(1.0F, reference.abs().max().item<float>());
}

nn::Starts startsOf(const std::vector<int>& lengths) {
    nn::Starts starts{0};
    for (const int length : lengths)
        starts.push_back(starts.back() + length);
    return starts;
}

Tensor& named(nn::Parameters& parameters, const std::string& name) {
    return std::ranges::find(parameters.all(), name, &nn::Parameter::name)->value;
}

} // namespace

class KernelsTest : public QObject {
    Q_OBJECT

    /// Runs one sequence at a time through LibTorch's module, so that no padding is involved.
    template <class Module>
    static void compareWith(Module reference, nn::Cell cell, int hidden, int directions, bool sharedRows) {
        constexpr int kInputs = 7, kRows = 11;
        const nn::Starts starts = startsOf({5, 1, 17, 3, 9, 9, 2, 30, 4, 1, 12, 6, 200});
        nn::Parameters parameters(3);
        const nn::Recurrent layer(parameters, "rnn", cell, kInputs, hidden, directions, nn::Memory::Long);
        const auto theirs = [&](const std::string& name, int direction) {
            return reference->named_parameters()[name + (direction ? "_l0_reverse" : "_l0")];
        };
        for (int direction = 0; direction < directions; ++direction) {
            const torch::NoGradGuard untracked;
            for (const std::string name : {"weight_ih", "weight_hh", "bias_ih"})
                theirs(name, direction).copy_(named(parameters, "rnn." + name)[direction].flatten(0, 1));
            theirs("bias_hh", direction).zero_();
            if (cell == nn::Cell::Gru)
                theirs("bias_hh", direction)
                    .narrow(0, 2L * hidden, hidden)
                    .copy_(named(parameters, "rnn.bias_hn")[direction]);
        }
        std::vector<int> rows;
        for (int token = 0; sharedRows && token < starts.back(); ++token)
            rows.push_back(token * 7 % kRows);
        const Tensor inputs = (2 * at::randn({sharedRows ? kRows : starts.back(), kInputs})).requires_grad_();
        const Tensor sameInputs = inputs.detach().clone().requires_grad_();
        const Tensor tokens = sharedRows ? sameInputs.index_select(0, nn::toTensor(rows)) : sameInputs;
        std::vector<Tensor> outputs;
        for (std::size_t s = 0; s + 1 < starts.size(); ++s)
            outputs.push_back(
                std::get<0>(reference->forward(tokens.slice(0, starts[s], starts[s + 1]).unsqueeze(1))).squeeze(1));
        const Tensor expected = at::cat(outputs), upstream = at::randn_like(expected);
        QVERIFY2(agree(layer(inputs.detach(), starts, rows), expected), "without a tape");

        parameters.startLearning();
        const Tensor states = layer(inputs, starts, rows);
        QVERIFY(agree(states, expected));
        states.backward(upstream);
        expected.backward(upstream);
        QVERIFY(agree(inputs.grad(), sameInputs.grad()));
        for (int direction = 0; direction < directions; ++direction) {
            for (const std::string name : {"weight_ih", "weight_hh", "bias_ih"})
                QVERIFY2(agree(named(parameters, "rnn." + name).grad()[direction].flatten(0, 1),
                               theirs(name, direction).grad()),
                         name.c_str());
            if (cell == nn::Cell::Gru)
                QVERIFY(agree(named(parameters, "rnn.bias_hn").grad()[direction],
                              theirs("bias_hh", direction).grad().narrow(0, 2L * hidden, hidden)));
        }
    }

private Q_SLOTS:
    void initTestCase_data() {
        QTest::addColumn<qint64>("target");
        for (const auto target : hwy::SupportedAndGeneratedTargets())
            QTest::newRow(hwy::TargetName(target)) << static_cast<qint64>(target);
    }

    void init() {
        QFETCH_GLOBAL(qint64, target);
        hwy::SetSupportedTargetsForTest(target);
        nn::useThreads(2);
        at::manual_seed(1);
    }

    void recurrentLayersAgreeWithLibTorch() {
        for (const int hidden : {1, 5, 16, 33, 64})
            for (const int directions : {1, 2}) {
                const bool sharedRows = (hidden + directions) % 2 == 0;
                compareWith(torch::nn::GRU(torch::nn::GRUOptions(7, hidden).bidirectional(directions == 2)),
                            nn::Cell::Gru, hidden, directions, sharedRows);
                compareWith(torch::nn::LSTM(torch::nn::LSTMOptions(7, hidden).bidirectional(directions == 2)),
                            nn::Cell::Lstm, hidden, directions, sharedRows);
            }
    }

    void aSingleStepAgreesWithPlainOperations() {
        for (const int hidden : {1, 16, 37}) {
            nn::Parameters parameters(1);
            const nn::Recurrent layer(parameters, "rnn", nn::Cell::Gru, 2, hidden, 1, nn::Memory::Even);
            parameters.startLearning();
            const Tensor gates = at::randn({9, 3L * hidden}).requires_grad_(), state = at::randn({9, hidden});
            const std::vector<Tensor> leaves{gates, named(parameters, "rnn.weight_hh"),
                                             named(parameters, "rnn.bias_hn")};
            const Tensor fused = layer.step(gates, state), upstream = at::randn_like(state);
            nn::plain::use(at::TensorOptions());
            const Tensor plain = layer.step(gates, state);
            nn::plain::use({});
            QVERIFY(agree(fused, plain));
            QVERIFY(std::ranges::equal(torch::autograd::grad({fused}, leaves, {upstream}),
                                       torch::autograd::grad({plain}, leaves, {upstream}), agree));
        }
    }

    void productsAgreeWithLibTorchInAnyShapeAndLayout() {
        const auto layouts = [](std::int64_t rows, std::int64_t columns) {
            return std::vector{at::randn({rows, columns}), at::randn({columns, rows}).t(),
                               at::randn({rows, columns + 3}).narrow(1, 2, columns),
                               at::randn({1}).expand({rows, columns})};
        };
        for (const auto [rows, terms, columns] :
             {std::array{1, 1, 1}, {1, 70, 900}, {700, 33, 61}, {301, 97, 1}, {40, 90, 801}})
            for (const Tensor& a : layouts(rows, terms)) {
                for (const Tensor& b : layouts(terms, columns)) {
                    const Tensor out = at::full({rows, columns}, NAN), bias = at::randn({columns});
                    nn::multiplyInto(out, a, b, false);
                    nn::multiplyInto(out, a, b, true);
                    QVERIFY(agree(out, 2 * a.mm(b)));
                    QVERIFY(agree(nn::affine(a, b.t(), bias), a.mm(b) + bias));
                }
                for (const Tensor& b : layouts(rows, columns))
                    QVERIFY(agree(nn::sumOfOuterProducts(a, b), a.t().mm(b)));
            }
    }

    void bf16RoundsTheFactorsAndNothingElse() {
        if (!kernels::hasBf16())
            QSKIP("This target has no bf16.");
        const auto rounded = [](const Tensor& values) { return values.to(at::kBFloat16).to(at::kFloat); };
        // Off the ties, which LibTorch rounds to even.
        const auto noise = [](at::IntArrayRef shape) {
            return at::randn(shape).view(at::kInt).bitwise_or(1).view(at::kFloat);
        };
        const nn::Precision precision("bf16");
        for (const auto [terms, columns] : {std::array{1, 3}, {33, 150}, {64, 64}}) {
            const Tensor a = noise({263, terms}), b = noise({columns, terms}), bias = at::randn({columns});
            const Tensor out = nn::affine(a, b, bias), product = rounded(a).mm(rounded(b).t());
            QVERIFY(agree(out, product + bias));
            nn::multiplyInto(out, a, b.t(), true);
            QVERIFY(agree(out, 2 * product + bias));
        }
    }

    void recurrencesInBf16StayNearFp32() {
        for (const nn::Cell cell : {nn::Cell::Gru, nn::Cell::Lstm}) {
            nn::Parameters parameters(1);
            const nn::Recurrent layer(parameters, "rnn", cell, 7, 48, 2, nn::Memory::Long);
            const Tensor inputs = at::randn({100, 7}).requires_grad_();
            const auto statesAndGradient = [&](const QString& format) {
                const nn::Precision precision(format);
                const Tensor states = layer(inputs, startsOf({60, 1, 9, 30}));
                return at::cat({states, torch::autograd::grad({states.sum()}, {inputs})[0]}, 1);
            };
            const Tensor exact = statesAndGradient("fp32"), rough = statesAndGradient("bf16");
            QVERIFY(rough.allclose(exact, 0.01, 0.02));
            QCOMPARE(rough.equal(exact), !kernels::hasBf16());
        }
    }

    void gatesSaturateAndPassNaNOn() {
        for (const nn::Cell cell : {nn::Cell::Gru, nn::Cell::Lstm}) {
            nn::Parameters parameters(1);
            const nn::Recurrent layer(parameters, "rnn", cell, 2, 16, 1, nn::Memory::Long);
            const Tensor states = layer(at::tensor({1e30F, -200.0F, 200.0F, -1e30F}).view({2, 2}), {0, 2});
            QVERIFY(states.abs().max().item<float>() <= 1);
            QVERIFY(layer(at::full({1, 2}, NAN), {0, 1}).isnan().all().item<bool>());
        }
    }

    void attentionAgreesWithPlainOperations() {
        const nn::Starts starts = startsOf({4, 1, 300, 7});
        for (const int keyWidth : {3, 19, 64}) {
            nn::Parameters parameters(2);
            const nn::Attention attention(parameters, "a", 21, keyWidth);
            parameters.startLearning();
            const Tensor states = at::randn({starts.back(), 21}).requires_grad_(),
                         queries = at::randn({4, keyWidth}).requires_grad_();
            const std::vector<Tensor> leaves{states, queries, named(parameters, "a.weight"),
                                             named(parameters, "a.bias"), named(parameters, "a.score")};
            std::vector<Tensor> pooled, weights;
            for (int s = 0; s < 4; ++s) {
                const Tensor own = states.slice(0, starts[s], starts[s + 1]);
                weights.push_back((own.mm(leaves[2].t()) + leaves[3] + queries[s]).tanh().mv(leaves[4]).softmax(0));
                pooled.push_back(own.t().mv(weights.back()));
            }
            const nn::Attention::Result result = attention(states, starts, queries);
            QVERIFY(agree(result.pooled, at::stack(pooled)));
            QVERIFY(agree(result.weights, at::cat(weights)));
            const Tensor upstream = at::randn_like(result.pooled);
            const auto ours = torch::autograd::grad({result.pooled}, leaves, {upstream});
            const auto expected = torch::autograd::grad({at::stack(pooled)}, leaves, {upstream});
            for (std::size_t leaf = 0; leaf < leaves.size(); ++leaf)
                QVERIFY(agree(ours[leaf], expected[leaf]));
        }
    }

    void crossEntropyAgreesWithLibTorch() {
        for (const int columns : {1, 7, 700}) {
            const Tensor scores = (30 * at::randn({40, columns})).requires_grad_(), offsets = at::randn({columns});
            const Tensor targets = at::randint(columns, {40}, at::kLong);
            const Tensor ours = nn::crossEntropy(scores, offsets, targets);
            const Tensor expected = at::cross_entropy_loss(scores + offsets, targets);
            QVERIFY(agree(ours, expected));
            QVERIFY(agree(torch::autograd::grad({9 * ours}, {scores})[0],
                          torch::autograd::grad({9 * expected}, {scores})[0]));
            scores.detach()[3][columns - 1] = NAN;
            QVERIFY(std::isnan(nn::crossEntropy(scores, offsets, targets).item<float>()));
        }
    }

    void adamAgreesWithLibTorchAndLeavesUnreadRowsAlone() {
        nn::Parameters parameters(1);
        nn::Parameter &dense = parameters.add("dense", {5, 7}, 1), &table = parameters.addTable("table", 4, 9, 1);
        const Tensor twin = dense.value.clone().requires_grad_(), before = table.value.clone();
        torch::optim::Adam reference({twin}, torch::optim::AdamOptions(0.05));
        nn::Adam adam(parameters);
        for (long step = 1; step <= 5; ++step) {
            (dense.value.sin().sum() + table.gather({2}).sum()).backward();
            adam.update(0.05, 1e9, step);
            reference.zero_grad();
            twin.sin().sum().backward();
            reference.step();
        }
        QVERIFY(agree(dense.value, twin));
        QVERIFY(agree(table.value[2], before[2] - 0.25));
        QVERIFY(table.value[1].equal(before[1]));
    }
};

REGISTER_SUITE(KernelsTest)
#include "kernels_test.moc"
