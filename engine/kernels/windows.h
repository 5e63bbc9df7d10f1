#pragma once

#include <cstddef>
#include <span>

namespace rl::kernels {

/// Text convolutions followed by a maximum over each sequence. A filter's response at token t is the sum, over its
/// taps k, of what the word at t + k projects to; taps past the sequence's end add nothing.
struct Windows {
    std::span<const int> widths;
    std::size_t filters;         ///< of each width
    std::span<const int> starts; ///< sequence s is tokens [starts[s], starts[s + 1]), at least one
    const int* rows;             ///< [tokens]: each token's row of the projections
    /// [sequences, widths × filters]: where the strongest window starts, counted from the sequence's start.
    float* winners;

    /// A row of projections is [widths, taps, filters].
    std::size_t rowWidth() const;
};

/// `peaks` is [sequences, widths × filters].
void windowsForward(const Windows& windows, const float* projected, float* peaks);
/// Adds to `gradProjected`, in a fixed order. Only the winning windows get a gradient.
void windowsBackward(const Windows& windows, const float* gradPeaks, float* gradProjected);

} // namespace rl::kernels
