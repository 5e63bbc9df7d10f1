#include "models/sentiment/encoder.h"

#include "models/word_table.h"

namespace rl {

namespace {

constexpr int kMostTraits = 256;
/// Longer sentences are cut in two, so that text without full stops still has a hierarchy.
constexpr int kLongestSentence = 50;

template <class NamesOf>
void addRecurring(Vocabulary& vocabulary, const Corpus& training, int limit, NamesOf namesOf) {
    Vocabulary seen;
    std::vector<int> counts;
    for (const Document& document : training.documents)
        for (const std::string& name : namesOf(document)) {
            const int id = seen.add(name);
            counts.resize(seen.size());
            counts[id] += !name.empty();
        }
    vocabulary.addCommonest(seen, counts, 2, limit);
}

} // namespace

Encoder::Encoder(const Settings& settings)
    : m_maxTokens(settings.integer("max_tokens")), m_repeatLastSentence(settings.text("padding") == "repeat") {}

Encoder::Encoder(const Settings& settings, const Corpus& training, bool withUsersAndItems) : Encoder(settings) {
    words = chooseWords(settings, training);
    users.add(kUnknownName);
    items.add(kUnknownName);
    if (withUsersAndItems) {
        addRecurring(users, training, INT_MAX, [](const Document& document) { return std::span(&document.user, 1); });
        addRecurring(items, training, INT_MAX, [](const Document& document) { return std::span(&document.item, 1); });
    }
    if (settings.isOn("item_features"))
        addRecurring(traits, training, kMostTraits,
                     [](const Document& document) { return std::span(document.traits); });
}

Encoder::Encoder(const Settings& settings, const TensorFile& file) : Encoder(settings) {
    words = Vocabulary(file.note("vocabulary").toArray());
    users = Vocabulary(file.note("users").toArray());
    items = Vocabulary(file.note("items").toArray());
    traits = Vocabulary(file.note("traits").toArray());
    requireIntact(words.size() > 0 && users.size() > 0 && items.size() > 0);
}

void Encoder::save(TensorFile& file) const {
    file.setNote("vocabulary", words.toJson());
    file.setNote("users", users.toJson());
    file.setNote("items", items.toJson());
    file.setNote("traits", traits.toJson());
}

int Encoder::wordsRead(const Document& document) const {
    return std::min(m_maxTokens, static_cast<int>(document.words.size()));
}

void Encoder::append(const Document& document, std::span<const int> wordIds, Batch& batch) const {
    const int read = wordsRead(document), length = m_repeatLastSentence ? m_maxTokens : std::max(1, read);
    for (int at = 0, origin = 0, lastSentence = 0; at < length; ++at, ++origin) {
        if (origin >= read)
            origin = read ? lastSentence : -1;
        const int token = static_cast<int>(batch.words.size());
        const bool opens = origin >= 0 && document.words[origin].opensSentence;
        lastSentence = opens ? origin : lastSentence;
        if (at > 0 && (opens || token - batch.sentenceStarts.back() >= kLongestSentence))
            batch.sentenceStarts.push_back(token);
        batch.words.push_back(origin < 0 ? kUnknown : wordIds[document.words[origin].id]);
        batch.origins.push_back(origin);
    }
    batch.reviewStarts.push_back(static_cast<int>(batch.words.size()));
    batch.sentenceStarts.push_back(batch.reviewStarts.back());
    batch.firstSentences.push_back(static_cast<int>(batch.sentenceStarts.size()) - 1);
    batch.users.push_back(std::max(kUnknown, users.find(document.user)));
    batch.items.push_back(std::max(kUnknown, items.find(document.item)));
    const std::size_t first = batch.traits.size();
    batch.traits.resize(first + traits.size());
    for (const std::string& trait : document.traits)
        if (const int id = traits.find(trait); id != Vocabulary::kAbsent)
            batch.traits[first + id] = 1;
}

} // namespace rl
