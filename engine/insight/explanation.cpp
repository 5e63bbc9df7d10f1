#include "insight/explanation.h"

#include "core/random.h"
#include "evaluation/sentiment_task.h"
#include "metrics/row_scores.h"
#include "text/stop_words.h"
#include "text/tokeniser.h"

namespace rl {

namespace {

/// How many reviews teach the tone of sentences, name the topics, are searched for evidence, and are highlighted.
constexpr std::size_t kToneReviews = 5000, kNamingReviews = 600, kSearchedReviews = 200, kAttendedReviews = 24;
constexpr std::size_t kTopicWords = 5, kTopicReviews = 2;

} // namespace

Explainer::Explainer(const Project& project, std::shared_ptr<const Recommender> recommender)
    : m_recommender(std::move(recommender)), m_rater(m_recommender->requireRater()) {
    if (m_recommender->dataset.rowsWithText == 0)
        return;
    std::vector<Row> rows = indices(m_recommender->dataset.rows);
    std::erase_if(rows, [this](Row row) {
        return m_recommender->split.parts[row] != Part::Train || !m_recommender->interactions.rows[row].rating;
    });
    rows = thinned(rows, kToneReviews);
    Corpus corpus = makeCorpus(loadReviews(project, m_recommender->dataset.id, rows), {});
    std::vector<float> ratings;
    for (const Row row : rows)
        ratings.push_back(m_recommender->interactions.rows[row].rating.value_or(0));
    m_tone.emplace(Sentences(corpus), ratings);
    m_words.emplace(corpus, false, INT_MAX);
    Random(0).shuffle(corpus.documents);
    corpus.documents.resize(std::min(kNamingReviews, corpus.documents.size()));
    if (m_rater.topics())
        nameTopics(corpus);
}

void Explainer::nameTopics(const Corpus& reviews) {
    // A word's attention under one topic against its attention under all, drawn towards even for rare words.
    constexpr float kEvenOccurrences = 12;
    const int count = m_rater.factors.count();
    Matrix lifts(count, reviews.lexicon->size());
    std::vector<float> occurrences(lifts.columns, kEvenOccurrences);
    for (const Side side : kSides) {
        const std::vector<Matrix> attention = m_rater.topics()->attend(side, reviews);
        for (std::size_t review = 0; review < attention.size(); ++review)
            for (std::size_t at = 0; at < attention[review].rows(); ++at) {
                const std::span<const float> weights = attention[review][at];
                const int word = reviews.documents[review].words[at].id;
                const float usual = std::accumulate(weights.begin(), weights.end(), 1e-30F) / static_cast<float>(count);
                ++occurrences[word];
                for (int topic = 0; topic < count; ++topic)
                    lifts[topic][word] += weights[topic] / usual - 1;
            }
    }
    for (int topic = 0; topic < count; ++topic) {
        for (int word = 0; word < reviews.lexicon->size(); ++word)
            lifts[topic][word] =
                isContentWord((*reviews.lexicon)[word]) ? lifts[topic][word] / occurrences[word] : -INFINITY;
        QStringList& words = m_topicWords.emplace_back();
        for (const int word : topOf(lifts[topic], kTopicWords))
            words << toQt((*reviews.lexicon)[word]);
    }
}

Explanation Explainer::explain(const Project& project, const std::string& user, const std::string& item,
                               const Options& options) const {
    const Factors& factors = m_rater.factors;
    const Pair pair = factors.find(user, item);
    Explanation result{
        pair,
        factors.rate(pair),
        {{Tr::tr("This user"), factors.bias(UserSide, pair)}, {Tr::tr("This item"), factors.bias(ItemSide, pair)}}};
    if (factors.count() > 0)
        result.parts.emplace_back(Tr::tr("Their match"), factors.unclipped(pair) - factors.mean -
                                                             factors.bias(UserSide, pair) -
                                                             factors.bias(ItemSide, pair));
    if (const Writer* writer = m_rater.writer()) {
        Pair asked = pair;
        if (options.only)
            asked[opposite(*options.only)] = kStranger;
        const auto [text, unsupported] = writer->write({asked, options.temperature, options.draw});
        result.generated = text;
        tokenise(text, [&, &words = unsupported](const Token& token) {
            if (std::ranges::count(words, token.word) > 0)
                result.unsupported.push_back({token.begin, token.end});
        });
    }
    if (m_tone)
        result.evidence = findEvidence(project, user, item, factors.praises(pair));
    return result;
}

std::vector<Quote> Explainer::findEvidence(const Project& project, const std::string& user, const std::string& item,
                                           int praises) const {
    constexpr std::size_t kShortest = 6, kLongest = 45;
    // A sentence counts by how clear its tone is, up to a point, and by its nearness to what the user writes about.
    constexpr float kClearTone = 0.5F, kInterest = 6;
    const DatasetId dataset = m_recommender->dataset.id;
    std::vector<Row> rows = m_recommender->trainingRows(ItemSide, item),
                     own = m_recommender->trainingRows(UserSide, user);
    const int author = m_recommender->interactions.users.find(user),
              subject = m_recommender->interactions.items.find(item);
    std::erase_if(rows, [&](Row row) { return author >= 0 && m_recommender->interactions.rows[row].user == author; });
    std::erase_if(own, [&](Row row) { return m_recommender->interactions.rows[row].item == subject; });
    rows = thinned(rows, kSearchedReviews);
    const std::vector<Review> reviews = loadReviews(project, dataset, rows);
    const Sentences sentences(makeCorpus(reviews, {}));
    Review everything;
    for (const Review& review : loadReviews(project, dataset, thinned(own, kAttendedReviews)))
        everything.text += review.text + '\n';
    std::vector<Tfidf::Entry> interests = m_words->transform(makeCorpus({&everything, 1}, {})).front();
    std::erase_if(interests,
                  [this](const Tfidf::Entry& entry) { return !isContentWord(m_words->words()[entry.term]); });
    const std::vector<float> tones = (*m_tone)(sentences.corpus);
    const std::vector<std::vector<Tfidf::Entry>> vectors = m_words->transform(sentences.corpus);

    std::vector<Quote> quotes;
    std::vector<int> quoted;
    const auto repeats = [&](std::size_t index) {
        return std::ranges::any_of(quoted, [&](int other) { return cosine(vectors[index], vectors[other]) > 0.9; });
    };
    for (int place = 0; place < Factors::kRemarks; ++place) {
        const float sign = Factors::praisesAt(place, praises) ? 1 : -1;
        std::vector<float> merits(tones.size(), -INFINITY);
        for (std::size_t index = 0; index < tones.size(); ++index)
            if (const std::size_t length = sentences.corpus.documents[index].words.size();
                sign * tones[index] > 0 && length >= kShortest && length <= kLongest &&
                std::ranges::count(quotes, rows[sentences.reviewOf[index]], &Quote::row) == 0 && !repeats(index))
                merits[index] =
                    std::min(sign * tones[index], kClearTone) * (1 + kInterest * cosine(vectors[index], interests));
        for (const int best : topOf(merits, 1)) {
            quoted.push_back(best);
            const int review = sentences.reviewOf[best];
            const auto first = std::ranges::lower_bound(sentences.reviewOf, review) - sentences.reviewOf.begin();
            const std::string& text = reviews[review].text;
            quotes.push_back(
                {rows[review], std::string(sentenceSpans(text).at(best - first).in(text)), reviews[review].rating});
        }
    }
    return quotes;
}

std::vector<Topic> Explainer::topics(const Pair& pair) const {
    std::vector<Topic> all;
    for (int topic = 0; topic < std::ssize(m_topicWords); ++topic)
        all.push_back({m_topicWords[topic], m_rater.factors.product(pair, topic)});
    return all;
}

std::vector<std::pair<Row, Highlight>> Explainer::topicReviews(const Project& project, Side side, const std::string& id,
                                                               int topic) const {
    const std::vector<Row> rows = thinned(m_recommender->trainingRows(side, id), kAttendedReviews);
    const std::vector<Review> reviews = loadReviews(project, m_recommender->dataset.id, rows);
    const std::vector<Matrix> attention = m_rater.topics()->attend(side, makeCorpus(reviews, {}));
    std::vector<Highlight> highlights;
    std::vector<float> peaks(reviews.size(), -INFINITY);
    for (std::size_t review = 0; review < reviews.size(); ++review) {
        Highlight& found = highlights.emplace_back(Highlight{reviews[review].text, wordsOf(reviews[review].text)});
        for (std::size_t at = 0; at < attention[review].rows(); ++at) {
            found.words[at].read = true;
            peaks[review] = std::max(peaks[review], found.words[at].weight = attention[review][at][topic]);
        }
    }
    std::vector<std::pair<Row, Highlight>> best;
    for (const int review : topOf(peaks, kTopicReviews))
        best.emplace_back(rows[review], highlights[review]);
    return best;
}

std::vector<std::pair<Quote, float>> firedPhrases(const Project& project, const Recommender& recommender,
                                                  const Visitor& visitor, int item, std::size_t count) {
    const std::size_t read = recommender.run.settings.integer("reviews");
    std::vector<Row> rows = recommender.trainingRows(ItemSide, recommender.interactions.items[item]);
    rows.erase(rows.begin(), rows.end() - static_cast<std::ptrdiff_t>(std::min(read, rows.size())));
    const std::vector<Review> reviews = loadReviews(project, recommender.dataset.id, rows);
    std::vector<std::pair<Quote, float>> quotes;
    for (const Ranker::Phrase& phrase :
         recommender.ranker()->phrases(recommender.queryOf(visitor), item, makeCorpus(reviews, {}))) {
        const Review& review = reviews[phrase.review];
        const std::vector<HighlightedWord> words = wordsOf(review.text);
        const std::string text(TextSpan{words[phrase.first].begin, words[phrase.last].end}.in(review.text));
        const auto same = std::ranges::find(quotes, text, [](const auto& quote) { return quote.first.text; });
        (same == quotes.end() ? quotes.emplace_back(Quote{rows[phrase.review], text, review.rating}, 0) : *same)
            .second += phrase.score;
    }
    std::ranges::stable_sort(quotes, std::greater(), &std::pair<Quote, float>::second);
    quotes.resize(std::min(count, quotes.size()));
    return quotes;
}

} // namespace rl
