#include "models/next_item/item_features.h"

#include "core/random.h"
#include "text/stop_words.h"
#include "text/tfidf.h"

namespace rl {

namespace {

/// A step costs as much as its items have terms, and the weakest say little.
constexpr std::size_t kTermsPerItem = 48;

void normalise(std::span<float> values) {
    const double length = std::sqrt(std::inner_product(values.begin(), values.end(), values.begin(), 1e-30));
    for (float& value : values)
        value = static_cast<float>(value / length);
}

Matrix standardised(Matrix vectors) {
    std::vector<std::span<float>> present;
    std::vector<double> sums(vectors.columns);
    for (std::size_t row = 0; row < vectors.rows(); ++row)
        if (std::ranges::any_of(vectors[row], std::identity())) {
            normalise(present.emplace_back(vectors[row]));
            std::ranges::transform(sums, vectors[row], sums.begin(), std::plus());
        }
    for (const std::span<float> row : present) {
        for (std::size_t column = 0; column < row.size(); ++column)
            row[column] -= static_cast<float>(sums[column] / static_cast<double>(present.size()));
        normalise(row);
    }
    return vectors;
}

Corpus withoutStopWords(const Corpus& corpus) {
    std::vector<bool> isContent;
    for (int word = 0; word < corpus.lexicon->size(); ++word)
        isContent.push_back(isContentWord((*corpus.lexicon)[word]));
    Corpus kept = corpus;
    for (Document& document : kept.documents)
        std::erase_if(document.words, [&](Word word) { return !isContent[word.id]; });
    return kept;
}

} // namespace

ItemFeatures::ItemFeatures(const SequenceInput& input)
    : images(standardised(input.images)), ownVectors(standardised(input.ownVectors)) {
    if (input.descriptions.documents.empty()) {
        starts.resize(input.items.size() + 1);
        return;
    }
    const Corpus corpus = withoutStopWords(input.descriptions);
    const Tfidf tfidf(corpus, true, INT_MAX);
    std::vector<std::vector<Tfidf::Entry>> vectors = tfidf.transform(corpus);
    std::vector<double> totals(tfidf.termCount());
    for (const std::vector<Tfidf::Entry>& entries : vectors)
        for (const auto [term, value] : entries)
            totals[term] += value;
    std::vector<int> order = indices(totals.size()), numbers(totals.size(), -1);
    std::ranges::stable_sort(order, std::greater(), [&](int term) { return totals[term]; });
    order.resize(std::min<std::size_t>(order.size(), input.settings.integer("vocabulary")));
    for (const int term : order)
        numbers[term] = termCount++;
    for (std::vector<Tfidf::Entry>& entries : vectors) {
        std::erase_if(entries, [&](const Tfidf::Entry& entry) { return numbers[entry.term] < 0; });
        std::ranges::stable_sort(entries, std::greater(), &Tfidf::Entry::value);
        for (const auto [term, value] : std::span(entries).first(std::min(kTermsPerItem, entries.size()))) {
            terms.push_back(numbers[term]);
            weights.push_back(value);
        }
        normalise(std::span(weights).subspan(starts.back()));
        starts.push_back(static_cast<int>(terms.size()));
    }
}

ItemFeatures::ItemFeatures(const TensorFile& file, int items)
    : starts(file.get<int>("features.starts", {items + 1})), terms(file.get<int>("features.terms")),
      weights(file.get<float>("features.weights", {std::ssize(terms)})), termCount(file.note("terms").toInt()),
      images(file.matrix("features.images")), ownVectors(file.matrix("features.own")) {
    requireIntact(starts.front() == 0 && std::ranges::is_sorted(starts) && starts.back() == std::ssize(terms) &&
                  termCount > 0 && termCount <= 1'000'001 &&
                  std::ranges::all_of(terms, [this](int term) { return term >= 0 && term < termCount; }));
    for (const Matrix* vectors : {&images, &ownVectors})
        requireIntact(vectors->columns == 0 || std::cmp_equal(vectors->rows(), items));
}

void ItemFeatures::save(TensorFile& file) const {
    file.put<int>("features.starts", starts);
    file.put<int>("features.terms", terms);
    file.put<float>("features.weights", weights);
    file.setNote("terms", termCount);
    file.put("features.images", images);
    file.put("features.own", ownVectors);
}

} // namespace rl
