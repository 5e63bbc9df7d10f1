#include "models/rating/alternation.h"

#include "core/random.h"

namespace rl {

/// One owner's normal equations, A × row = b + strength × prior, with A kept as its Cholesky factor.
class Alternation::System {
public:
    System(const Alternation& alternation, Side side, const Factors& factors)
        : m_alternation(alternation), m_side(side), m_factors(factors), m_size(factors.count() + 1),
          m_lower(m_size * m_size), m_inputs(m_size), rightSide(m_size) {}

    double strength(std::size_t column) const {
        const Strengths& strengths = m_alternation.strengths;
        return column + 1 < m_size ? strengths.factors[m_side] : strengths.biases[m_side];
    }

    /// What multiplies the owner's row in a prediction. Valid until the next call.
    const std::vector<double>& inputsOf(int row) {
        const Side other = opposite(m_side);
        std::ranges::copy(m_factors.rows[other][m_alternation.m_input.pairs[row][other]], m_inputs.begin());
        m_inputs.back() = m_alternation.strengths.fitsBiases;
        return m_inputs;
    }

    double targetOf(int row) const {
        const RatingInput& input = m_alternation.m_input;
        return input.ratings[row] - m_factors.mean - m_factors.bias(opposite(m_side), input.pairs[row]);
    }

    void build(int owner) {
        std::ranges::fill(m_lower, 0);
        std::ranges::fill(rightSide, 0);
        for (const int row : m_alternation.rowsOf(m_side, owner)) {
            const std::vector<double>& x = inputsOf(row);
            const double target = targetOf(row);
            for (std::size_t i = 0; i < m_size; ++i) {
                rightSide[i] += target * x[i];
                for (std::size_t j = 0; j <= i; ++j)
                    at(i, j) += x[i] * x[j];
            }
        }
        for (std::size_t i = 0; i < m_size; ++i)
            for (std::size_t j = 0; j <= i; ++j) {
                const double rest = at(i, j) - std::inner_product(&at(i, 0), &at(i, j), &at(j, 0), 0.0);
                at(i, j) = i == j ? std::sqrt(rest + strength(i)) : rest / at(j, j);
            }
    }

    /// Replaces `values` by A⁻¹ × values.
    void divide(std::vector<double>& values) {
        for (std::size_t i = 0; i < m_size; ++i)
            values[i] = (values[i] - std::inner_product(&at(i, 0), &at(i, i), values.begin(), 0.0)) / at(i, i);
        for (std::size_t i = m_size; i-- > 0;) {
            values[i] /= at(i, i);
            for (std::size_t j = 0; j < i; ++j)
                values[j] -= at(i, j) * values[i];
        }
    }

private:
    double& at(std::size_t i, std::size_t j) { return m_lower[i * m_size + j]; }

    const Alternation& m_alternation;
    Side m_side;
    const Factors& m_factors;
    std::size_t m_size;
    std::vector<double> m_lower, m_inputs;

public:
    std::vector<double> rightSide;
};

Alternation::Alternation(const RatingInput& input, std::span<const int> rows)
    : m_input(input), m_rows(rows.begin(), rows.end()) {
    for (const Side side : kSides) {
        m_rowsOf[side].resize(input.owners[side].size());
        for (const int row : rows)
            m_rowsOf[side][input.pairs[row][side]].push_back(row);
    }
}

void Alternation::solve(Side side, Factors& factors, const Matrix& priors) const {
#pragma omp parallel
    {
        System system(*this, side, factors);
#pragma omp for schedule(dynamic, 16)
        for (int owner = 0; owner < factors.owners[side].size(); ++owner) {
            system.build(owner);
            for (std::size_t column = 0; column < priors.columns; ++column)
                system.rightSide[column] += system.strength(column) * priors[owner][column];
            system.divide(system.rightSide);
            std::ranges::copy(system.rightSide, factors.rows[side][owner].begin());
        }
    }
}

void Alternation::sweep(Factors& factors, const Priors& priors, int times) const {
    for (int time = 0; time < times; ++time)
        for (const Side side : {ItemSide, UserSide})
            solve(side, factors, priors[side]);
}

Alternation::HeldOut Alternation::holdEachOut(Side side, const Factors& factors) const {
    HeldOut result{std::vector<float>(m_input.pairs.size()), Matrix(m_input.pairs.size(), factors.count() + 1)};
#pragma omp parallel
    {
        System system(*this, side, factors);
        std::vector<double> pull;
#pragma omp for schedule(dynamic, 16)
        for (int owner = 0; owner < factors.owners[side].size(); ++owner) {
            system.build(owner);
            for (const int row : rowsOf(side, owner)) {
                // Sherman and Morrison: leaving a row out divides its error by 1 − its leverage.
                const std::vector<double>& x = system.inputsOf(row);
                system.divide(pull = x);
                const double rest = 1 - std::inner_product(x.begin(), x.end(), pull.begin(), 0.0);
                const double fitted = std::inner_product(pull.begin(), pull.end(), system.rightSide.begin(), 0.0);
                result.residuals[row] = static_cast<float>((system.targetOf(row) - fitted) / rest);
                for (std::size_t column = 0; column < pull.size(); ++column)
                    result.directions[row][column] = static_cast<float>(system.strength(column) * pull[column] / rest);
            }
        }
    }
    return result;
}

double Alternation::squaredError(const Factors& factors) const {
    double sum = 0;
    for (const int row : m_rows)
        sum += std::pow(m_input.ratings[row] - factors.unclipped(m_input.pairs[row]), 2);
    return sum / static_cast<double>(m_rows.size());
}

double Alternation::objective(const Factors& factors, const Priors& priors) const {
    double pull = 0;
    for (const Side side : kSides) {
        const System system(*this, side, factors);
        const Matrix& rows = factors.rows[side];
        for (std::size_t at = 0; at < rows.values.size(); ++at)
            pull += system.strength(at % rows.columns) *
                    std::pow(rows.values[at] - (priors[side].columns ? priors[side].values[at] : 0), 2);
    }
    return (squaredError(factors) + pull / static_cast<double>(m_rows.size())) / 2;
}

Factors Alternation::fitBiases() const {
    constexpr int kSweeps = 10;
    Factors biases(m_input, 0);
    sweep(biases, {}, kSweeps);
    return biases;
}

void Alternation::tuneBiases() {
    static constexpr std::array kStrengths{1.0, 2.0, 3.0, 4.0, 6.0, 8.0, 12.0, 16.0, 24.0, 32.0};
    for (const Side side : {ItemSide, UserSide, ItemSide}) {
        const Factors biases = fitBiases();
        std::vector<float> fits;
        for (const double strength : kStrengths) {
            strengths.biases[side] = strength;
            const std::vector<float> errors = holdEachOut(side, biases).residuals;
            fits.push_back(-static_cast<float>(std::inner_product(errors.begin(), errors.end(), errors.begin(), 0.0)));
        }
        strengths.biases[side] = kStrengths.at(argmax(fits));
    }
}

void scatter(Factors& factors, int seed) {
    constexpr double kSpread = 0.1;
    Random random(seed);
    for (Matrix& rows : factors.rows)
        for (std::size_t owner = kStranger + 1; owner < rows.rows(); ++owner)
            for (float& value : rows[owner].first(factors.count()))
                value = static_cast<float>(kSpread * random.normal());
}

} // namespace rl
