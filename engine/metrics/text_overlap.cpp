#include "metrics/text_overlap.h"

#include <algorithm>
#include <cmath>
#include <iterator>

namespace rl {

namespace {

std::vector<Words> sortedGrams(const Words& words, int order) {
    std::vector<Words> grams;
    for (auto first = words.begin(); words.end() - first >= order; ++first)
        grams.emplace_back(first, first + order);
    std::ranges::sort(grams);
    return grams;
}

struct Overlap {
    Overlap(const Words& output, const Words& reference, int order) {
        const std::vector<Words> ours = sortedGrams(output, order), theirs = sortedGrams(reference, order);
        std::vector<Words> both;
        std::ranges::set_intersection(ours, theirs, std::back_inserter(both));
        shared = static_cast<double>(both.size());
        written = static_cast<double>(ours.size());
        wanted = static_cast<double>(theirs.size());
    }

    double shared, written, wanted;
};

} // namespace

double bleu(std::span<const Words> outputs, std::span<const Words> references, int order) {
    double product = 1, brevity = 1;
    for (int length = 1; length <= order; ++length) {
        double shared = 0, written = 0, wanted = 0;
        for (std::size_t index = 0; index < outputs.size(); ++index) {
            const Overlap overlap(outputs[index], references[index], length);
            shared += overlap.shared;
            written += overlap.written;
            wanted += overlap.wanted;
        }
        product *= shared / std::max(written, 1.0);
        if (length == 1)
            brevity = std::min(1.0, std::exp(1 - wanted / std::max(written, 1.0)));
    }
    return brevity * std::pow(product, 1.0 / order);
}

double rouge(const Words& output, const Words& reference, int order) {
    const Overlap overlap(output, reference, order);
    return 2 * overlap.shared / std::max(1.0, overlap.written + overlap.wanted);
}

double rougeL(const Words& output, const Words& reference) {
    std::vector<int> longest(reference.size() + 1), before(longest.size());
    for (const int word : output) {
        longest.swap(before);
        for (std::size_t at = 0; at < reference.size(); ++at)
            longest[at + 1] = word == reference[at] ? before[at] + 1 : std::max(before[at + 1], longest[at]);
    }
    return 2.0 * longest.back() / std::max(1.0, static_cast<double>(output.size() + reference.size()));
}

} // namespace rl
