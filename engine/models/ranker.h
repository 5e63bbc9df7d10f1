#pragma once

#include "models/learner.h"
#include "text/corpus.h"

#include <QJsonArray>

namespace rl {

struct Event {
    int item = 0;    ///< in the catalogue
    double time = 0; ///< seconds
};

/// The training rows of a next-item model.
struct SequenceInput : LearnerSetup {
    /// Every item that can be recommended, whether or not it has a training event.
    Vocabulary items;
    /// Whether the sequences are sessions, in which items repeat, or users' histories.
    bool sessions = false;
    /// The session or user of each sequence.
    Vocabulary owners;
    std::vector<std::vector<Event>> sequences;

    /// These are filled only for models that ask for them.
    Corpus reviews;      ///< a document per event, sequence after sequence
    Corpus descriptions; ///< a document per item
    Matrix images;       ///< a row per item; zeros where it has no picture
    Matrix ownVectors;
};

/// Scores every item as the next one.
class Ranker : public Predictor {
public:
    struct Query {
        /// Empty for an anonymous history.
        std::string_view owner;
        /// Oldest first. It may be empty.
        std::span<const Event> history;
    };

    /// What one item's score is made of.
    struct Account {
        /// They add up to the score.
        Scalars parts;
        /// The weight on each event of the history; empty for a model that has none.
        std::vector<float> history;
    };

    /// The words [first, last] of one review, on which a filter fired most.
    struct Phrase {
        int filter = 0;
        int review = 0;
        int first = 0;
        int last = 0;
        float score = 0; ///< the filter's part of the item's score
    };

    explicit Ranker(Vocabulary catalogue) : items(std::move(catalogue)) {}
    explicit Ranker(const TensorFile& file) : items(file.note("items").toArray()) { requireIntact(items.size() > 0); }

    /// [queries, items]
    virtual Matrix scores(std::span<const Query> queries) const = 0;
    virtual Account account(const Query& query, int item) const = 0;
    /// `reviews` are the item's training reviews, oldest first. Empty for a model without filters.
    virtual std::vector<Phrase> phrases(const Query& /*query*/, int /*item*/, const Corpus& /*reviews*/) const {
        return {};
    }

    TensorFile save() const override {
        TensorFile file;
        file.setNote("items", items.toJson());
        return file;
    }

    Vocabulary items;
};

} // namespace rl
