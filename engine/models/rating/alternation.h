#pragma once

#include "models/rater.h"

namespace rl {

/// What each owner's row of factors is drawn towards. An empty matrix stands for zeros.
using Priors = std::array<Matrix, 2>;

/// Closed-form updates of all users' rows, or all items', on some of the training rows. None raises the objective
/// ½ Σ error² + ½ Σ strength × (value − prior)².
class Alternation {
public:
    struct Strengths {
        std::array<double, 2> biases{8, 8};
        std::array<double, 2> factors{1, 1};
        /// Without, biases stay at zero, and so must their priors.
        bool fitsBiases = true;
    };

    /// Had its owner's row been solved without it, a row's error would be residual − direction · the owner's prior.
    struct HeldOut {
        std::vector<float> residuals; ///< by row of the input
        Matrix directions;
    };

    Alternation(const RatingInput& input, std::span<const int> rows);

    const std::vector<int>& rowsOf(Side side, int owner) const { return m_rowsOf[side][owner]; }
    void solve(Side side, Factors& factors, const Matrix& priors) const;
    /// Items, then users.
    void sweep(Factors& factors, const Priors& priors, int times) const;
    HeldOut holdEachOut(Side side, const Factors& factors) const;

    /// Both per row.
    double squaredError(const Factors& factors) const;
    double objective(const Factors& factors, const Priors& priors) const;

    /// Biases alone, at the present strengths.
    Factors fitBiases() const;
    /// Sets the biases' strengths to those that predict best when each row is held out in turn.
    void tuneBiases();

    Strengths strengths;

private:
    class System;

    const RatingInput& m_input;
    std::vector<int> m_rows;
    std::array<std::vector<std::vector<int>>, 2> m_rowsOf;
};

/// Small random factors for all but the strangers, since factors that are all zero never move.
void scatter(Factors& factors, int seed);

} // namespace rl
