#pragma once

#include "evaluation/recommender.h"
#include "insight/highlight.h"
#include "models/rating/tone.h"

namespace rl {

/// Words from a real review.
struct Quote {
    Row row = 0;
    std::string text;
    std::optional<double> rating;
};

struct Explanation {
    Pair pair{};
    float prediction = 0;
    /// What the prediction adds to the mean rating, before it is kept within the scale.
    Scalars parts;
    /// Empty unless the model writes.
    std::string generated;
    /// Its content words that no training review of the item has.
    std::vector<TextSpan> unsupported;
    /// The sentences of other people's training reviews that best support the prediction for this user.
    std::vector<Quote> evidence;
};

/// One factor of a model that attends to topics.
struct Topic {
    QStringList words;
    /// What it adds to a prediction.
    float part = 0;
};

/// Explains a rating run's predictions. It may be shared between threads.
class Explainer {
public:
    struct Options {
        /// Write from this side alone.
        std::optional<Side> only;
        double temperature = Writer::Request().temperature;
        int draw = 0;
    };

    Explainer(const Project& project, std::shared_ptr<const Recommender> recommender);

    Explanation explain(const Project& project, const std::string& user, const std::string& item,
                        const Options& options) const;
    /// Empty unless the model attends to topics.
    std::vector<Topic> topics(const Pair& pair) const;
    /// The few of an owner's training reviews on which a topic rests most, highlighted.
    std::vector<std::pair<Row, Highlight>> topicReviews(const Project& project, Side side, const std::string& id,
                                                        int topic) const;

private:
    std::vector<Quote> findEvidence(const Project& project, const std::string& user, const std::string& item,
                                    int praises) const;
    void nameTopics(const Corpus& reviews);

    std::shared_ptr<const Recommender> m_recommender;
    const Rater& m_rater;
    /// None for a dataset without text.
    std::optional<Tone> m_tone;
    std::optional<Tfidf> m_words;
    std::vector<QStringList> m_topicWords;
};

/// Where a filter of a ranker fired on an item's reviews, the most telling first and each phrase once.
std::vector<std::pair<Quote, float>> firedPhrases(const Project& project, const Recommender& recommender,
                                                  const Visitor& visitor, int item, std::size_t count);

} // namespace rl
