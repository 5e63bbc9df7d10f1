#include "text/trigram_model.h"

#include <algorithm>
#include <cmath>

namespace rl {

namespace {

constexpr int kBitsPerWord = 21;

std::uint64_t keyOf(std::uint64_t first, std::uint64_t second, std::uint64_t word) {
    return (first << kBitsPerWord | second) << kBitsPerWord | word;
}

std::uint64_t lastWords(std::uint64_t key, int count) {
    return key & ((std::uint64_t{1} << (count * kBitsPerWord)) - 1);
}

template <class Visit>
void forEachTrigram(std::span<const int> sentence, int end, Visit visit) {
    for (std::size_t at = 0; at <= sentence.size(); ++at)
        visit(at > 1 ? sentence[at - 2] : end, at > 0 ? sentence[at - 1] : end,
              at < sentence.size() ? sentence[at] : end);
}

} // namespace

TrigramModel::TrigramModel(std::span<const std::vector<int>> sentences, int wordCount) : m_end(wordCount) {
    for (const std::vector<int>& sentence : sentences)
        forEachTrigram(sentence, m_end,
                       [this](int first, int second, int word) { ++m_orders[2].counts[keyOf(first, second, word)]; });
    for (int index = 2; index >= 0; --index) {
        Order& order = m_orders.at(index);
        std::array<double, 5> seen{0, 1, 1, 1, 1}; // how many n-grams have each count; from 1, to suit tiny corpora
        for (const auto& [key, count] : order.counts) {
            seen.at(count < 5 ? count : 0) += 1;
            // A lower order counts the different words that it follows.
            if (index > 0)
                ++m_orders.at(index - 1).counts[lastWords(key, index)];
        }
        const double base = seen[1] / (seen[1] + 2 * seen[2]);
        for (int count = 1; count <= 3; ++count)
            order.discounts.at(count) = std::max(0.1, count - (count + 1) * base * seen.at(count + 1) / seen.at(count));
        for (const auto& [key, count] : order.counts) {
            Context& context = order.contexts[key >> kBitsPerWord];
            context.total += count;
            context.discounted += order.discountOf(count);
        }
    }
}

double TrigramModel::probability(int first, int second, int word) const {
    double result = 1.0 / (m_end + 1);
    for (int index = 0; index < 3; ++index) {
        const Order& order = m_orders.at(index);
        const std::uint64_t key = lastWords(keyOf(first, second, word), index + 1);
        const auto context = order.contexts.find(key >> kBitsPerWord);
        if (context == order.contexts.end())
            break;
        const auto found = order.counts.find(key);
        const int count = found == order.counts.end() ? 0 : found->second;
        result = (count - order.discountOf(count) + context->second.discounted * result) / context->second.total;
    }
    return result;
}

double TrigramModel::logLikelihood(std::span<const int> sentence) const {
    double sum = 0;
    forEachTrigram(sentence, m_end,
                   [&](int first, int second, int word) { sum += std::log(probability(first, second, word)); });
    return sum;
}

} // namespace rl
