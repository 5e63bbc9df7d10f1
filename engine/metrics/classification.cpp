#include "metrics/classification.h"

#include <numeric>

namespace rl {

Confusion::Confusion(int classes, std::span<const int> truth, std::span<const int> predicted) : Confusion(classes) {
    for (std::size_t row = 0; row < truth.size(); ++row)
        add(truth[row], predicted[row]);
}

int Confusion::total() const {
    return std::reduce(m_counts.begin(), m_counts.end());
}

int Confusion::actual(int label) const {
    int sum = 0;
    for (int other = 0; other < m_classes; ++other)
        sum += count(label, other);
    return sum;
}

int Confusion::predicted(int label) const {
    int sum = 0;
    for (int other = 0; other < m_classes; ++other)
        sum += count(other, label);
    return sum;
}

double Confusion::accuracy() const {
    double right = 0;
    for (int label = 0; label < m_classes; ++label)
        right += count(label, label);
    return right / total();
}

double Confusion::precision(int label) const {
    return static_cast<double>(count(label, label)) / predicted(label);
}

double Confusion::recall(int label) const {
    return static_cast<double>(count(label, label)) / actual(label);
}

double Confusion::f1(int label) const {
    return 2.0 * count(label, label) / (actual(label) + predicted(label));
}

double Confusion::macroF1() const {
    double sum = 0, present = 0;
    for (int label = 0; label < m_classes; ++label)
        if (const double score = f1(label); !std::isnan(score)) {
            sum += score;
            ++present;
        }
    return sum / present;
}

double Confusion::rmse(std::span<const double> values) const {
    double squares = 0;
    for (int truth = 0; truth < m_classes; ++truth)
        for (int guess = 0; guess < m_classes; ++guess)
            squares += count(truth, guess) * std::pow(values[truth] - values[guess], 2);
    return std::sqrt(squares / total());
}

std::vector<int> decide(const Matrix& probabilities) {
    std::vector<int> classes(probabilities.rows());
    for (std::size_t row = 0; row < classes.size(); ++row)
        classes[row] = argmax(probabilities[row]);
    return classes;
}

double logLoss(const Matrix& probabilities, std::span<const int> truth, std::span<const float> classWeights) {
    double loss = 0, weight = 0;
    for (std::size_t row = 0; row < truth.size(); ++row) {
        loss -= classWeights[truth[row]] * std::log(std::max(probabilities[row][truth[row]], 1e-12F));
        weight += classWeights[truth[row]];
    }
    return loss / weight;
}

} // namespace rl
