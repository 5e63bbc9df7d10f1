#pragma once

#include "kernels/recurrent.h"
#include "nn/parameters.h"

namespace rl::nn {

using kernels::Cell;

/// How much a fresh layer's state remembers. A long memory lets early words reach the last state. A short one makes
/// each state stand for its own word, so that attention settles on the telling word and not on the "was" beside it.
/// The values are the starting bias of the gate that keeps the old state.
enum class Memory { Short = -2, Even = 0, Long = 1, Longest = 3 };

/// One GRU or LSTM layer. Weights have LibTorch's layout, the directions stacked.
class Recurrent {
public:
    Recurrent(Parameters& parameters, const std::string& name, Cell cell, int inputs, int hidden, int directions,
              Memory memory);

    /// Returns [tokens, directions × hidden]. Token t reads row `inputRows[t]` of `inputs`, so a word that occurs many
    /// times is projected once; without `inputRows` it reads row t.
    Tensor operator()(const Tensor& inputs, const Starts& starts, const std::vector<int>& inputRows = {}) const;

    /// The inputs' part of the gates: [rows, directions × gates × hidden].
    Tensor project(const Tensor& inputs) const;
    /// As operator(), from projected inputs, to which the caller may have added.
    Tensor over(const Tensor& projected, const Starts& starts, const std::vector<int>& inputRows = {}) const;
    /// One step of a forward GRU from `state`, for callers that do not know the next input yet. `state`
    /// gets no gradient.
    Tensor step(const Tensor& projected, const Tensor& state) const;
    /// [sequences, width]: each direction's state once it has read the whole sequence.
    Tensor finalStates(const Tensor& states, const Starts& starts) const;
    /// For one sequence, the forward direction's gates before their sigmoid, [tokens, gates, hidden], and its states.
    std::pair<Tensor, Tensor> trace(const Tensor& inputs) const;
    Cell cell() const { return m_cell; }
    int width() const { return m_directions * m_hidden; }

private:
    /// [gates × hidden], as LibTorch has it: zeros, but for the GRU's candidate.
    Tensor recurrentBias(int direction) const;

    Cell m_cell;
    int m_hidden;
    int m_directions;
    Tensor m_inputWeights;     ///< [directions, gates, hidden, inputs]
    Tensor m_recurrentWeights; ///< [directions, gates, hidden, hidden]
    Tensor m_bias;             ///< [directions, gates, hidden]
    Tensor m_candidateBias;    ///< [directions, hidden]; only the GRU has one
};

} // namespace rl::nn
