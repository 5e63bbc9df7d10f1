#include "models/next_item/rns_network.h"

#include <ATen/Functions.h>
#include <ATen/TensorOperators.h>

namespace rl {

namespace {

const std::vector<int> kFilterWidths{1, 3, 5, 7, 9};
constexpr std::size_t kScoresAtOnce = 1 << 17;

int filterInputs(const Settings& settings) {
    return settings.integer("embedding") * std::max(1, settings.integer("aspects"));
}

} // namespace

RnsNetwork::RnsNetwork(const Settings& settings, int words, int items, int seed)
    : parameters(seed), wordVectors(parameters.addTable("words", words, settings.integer("embedding"), 0.3)),
      userFilters(parameters, "user.filters", filterInputs(settings), kFilterWidths, settings.integer("filters")),
      itemFilters(parameters, "item.filters", filterInputs(settings), kFilterWidths, settings.integer("filters")),
      historyLength(settings.integer("history")), shortTermWeight(settings.real("short_term")),
      m_union(settings.isOn("union_level")), m_single(settings.isOn("individual_level")) {
    const int size = settings.integer("embedding");
    if (settings.integer("aspects") > 0)
        m_aspects = parameters.add("aspects", {filterInputs(settings), size}, std::sqrt(3.0 / size)).value;
    if (settings.isOn("positions"))
        m_positions = parameters.add("positions", {historyLength, width()}, 0.01).value;
    if (settings.isOn("item_ids"))
        itemOffsets = &parameters.addTable("item.offsets", items, width() + 1, 0.01);
}

nn::TextConvolution::Result RnsNetwork::read(const nn::TextConvolution& filters, const Tensor& vectors,
                                             const nn::Starts& starts, const std::vector<int>& rows) const {
    nn::TextConvolution::Result result = filters(vectors, starts, rows, m_aspects);
    // At full size the first scores are so large that most filters die in bringing them down.
    result.peaks = result.peaks.relu() * (3 / std::sqrt(width()));
    return result;
}

Tensor RnsNetwork::placed(const Tensor& pastItems) const {
    return m_positions.defined() ? pastItems + m_positions : pastItems;
}

RnsNetwork::Match RnsNetwork::match(const Tensor& longTerm, const Tensor& products, const Tensor& present) const {
    constexpr double kAbsent = -1e4;
    // Both levels are linear in the past items, so they need only those items' products with a candidate.
    const Tensor masked = products + present.logical_not().unsqueeze(2) * kAbsent;
    const Tensor best = masked.amax(1), odds = (masked - best.detach().unsqueeze(1)).exp();
    const Tensor weights = odds / odds.sum(1, true), mean = (weights * products).sum(1);
    const Tensor share = m_union && m_single ? (mean - best).sigmoid() : at::full_like(mean, m_union ? 1 : 0);
    const Tensor scale = present.narrow(1, 0, 1) * (m_union || m_single ? shortTermWeight : 0);
    const Tensor unionPart = scale * share * mean, singlePart = scale * (1 - share) * best;
    return {longTerm + unionPart + singlePart, weights, unionPart, singlePart, share};
}

RnsRanker::RnsRanker(const Settings& settings, Vocabulary catalogue, Vocabulary users, Vocabulary known, int seed)
    : Ranker(std::move(catalogue)), maxTokens(settings.integer("max_tokens")), reviewsRead(settings.integer("reviews")),
      owners(std::move(users)), words(std::move(known)), network(settings, words.size(), items.size(), seed),
      itemVectors(at::zeros({items.size(), network.width()})), itemBiases(at::zeros({items.size()})),
      tastes(at::zeros({owners.size() + 1, network.width()})) {}

RnsRanker::RnsRanker(const SequenceInput& input)
    : RnsRanker(input.settings, input.items, input.owners, chooseWords(input.settings, input.reviews), input.seed) {}

RnsRanker::RnsRanker(const Settings& settings, const TensorFile& file)
    : RnsRanker(settings, Vocabulary(file.note("items").toArray()), Vocabulary(file.note("owners").toArray()),
                Vocabulary(file.note("words").toArray()), 0) {
    requireIntact(items.size() > 0 && words.size() > 0);
    network.parameters.load(file);
    nn::loadTensor(file, "item.vectors", itemVectors);
    nn::loadTensor(file, "item.biases", itemBiases);
    nn::loadTensor(file, "user.vectors", tastes);
}

TensorFile RnsRanker::save() const {
    TensorFile file = Ranker::save();
    file.setNote("owners", owners.toJson());
    file.setNote("words", words.toJson());
    network.parameters.save(file);
    nn::saveTensor(file, "item.vectors", itemVectors);
    nn::saveTensor(file, "item.biases", itemBiases);
    nn::saveTensor(file, "user.vectors", tastes);
    return file;
}

RnsRanker::Reading RnsRanker::read(std::span<const Query> queries, int first, int count) const {
    const std::int64_t rows = std::ssize(queries);
    std::vector<int> users, past;
    for (const auto& [owner, history] : queries) {
        const int user = owners.find(owner);
        users.push_back(user == Vocabulary::kAbsent ? owners.size() : user);
        for (int back = 1; back <= network.historyLength; ++back)
            past.push_back(back <= std::ssize(history) ? history[history.size() - back].item : -1);
    }
    const Tensor pastItems = nn::toTensor(past), candidates = itemVectors.narrow(0, first, count).t();
    Reading reading{
        tastes.index_select(0, nn::toTensor(users)),
        network.placed(itemVectors.index_select(0, pastItems.clamp_min(0)).view({rows, -1, network.width()}))};
    reading.match = network.match(at::addmm(itemBiases.narrow(0, first, count), reading.taste, candidates),
                                  reading.past.matmul(candidates), pastItems.ge(0).view({rows, -1}));
    return reading;
}

Matrix RnsRanker::scores(std::span<const Query> queries) const {
    const std::size_t atOnce = std::max<std::size_t>(1, kScoresAtOnce / items.size());
    std::vector<Tensor> blocks;
    for (std::size_t first = 0; first < queries.size(); first += atOnce)
        blocks.push_back(
            read(queries.subspan(first, std::min(atOnce, queries.size() - first)), 0, items.size()).match.scores);
    return nn::toMatrix(at::cat(blocks));
}

Ranker::Account RnsRanker::account(const Query& query, int item) const {
    const auto [taste, past, match] = read({&query, 1}, item, 1);
    Account result{{{Tr::tr("Long-term taste"), taste[0].dot(itemVectors[item]).item<double>()},
                    {Tr::tr("Recent items together"), match.unionPart.item<double>()},
                    {Tr::tr("The closest recent item"), match.singlePart.item<double>()}},
                   std::vector<float>(query.history.size())};
    if (network.itemOffsets)
        result.parts.emplace_back(Tr::tr("Popularity"), itemBiases[item].item<double>());
    for (int back = 0; back < std::min<int>(network.historyLength, static_cast<int>(query.history.size())); ++back)
        result.history[result.history.size() - 1 - back] = match.weights[0][back].item<float>();
    return result;
}

std::vector<Ranker::Phrase> RnsRanker::phrases(const Query& query, int item, const Corpus& reviews) const {
    const std::size_t first = reviews.documents.size() - std::min(reviewsRead, reviews.documents.size());
    const std::vector<int> wordIds = words.translate(*reviews.lexicon, kUnknownWord);
    PackedWords packed;
    for (const Document& document : std::span(reviews.documents).subspan(first))
        packed.append(document, wordIds, maxTokens);
    if (packed.size() == 0)
        return {};
    const nn::Lookup lookup = nn::Lookup::of(packed.words, words.size());
    const auto [peaks, winners] =
        network.read(network.itemFilters, network.wordVectors.gather(lookup.rows), packed.starts, lookup.positions);
    const auto [taste, past, match] = read({&query, 1}, item, 1);
    const Tensor weights = match.weights.view(-1);
    const Tensor recent =
        at::lerp(past[0][weights.argmax().item<int>()], weights.matmul(past[0]), match.unionShare.item<float>());
    const Tensor preference = taste[0] + recent * (query.history.empty() ? 0 : network.shortTermWeight);
    std::vector<Phrase> found;
    for (int filter = 0; filter < network.width(); ++filter) {
        const int review = peaks.select(1, filter).argmax().item<int>(), start = winners[review][filter].item<int>();
        const int end = std::min({start + network.itemFilters.wordsOf(filter), maxTokens,
                                  static_cast<int>(reviews.documents[first + review].words.size())});
        if (const float peak = peaks[review][filter].item<float>(); peak > 0 && end > start)
            found.push_back(
                {filter, static_cast<int>(first) + review, start, end - 1, peak * preference[filter].item<float>()});
    }
    std::ranges::stable_sort(found, std::greater(), &Phrase::score);
    return found;
}

} // namespace rl
