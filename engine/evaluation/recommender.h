#pragma once

#include "data/interactions.h"
#include "models/ranker.h"
#include "models/rater.h"
#include "store/datasets.h"
#include "store/runs.h"

namespace rl {

/// Whom to recommend to.
struct Visitor {
    /// A user's or a session's id; empty for a history that was made up.
    std::string id;
    bool isSession = false;
    /// Whether the dataset has that id.
    bool known = false;
    std::vector<Event> history;
    /// By event: its row, or −1 for one that was added.
    std::vector<Row> rows;
};

struct Recommendation {
    int item = 0; ///< in the catalogue
    /// A predicted rating, or a ranker's score.
    float score = 0;
};

/// A rating or next-item run's best model, with the dataset's histories. It may be shared between threads.
class Recommender {
public:
    /// Throws Error if the run has no model, or one that classifies reviews.
    Recommender(const Project& project, RunId id, const Progress& progress = {});

    /// One of the two is null.
    const Rater* rater() const { return dynamic_cast<const Rater*>(m_predictor.get()); }
    const Ranker* ranker() const { return dynamic_cast<const Ranker*>(m_predictor.get()); }
    /// Throws Error if the run ranks the next item.
    const Rater& requireRater() const;
    /// Whether visitors are sessions rather than users.
    bool servesSessions() const { return ranker() && dataset.has(Role::Session); }

    Visitor user(const std::string& id) const;
    Visitor session(const std::string& id) const;
    /// Throws Error for an item that the dataset lacks.
    int findItem(const std::string& id) const;
    QString nameOf(int item) const { return itemName(items, interactions.items[item]); }

    /// Of every item in the catalogue; −∞ for those that are not to be recommended again.
    std::vector<float> scores(const Visitor& visitor) const;
    /// Best first.
    std::vector<Recommendation> bestOf(std::span<const float> all, std::size_t count) const;
    std::vector<Recommendation> recommend(const Visitor& visitor, std::size_t count) const {
        return bestOf(scores(visitor), count);
    }
    /// What stands in for a history or a rating that the model lacks; empty if it lacks none.
    QString fallbackFor(const Visitor& visitor) const;
    Ranker::Query queryOf(const Visitor& visitor) const { return {visitor.id, visitor.history}; }

    /// Oldest first.
    std::vector<Row> trainingRows(Side side, const std::string& id) const;

    Run run;
    Dataset dataset;
    Items items;
    Interactions interactions;
    Split split;
    Interactions::Lists rowsOfUser, rowsOfItem, rowsOfSession;

private:
    Visitor visitor(const std::string& id, bool isSession) const;

    std::unique_ptr<Predictor> m_predictor;
    /// By catalogue number, a rater's own.
    std::vector<int> m_ratedItems;
};

/// What a rater does for a user or item without training ratings; empty if it knows both.
QString fallbackFor(const Pair& pair);

} // namespace rl
