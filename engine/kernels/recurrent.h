#pragma once

#include <cstddef>
#include <span>

namespace rl::kernels {

/// Gate order is LibTorch's: reset, update, candidate; and input, forget, candidate, output.
enum class Cell { Gru, Lstm };

constexpr int gateCount(Cell cell) {
    return cell == Cell::Gru ? 3 : 4;
}

/// What the backward pass needs of each token: one block of `hidden` values per gate, and one more.
constexpr int tapeBlocks(Cell cell) {
    return gateCount(cell) + 1;
}

/// `hidden` must be a multiple of this, so that no vector straddles two gates.
constexpr int kHiddenMultiple = 16;

/// One recurrent layer over sequences that lie end to end, with no padding.
struct Recurrence {
    Cell cell;
    std::size_t hidden;
    std::size_t directions;
    std::span<const int> starts; ///< sequence s is tokens [starts[s], starts[s + 1])
    const int* inputRows;        ///< [tokens]: each token's row of the projected input; null if it has its own
    const float* weights;        ///< [directions, gates × hidden, hidden]
    float* states;               ///< [tokens, directions × hidden]
    float* tape;                 ///< [directions, tokens, tapeBlocks × hidden]; null when no gradient is wanted
    bool bf16 = false;           ///< for the products with `weights`; needs hasBf16()
};

/// Writes `states` and `tape`. `projected` is [rows, directions × gates × hidden], bias included;
/// `candidateBias` is the GRU's [directions, hidden] bias inside the reset gate.
void recurrentForward(const Recurrence& layer, const float* projected, const float* candidateBias);

/// Fills `gradProjected` ([rows, …], like `projected`) and overwrites the first `gates` blocks of the tape with the
/// gradient of weights × previous state. Sums run in a fixed order, whatever the number of threads.
void recurrentBackward(const Recurrence& layer, const float* gradStates, float* gradProjected, std::size_t rows);

/// One step of a GRU from given states, of any size. Gates are [rows, 3 × hidden], and states [rows, hidden].
struct GruStep {
    std::size_t rows;
    std::size_t hidden;
    const float* previous;
    float* tape; ///< [rows, tapeWidth()]

    std::size_t paddedHidden() const { return (hidden + kHiddenMultiple - 1) / kHiddenMultiple * kHiddenMultiple; }
    std::size_t tapeWidth() const { return tapeBlocks(Cell::Gru) * paddedHidden(); }
};

/// `products` is weights × previous.
void gruStepForward(const GruStep& step, const float* projected, const float* products, const float* candidateBias,
                    float* states);
/// Uses up the tape.
void gruStepBackward(const GruStep& step, const float* gradStates, float* gradProjected, float* gradProducts);

} // namespace rl::kernels
