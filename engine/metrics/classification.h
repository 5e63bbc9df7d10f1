#pragma once

#include "core/matrix.h"

#include <QJsonObject>

namespace rl {

/// Counts of reviews by true and predicted class.
class Confusion {
public:
    explicit Confusion(int classes = 0) : m_classes(classes), m_counts(static_cast<std::size_t>(classes) * classes) {}
    Confusion(int classes, std::span<const int> truth, std::span<const int> predicted);

    void add(int truth, int predicted, int count = 1) { m_counts[truth * m_classes + predicted] += count; }
    int count(int truth, int predicted) const { return m_counts[truth * m_classes + predicted]; }
    int classes() const { return m_classes; }
    int total() const;
    int actual(int label) const;
    int predicted(int label) const;

    /// Scores over no reviews are NaN.
    double accuracy() const;
    double precision(int label) const;
    double recall(int label) const;
    double f1(int label) const;
    /// The mean F1 of the classes that occur or are predicted.
    double macroF1() const;
    /// The error of the likeliest class, given each class's value on the data's scale.
    double rmse(std::span<const double> values) const;

private:
    int m_classes;
    std::vector<int> m_counts;
};

/// The likeliest class of each row.
std::vector<int> decide(const Matrix& probabilities);
/// Mean cross-entropy, each review weighted by its true class's weight.
double logLoss(const Matrix& probabilities, std::span<const int> truth, std::span<const float> classWeights);

} // namespace rl
