#include "models/rating/opinions.h"

#include "models/word_table.h"
#include "text/stop_words.h"
#include "text/tokeniser.h"

#include <QJsonArray>

namespace rl {

namespace {

/// Of the readable sentences, the share with the strongest tone counts as opinions.
constexpr double kOpinionShare = 0.45;
constexpr std::size_t kFewestOpinions = 20;
/// An item's word counts start from this many words of everyone's reviews.
constexpr double kBackgroundWords = 500;
/// Sentences take four times the memory of their reviews. So many reviews are enough to learn the tone and the words.
constexpr std::size_t kMostReviewsAtOnce{50'000};

/// Evenly spread over the corpus.
Sentences sampleSentences(const Corpus& reviews) {
    const std::size_t total = reviews.documents.size();
    std::vector<int> chosen = indices(std::min(total, kMostReviewsAtOnce));
    for (int& review : chosen)
        review = static_cast<int>(review * total / chosen.size());
    return {reviews, chosen};
}

bool isFinalMark(std::string_view word) {
    return word == "." || word == "!" || word == "。";
}

/// Quotes, brackets and dashes would need pairing and spacing that a generated sentence cannot be held to.
bool isPlain(std::string_view word) {
    return isWordLike(word) || isFinalMark(word) || word == "," || word == "、";
}

} // namespace

Opinions::Opinions(const RatingInput& input, int mostWords)
    : Opinions(input, mostWords, sampleSentences(input.corpus)) {}

Opinions::Opinions(const RatingInput& input, int mostWords, const Sentences& sentences)
    : m_tone(sentences, input.ratings) {
    const std::vector<float> tones = readableTones(sentences.corpus);
    std::vector<float> strengths;
    for (const float tone : tones)
        if (tone != 0)
            strengths.push_back(std::abs(tone));
    if (strengths.size() < kFewestOpinions)
        throw Error(Tr::tr("The training reviews have too few whole sentences to learn writing from. Add reviews, or "
                           "train tarmf instead."));
    std::ranges::sort(strengths, std::greater());
    m_threshold = strengths[static_cast<std::size_t>(kOpinionShare * static_cast<double>(strengths.size()))];
    Corpus chosen{input.corpus.lexicon};
    for (std::size_t index = 0; index < tones.size(); ++index)
        if (std::abs(tones[index]) >= m_threshold)
            chosen.documents.push_back(sentences.corpus.documents[index]);
    const auto praises = std::ranges::count_if(tones, [this](float tone) { return tone >= m_threshold; });
    m_praiseShare = (static_cast<float>(praises) + 1) / (static_cast<float>(chosen.documents.size()) + 2);

    m_words->add(kUnknownName);
    m_words->add("<end>");
    m_words->addCommonest(*chosen.lexicon, chosen.wordCounts(), 2, mostWords);
    for (const int id : chosen.lexicon->translate(*m_words))
        m_spellings.push_back(id == Vocabulary::kAbsent ? "" : input.spellings[id]);
    markContent();
    profileItems(input);
}

Opinions::Opinions(const TensorFile& file, int items)
    : m_tone(file), m_words(std::make_shared<Vocabulary>(file.note("written_words").toArray())),
      m_itemStarts(file.get<int>("grounding.starts", {items + 1})), m_itemWords(file.get<int>("grounding.words")),
      m_affinities(file.get<float>("grounding.affinities", {std::ssize(m_itemWords)})) {
    const std::vector<float> figures = file.get<float>("opinions", {2});
    m_threshold = figures[0];
    m_praiseShare = figures[1];
    for (const QJsonValue& spelling : file.note("spellings").toArray())
        m_spellings.push_back(spelling.toString().toStdString());
    requireIntact(wordCount() > kEnd + 1 && std::ssize(m_spellings) == wordCount() && m_itemStarts.front() == 0 &&
                  std::ranges::is_sorted(m_itemStarts) && m_itemStarts.back() == std::ssize(m_itemWords));
    markContent();
}

void Opinions::save(TensorFile& file) const {
    m_tone.save(file);
    QJsonArray spellings;
    for (const std::string& spelling : m_spellings)
        spellings.append(toQt(spelling));
    file.setNote("written_words", m_words->toJson());
    file.setNote("spellings", spellings);
    file.put<float>("opinions", std::array{m_threshold, m_praiseShare});
    file.put<int>("grounding.starts", m_itemStarts);
    file.put<int>("grounding.words", m_itemWords);
    file.put<float>("grounding.affinities", m_affinities);
}

void Opinions::markContent() {
    for (int word = 0; word < wordCount(); ++word)
        m_isContent.push_back(word > kEnd && isContentWord((*m_words)[word]));
}

void Opinions::profileItems(const RatingInput& input) {
    const std::vector<int> ids = m_words->translate(*input.corpus.lexicon, kUnknownWord);
    std::vector<std::vector<int>> rowsOfItem(input.owners[ItemSide].size());
    std::vector<double> overall(wordCount());
    for (int row = 0; row < std::ssize(input.pairs); ++row) {
        rowsOfItem[input.pairs[row][ItemSide]].push_back(row);
        for (const Word word : input.corpus.documents[row].words)
            ++overall[ids[word.id]];
    }
    const double total = std::accumulate(overall.begin(), overall.end(), 0.0);
    for (const std::vector<int>& rows : rowsOfItem) {
        std::vector<int> words;
        for (const int row : rows)
            for (const Word word : input.corpus.documents[row].words)
                words.push_back(ids[word.id]);
        std::ranges::sort(words);
        for (auto first = words.begin(), last = first; first != words.end(); first = last) {
            last = std::upper_bound(first, words.end(), *first);
            const double usual = overall[*first] / total;
            const double here = (static_cast<double>(last - first) + kBackgroundWords * usual) /
                                (static_cast<double>(words.size()) + kBackgroundWords);
            m_itemWords.push_back(*first);
            m_affinities.push_back(static_cast<float>(std::log(here / usual)));
        }
        m_itemStarts.push_back(static_cast<int>(m_itemWords.size()));
    }
}

/// 0 for a sentence that is not readable.
std::vector<float> Opinions::readableTones(const Corpus& sentences) const {
    const Vocabulary& lexicon = *sentences.lexicon;
    std::vector<bool> plain;
    for (int word = 0; word < lexicon.size(); ++word)
        plain.push_back(isPlain(lexicon[word]));
    std::vector<float> tones = m_tone(sentences);
    for (std::size_t index = 0; index < tones.size(); ++index)
        if (const std::vector<Word>& words = sentences.documents[index].words;
            words.size() < kShortest || words.size() > kLongest ||
            !std::ranges::all_of(words, [&](Word word) { return plain[word.id]; }))
            tones[index] = 0;
    return tones;
}

std::vector<Opinions::Opinion> Opinions::in(const Corpus& reviews) const {
    const std::vector<int> all = indices(reviews.documents.size());
    std::vector<Opinion> opinions;
    for (std::size_t first = 0; first < all.size(); first += kMostReviewsAtOnce) {
        const Sentences sentences(reviews,
                                  std::span(all).subspan(first, std::min(kMostReviewsAtOnce, all.size() - first)));
        const std::vector<float> tones = readableTones(sentences.corpus);
        for (int index = 0, start = 0; index < std::ssize(tones); ++index) {
            const int review = sentences.reviewOf[index];
            const auto length = static_cast<int>(sentences.corpus.documents[index].words.size());
            if (index > 0 && sentences.reviewOf[index - 1] != review)
                start = 0;
            if (tones[index] != 0 && std::abs(tones[index]) >= m_threshold)
                opinions.push_back({review, start, static_cast<std::int16_t>(length), tones[index] > 0});
            start += length;
        }
    }
    return opinions;
}

Sentence Opinions::wordsOf(const Opinion& opinion, const Corpus& reviews) const {
    Sentence sentence;
    sentence.reserve(opinion.length);
    for (const Word word : std::span(reviews.documents[opinion.review].words).subspan(opinion.first, opinion.length))
        sentence.push_back(std::max(kUnknownWord, m_words->find((*reviews.lexicon)[word.id])));
    return sentence;
}

std::vector<float> Opinions::tonesOf(std::span<const Sentence> sentences) const {
    Corpus corpus{m_words};
    for (const Sentence& sentence : sentences) {
        Document& document = corpus.documents.emplace_back();
        for (const int word : sentence)
            document.words.push_back({static_cast<std::uint32_t>(word), false});
    }
    return m_tone(corpus);
}

bool Opinions::isFinished(const Sentence& sentence) const {
    return !sentence.empty() && isFinalMark((*m_words)[sentence.back()]);
}

std::optional<float> Opinions::affinity(int item, int word) const {
    const auto end = m_itemWords.begin() + m_itemStarts[item + 1];
    const auto found = std::lower_bound(m_itemWords.begin() + m_itemStarts[item], end, word);
    return found != end && *found == word ? std::optional(m_affinities[found - m_itemWords.begin()]) : std::nullopt;
}

std::string Opinions::spell(const Sentence& sentence) const {
    std::vector<std::string_view> words;
    for (const int word : sentence)
        if (!words.empty() && words.back() == "can" && m_spellings[word] == "not") // the tokeniser's "can't"
            words.back() = "cannot";
        else if (!words.empty() || isWordLike(m_spellings[word]))
            words.emplace_back(m_spellings[word]);
    while (!isFinished(sentence) && !words.empty() && !isWordLike(words.back()))
        words.pop_back();
    if (!isFinished(sentence) && !words.empty())
        words.emplace_back(isUnspacedWord(words.back()) ? "。" : ".");
    return writeSentence(words);
}

} // namespace rl
