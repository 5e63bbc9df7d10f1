#include "insight/themes/opinion_index.h"

#include "core/random.h"
#include "insight/themes/discovery.h"
#include "text/tokeniser.h"

namespace rl {

namespace {

constexpr std::size_t kDiscoveryReviews = 12000, kKnownWordReviews = 100, kReviewsAtOnce = 1000;
/// Log-odds. A model that learned from whole reviews leans a little either way on any plain statement.
constexpr float kComplaint = -2.8F, kPraise = 2.5F;

int leaningOf(float valence) {
    return (valence >= kPraise) - (valence <= kComplaint);
}

double shareOfUnknownWords(const TrainedModel& model, std::span<const Review> reviews) {
    double words = 0, unknown = 0;
    for (const Review& review : reviews) {
        const Corpus corpus = model.corpusOf({&review, 1});
        for (std::size_t at = 0; const bool known : model.classifier->read(corpus).known)
            if (isWordLike((*corpus.lexicon)[corpus.documents.front().words[at++].id])) {
                ++words;
                unknown += !known;
            }
    }
    return unknown / std::max(1.0, words);
}

} // namespace

OpinionIndex::OpinionIndex(const Project& project, std::shared_ptr<const TrainedModel> trained, Dataset texts)
    : source{std::move(trained), std::move(texts)}, m_entries(source.dataset.rows) {
    auto& [model, dataset, unknownShare] = source;
    if (!model->classes.ordered())
        throw Error(
            Tr::tr("The classes of run %1 do not go from dislike to like, so it cannot tell praise from complaint. "
                   "Choose a run that was trained on ratings."),
            model->run.id);
    if (dataset.rowsWithText == 0)
        throw Error(Tr::tr("“%1” has no text to find themes in. Choose another dataset."), dataset.name);
    const std::vector<Row> all = indices(dataset.rows);
    Corpus clauses{m_lexicon};
    for (const Review& review : loadReviews(project, dataset.id, thinned(all, kDiscoveryReviews)))
        for (Clause& clause : clausesOf(review.text, *m_lexicon))
            clauses.documents.push_back(std::move(clause.document));
    const Usages usages(clauses);
    discovered = discoverThemes(clauses, usages);
    Corpus words{m_lexicon};
    for (int word = 0; word < m_lexicon->size(); ++word)
        words.documents.push_back({{{static_cast<std::uint32_t>(word), true}}});
    std::vector<int> leanings;
    std::ranges::transform(valencesOf(words, {}), std::back_inserter(leanings), leaningOf);
    m_cues = Cues(*m_lexicon, usages, leanings);
    unknownShare = shareOfUnknownWords(*model, loadReviews(project, dataset.id, thinned(all, kKnownWordReviews)));
}

std::vector<float> OpinionIndex::valencesOf(const Corpus& clauses, const Progress& progress) const {
    const Matrix chances = softmax(source.model->classifier->logits(clauses, {.stop = progress.stop}));
    const std::vector<double>& values = source.model->classes.values();
    const double middle = (values.front() + values.back()) / 2;
    std::vector<float> valences;
    for (std::size_t clause = 0; clause < chances.rows(); ++clause) {
        float like = 1e-9F, dislike = 1e-9F;
        for (std::size_t label = 0; label < values.size(); ++label)
            if (values[label] != middle)
                (values[label] > middle ? like : dislike) += chances[clause][label];
        valences.push_back(std::log(like / dislike));
    }
    return valences;
}

void OpinionIndex::read(const Project& project, std::span<const Row> rows, const Progress& progress) {
    std::vector<Row> unread;
    std::ranges::copy_if(rows, std::back_inserter(unread), [this](Row row) { return !m_entries[row].read; });
    for (std::size_t first = 0; first < unread.size(); first += kReviewsAtOnce) {
        progress.report(Tr::tr("Reading sentence by sentence"),
                        static_cast<double>(first) / static_cast<double>(unread.size()));
        const std::span some = std::span(unread).subspan(first, std::min(kReviewsAtOnce, unread.size() - first));
        const std::vector<Review> reviews = loadReviews(project, source.dataset.id, some);
        Corpus clauses{m_lexicon};
        std::vector<std::pair<Row, TextSpan>> places;
        for (std::size_t index = 0; index < some.size(); ++index)
            for (Clause& clause : clausesOf(reviews[index].text, *m_lexicon))
                if (m_cues.find(clause.document, *m_lexicon, -1) || m_cues.find(clause.document, *m_lexicon, 1)) {
                    places.emplace_back(some[index], clause.span);
                    clauses.documents.push_back(std::move(clause.document));
                }
        const std::vector<float> valences = valencesOf(clauses, progress);
        for (std::size_t index = 0; index < some.size(); ++index)
            m_entries[some[index]] = {true, reviews[index].rating, reviews[index].time};
        for (std::size_t index = 0; index < places.size(); ++index) {
            const int leaning = leaningOf(valences[index]);
            Document& clause = clauses.documents[index];
            if (const std::uint64_t cues = leaning ? m_cues.find(clause, *m_lexicon, leaning) : 0)
                m_entries[places[index].first].opinions.push_back(
                    {{places[index].second, std::move(clause)}, valences[index], cues});
        }
    }
}

} // namespace rl
