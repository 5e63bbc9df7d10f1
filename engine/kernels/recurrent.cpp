#include "kernels/recurrent.h"

#include <algorithm>
#include <array>
#include <numeric>
#include <vector>

#undef HWY_TARGET_INCLUDE
#define HWY_TARGET_INCLUDE "kernels/recurrent.cpp"
#include <hwy/foreach_target.h> // must come before highway.h

#include "kernels/activations-inl.h"
#include "kernels/panels-inl.h"

HWY_BEFORE_NAMESPACE();
namespace rl::kernels::HWY_NAMESPACE {

static_assert(kHiddenMultiple == kPanel);

/// One token's place in the layer's arrays.
struct Position {
    std::size_t token;
    float* state;
    const float* previousState; ///< zeros at the start of a sequence
    float* tape;
    const float* previousTape;
};

// Each loop below holds one activation, so that the processor overlaps the long chains of successive vectors.

void gruStep(std::size_t n, const float* input, const float* product, const float* bias, const Position& at) {
    float* tape = at.tape; // reset, update, recurrent part of the candidate, candidate
    for (std::size_t j = 0; j < 2 * n; j += kLanes)
        store(sigmoid(d, load(input + j) + load(product + j)), tape + j);
    for (std::size_t j = 0; j < n; j += kLanes) {
        const Vec recurrent = load(product + 2 * n + j) + load(bias + j);
        const Vec candidate = tanh(d, hn::MulAdd(load(tape + j), recurrent, load(input + 2 * n + j)));
        store(recurrent, tape + 2 * n + j);
        store(candidate, tape + 3 * n + j);
        store(hn::MulAdd(load(tape + n + j), load(at.previousState + j) - candidate, candidate), at.state + j);
    }
}

void lstmStep(std::size_t n, const float* input, const float* product, const Position& at) {
    float* tape = at.tape; // input, forget, candidate, output, cell
    for (std::size_t j = 0; j < 2 * n; j += kLanes)
        store(sigmoid(d, load(input + j) + load(product + j)), tape + j);
    for (std::size_t j = 2 * n; j < 3 * n; j += kLanes)
        store(tanh(d, load(input + j) + load(product + j)), tape + j);
    for (std::size_t j = 3 * n; j < 4 * n; j += kLanes)
        store(sigmoid(d, load(input + j) + load(product + j)), tape + j);
    for (std::size_t j = 0; j < n; j += kLanes) {
        const Vec kept = load(tape + n + j) * load(at.previousTape + 4 * n + j);
        const Vec cell = hn::MulAdd(load(tape + j), load(tape + 2 * n + j), kept);
        store(cell, tape + 4 * n + j);
        store(load(tape + 3 * n + j) * tanh(d, cell), at.state + j);
    }
}

/// `carry` is the gradient that bypasses the weights: through the update gate, or through the LSTM's cell.
void gruStepBack(std::size_t n, const float* fromAbove, const float* fromNext, float* carry, const Position& at) {
    const Vec one = hn::Set(d, 1);
    float* tape = at.tape;
    for (std::size_t j = 0; j < n; j += kLanes) {
        const Vec reset = load(tape + j), update = load(tape + n + j), candidate = load(tape + 3 * n + j);
        const Vec gradState = load(fromAbove + j) + load(fromNext + j) + load(carry + j);
        const Vec gradMix = gradState * (one - update);
        const Vec gradCandidate = gradMix * hn::NegMulAdd(candidate, candidate, one);
        const Vec gradRecurrent = gradCandidate * reset;
        store(gradRecurrent * load(tape + 2 * n + j) * (one - reset), tape + j);
        store(gradMix * (load(at.previousState + j) - candidate) * update, tape + n + j);
        store(gradRecurrent, tape + 2 * n + j);
        store(gradCandidate, tape + 3 * n + j);
        store(gradState * update, carry + j);
    }
}

void lstmStepBack(std::size_t n, const float* fromAbove, const float* fromNext, float* carry, const Position& at) {
    const Vec one = hn::Set(d, 1);
    float* tape = at.tape;
    for (std::size_t j = 0; j < n; j += kLanes) {
        const Vec input = load(tape + j), forget = load(tape + n + j), candidate = load(tape + 2 * n + j);
        const Vec output = load(tape + 3 * n + j), squashed = tanh(d, load(tape + 4 * n + j));
        const Vec gradSquashed = (load(fromAbove + j) + load(fromNext + j)) * output;
        const Vec gradCell = hn::MulAdd(gradSquashed, hn::NegMulAdd(squashed, squashed, one), load(carry + j));
        store(gradCell * candidate * input * (one - input), tape + j);
        store(gradCell * load(at.previousTape + 4 * n + j) * forget * (one - forget), tape + n + j);
        store(gradCell * input * hn::NegMulAdd(candidate, candidate, one), tape + 2 * n + j);
        store(gradSquashed * squashed * (one - output), tape + 3 * n + j);
        store(gradCell * forget, carry + j);
    }
}

/// Up to kTileRows sequences, longest first, read in one direction: the unit of work for a thread.
class Tile {
public:
    Tile(const Recurrence& layer, std::size_t direction, std::span<const int> sequences)
        : m_layer(layer), m_direction(direction), m_sequences(sequences), m_n(layer.hidden),
          m_gates(gateCount(layer.cell) * m_n), m_tapeWidth(tapeBlocks(layer.cell) * m_n), m_zeros(m_tapeWidth),
          m_scratch(kTileRows * m_tapeWidth) {}

    void forward(const Panels& weights, const float* projected, const float* candidateBias) {
        std::vector<float> products(kTileRows * m_gates);
        for (int step = 0; step < length(0); ++step) {
            const int count = active(step);
            std::array<Position, kTileRows> at{};
            std::array<const float*, kTileRows> inputs{};
            Rows previous{};
            for (int r = 0; r < count; ++r) {
                at[r] = position(r, step);
                previous[r] = at[r].previousState;
                const std::size_t row = m_layer.inputRows ? m_layer.inputRows[at[r].token] : at[r].token;
                inputs[r] = projected + (row * m_layer.directions + m_direction) * m_gates;
                for (std::size_t j = 0; j < m_gates; j += kPanel)
                    __builtin_prefetch(inputs[r] + j, 0, 2);
            }
            weights.multiply(count, previous, products.data());
            for (int r = 0; r < count; ++r) {
                if (m_layer.cell == Cell::Gru)
                    gruStep(m_n, inputs[r], &products[r * m_gates], candidateBias + m_direction * m_n, at[r]);
                else
                    lstmStep(m_n, inputs[r], &products[r * m_gates], at[r]);
            }
        }
    }

    void backward(const Panels& weights, const float* gradStates) {
        std::vector<float> fromNext(kTileRows * m_n), carry(kTileRows * m_n);
        const auto stepBack = m_layer.cell == Cell::Gru ? gruStepBack : lstmStepBack;
        for (int step = length(0) - 1; step >= 0; --step) {
            const int count = active(step);
            Rows gradGates{};
            for (int r = 0; r < count; ++r) {
                const Position at = position(r, step);
                stepBack(m_n, gradStates + (at.state - m_layer.states), &fromNext[r * m_n], &carry[r * m_n], at);
                gradGates[r] = at.tape;
                for (std::size_t j = 0; j < m_tapeWidth; j += kPanel)
                    __builtin_prefetch(at.previousTape + j, 1, 2);
            }
            weights.multiply(count, gradGates, fromNext.data());
        }
    }

private:
    int length(int row) const { return m_layer.starts[m_sequences[row] + 1] - m_layer.starts[m_sequences[row]]; }

    int active(int step) const {
        int count = static_cast<int>(m_sequences.size());
        while (length(count - 1) <= step)
            --count;
        return count;
    }

    Position position(int row, int step) {
        const std::ptrdiff_t back = m_direction ? 1 : -1;
        const std::size_t token = m_layer.starts[m_sequences[row]] + (m_direction ? length(row) - 1 - step : step);
        const auto stateWidth = static_cast<std::ptrdiff_t>(m_layer.directions * m_n);
        float* state = m_layer.states + token * stateWidth + m_direction * m_n;
        // Without a tape, each sequence writes over one scratch row.
        float* tape = m_layer.tape ? m_layer.tape + (m_direction * m_layer.starts.back() + token) * m_tapeWidth
                                   : &m_scratch[row * m_tapeWidth];
        if (step == 0)
            return {token, state, m_zeros.data(), tape, m_zeros.data()};
        return {token, state, state + back * stateWidth, tape,
                m_layer.tape ? tape + back * static_cast<std::ptrdiff_t>(m_tapeWidth) : tape};
    }

    const Recurrence& m_layer;
    std::size_t m_direction;
    std::span<const int> m_sequences;
    std::size_t m_n, m_gates, m_tapeWidth;
    std::vector<float> m_zeros, m_scratch;
};

/// Runs the forward pass if `projected` is given, else the backward one.
void runTiles(const Recurrence& layer, const float* projected, const float* candidateBias, const float* gradStates) {
    const std::size_t n = layer.hidden, gates = gateCount(layer.cell) * n;
    std::vector<Panels> weights;
    for (std::size_t direction = 0; direction < layer.directions; ++direction) {
        const float* source = layer.weights + direction * gates * n;
        weights.push_back(projected ? Panels({source, n, gates, 1, n}, layer.bf16)
                                    : Panels({source, gates, n, n, 1}, layer.bf16));
    }
    std::vector<int> order(layer.starts.size() - 1);
    std::iota(order.begin(), order.end(), 0);
    std::ranges::sort(order, std::greater(), [&](int s) { return layer.starts[s + 1] - layer.starts[s]; });
    const std::size_t tasks = (order.size() + kTileRows - 1) / kTileRows * layer.directions;
#pragma omp parallel for schedule(dynamic) if (order.size() > 1)
    for (std::size_t task = 0; task < tasks; ++task) {
        const std::size_t first = task / layer.directions * kTileRows, direction = task % layer.directions;
        Tile tile(layer, direction,
                  std::span(order).subspan(first, std::min<std::size_t>(kTileRows, order.size() - first)));
        if (projected)
            tile.forward(weights[direction], projected, candidateBias);
        else
            tile.backward(weights[direction], gradStates);
    }
}

/// Adds each token's gate gradients to its input row. Directions own separate columns, so they share no sum.
void gatherInputGradients(const Recurrence& layer, float* gradProjected, std::size_t rows) {
    const std::size_t n = layer.hidden, gates = gateCount(layer.cell), tokens = layer.starts.back();
    const std::size_t rowWidth = layer.directions * gates * n, tapeWidth = tapeBlocks(layer.cell) * n;
#pragma omp parallel for
    for (std::size_t direction = 0; direction < layer.directions; ++direction) {
        float* columns = gradProjected + direction * gates * n;
        for (std::size_t row = 0; row < rows; ++row)
            std::fill_n(columns + row * rowWidth, gates * n, 0.0F);
        for (std::size_t token = 0; token < tokens; ++token) {
            const float* tape = layer.tape + (direction * tokens + token) * tapeWidth;
            float* to = columns + (layer.inputRows ? layer.inputRows[token] : token) * rowWidth;
            for (std::size_t gate = 0; gate < gates; ++gate, to += n) {
                const float* from = tape + (layer.cell == Cell::Gru && gate == 2 ? 3 : gate) * n;
                for (std::size_t j = 0; j < n; j += kLanes)
                    store(load(to + j) + load(from + j), to + j);
            }
        }
    }
}

/// Copies a row's blocks of `hidden` values into ones of the padded size.
const float* padded(const GruStep& step, const float* from, std::size_t blocks, float* to) {
    for (std::size_t block = 0; block < blocks; ++block)
        std::copy_n(from + block * step.hidden, step.hidden, to + block * step.paddedHidden());
    return to;
}

void stepRowsForward(const GruStep& step, const float* projected, const float* products, const float* candidateBias,
                     float* states) {
    const std::size_t n = step.paddedHidden(), h = step.hidden;
    std::vector<float> input(3 * n), product(3 * n), bias(n), previous(n), state(n);
    padded(step, candidateBias, 1, bias.data());
    for (std::size_t row = 0; row < step.rows; ++row) {
        gruStep(n, padded(step, projected + row * 3 * h, 3, input.data()),
                padded(step, products + row * 3 * h, 3, product.data()), bias.data(),
                {row, state.data(), padded(step, step.previous + row * h, 1, previous.data()),
                 step.tape + row * step.tapeWidth()});
        std::copy_n(state.begin(), h, states + row * h);
    }
}

void stepRowsBackward(const GruStep& step, const float* gradStates, float* gradProjected, float* gradProducts) {
    const std::size_t n = step.paddedHidden(), h = step.hidden;
    std::vector<float> fromAbove(n), zeros(n), carry(n), previous(n);
    for (std::size_t row = 0; row < step.rows; ++row) {
        float* tape = step.tape + row * step.tapeWidth();
        std::ranges::fill(carry, 0.0F);
        gruStepBack(n, padded(step, gradStates + row * h, 1, fromAbove.data()), zeros.data(), carry.data(),
                    {row, nullptr, padded(step, step.previous + row * h, 1, previous.data()), tape});
        for (std::size_t gate = 0; gate < 3; ++gate) {
            std::copy_n(tape + gate * n, h, gradProducts + (row * 3 + gate) * h);
            std::copy_n(tape + (gate == 2 ? 3 : gate) * n, h, gradProjected + (row * 3 + gate) * h);
        }
    }
}

} // namespace rl::kernels::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();

#if HWY_ONCE
namespace rl::kernels {

HWY_EXPORT(runTiles);
HWY_EXPORT(gatherInputGradients);
HWY_EXPORT(stepRowsForward);
HWY_EXPORT(stepRowsBackward);

void recurrentForward(const Recurrence& layer, const float* projected, const float* candidateBias) {
    HWY_DYNAMIC_DISPATCH(runTiles)(layer, projected, candidateBias, nullptr);
}

void recurrentBackward(const Recurrence& layer, const float* gradStates, float* gradProjected, std::size_t rows) {
    HWY_DYNAMIC_DISPATCH(runTiles)(layer, nullptr, nullptr, gradStates);
    HWY_DYNAMIC_DISPATCH(gatherInputGradients)(layer, gradProjected, rows);
}

void gruStepForward(const GruStep& step, const float* projected, const float* products, const float* candidateBias,
                    float* states) {
    HWY_DYNAMIC_DISPATCH(stepRowsForward)(step, projected, products, candidateBias, states);
}

void gruStepBackward(const GruStep& step, const float* gradStates, float* gradProjected, float* gradProducts) {
    HWY_DYNAMIC_DISPATCH(stepRowsBackward)(step, gradStates, gradProjected, gradProducts);
}

} // namespace rl::kernels
#endif
