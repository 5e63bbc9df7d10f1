#include "evaluation/recommender.h"

#include "evaluation/next_item_task.h"
#include "evaluation/trained_model.h"
#include "metrics/row_scores.h"

namespace rl {

QString fallbackFor(const Pair& pair) {
    if (pair[UserSide] == kStranger && pair[ItemSide] == kStranger)
        return Tr::tr("Training has no rating by this user or of this item, so both count as typical ones.");
    if (pair[UserSide] == kStranger)
        return Tr::tr("Training has no rating by this user, who therefore counts as a typical one.");
    return pair[ItemSide] == kStranger
               ? Tr::tr("Training has no rating of this item, which therefore counts as a typical one.")
               : QString();
}

Recommender::Recommender(const Project& project, RunId id, const Progress& progress)
    : run(loadRun(project, id)), dataset(loadDataset(project, run.dataset)), items(loadItems(project, dataset.id)) {
    if (taskOf(run.model) == Task::Sentiment)
        throw Error(Tr::tr("Run %1 classifies reviews. This needs a run that predicts ratings or the next item."), id);
    m_predictor = loadPredictor(project, run);
    interactions = loadInteractions(project, dataset, progress);
    split = ensureSplit(project, dataset, run.splitMethod, run.splitSeed);
    rowsOfUser = interactions.byUser();
    rowsOfItem = interactions.byItem();
    rowsOfSession = interactions.bySession();
    if (rater())
        m_ratedItems = rater()->factors.owners[ItemSide].translate(interactions.items, kStranger);
    else
        requireIntact(ranker()->items.size() == interactions.items.size());
}

const Rater& Recommender::requireRater() const {
    if (!rater())
        throw Error(Tr::tr("Run %1 ranks the next item, and predicts no rating. Use recommend with it."), run.id);
    return *rater();
}

Visitor Recommender::visitor(const std::string& id, bool isSession) const {
    const int number = (isSession ? interactions.sessions : interactions.users).find(id);
    Visitor found{id, isSession, number != Vocabulary::kAbsent};
    if (found.known)
        found.rows = (isSession ? rowsOfSession : rowsOfUser)[number];
    for (const Row row : found.rows)
        found.history.push_back({interactions.rows[row].item, interactions.rows[row].time});
    return found;
}

Visitor Recommender::user(const std::string& id) const {
    return visitor(id, false);
}

Visitor Recommender::session(const std::string& id) const {
    return visitor(id, true);
}

int Recommender::findItem(const std::string& id) const {
    const int item = interactions.items.find(id);
    if (item == Vocabulary::kAbsent)
        throw Error(Tr::tr("The dataset has no item “%1”. Give an item's id, not its name."), id);
    return item;
}

std::vector<float> Recommender::scores(const Visitor& visitor) const {
    std::vector<float> all;
    if (rater()) {
        const Factors& factors = rater()->factors;
        const int user = factors.find(visitor.id, {})[UserSide];
        // Unclipped, so that items above the top of the scale keep their order.
        for (const int item : m_ratedItems)
            all.push_back(factors.unclipped({user, item}));
    } else {
        all = ranker()->scores(std::array{queryOf(visitor)}).values;
    }
    if (!visitor.isSession)
        excludeSeen(all, visitor.history);
    return all;
}

std::vector<Recommendation> Recommender::bestOf(std::span<const float> all, std::size_t count) const {
    std::vector<Recommendation> best;
    for (const int item : topOf(all, count))
        best.push_back(
            {item, rater() ? std::clamp(all[item], rater()->factors.lowest, rater()->factors.highest) : all[item]});
    return best;
}

QString Recommender::fallbackFor(const Visitor& visitor) const {
    if (rater())
        return rl::fallbackFor({rater()->factors.find(visitor.id, {})[UserSide], kStranger + 1});
    return visitor.history.empty() ? Tr::tr("There is no history to go by, so these are what the model offers anyone.")
                                   : QString();
}

std::vector<Row> Recommender::trainingRows(Side side, const std::string& id) const {
    const int number = (side == UserSide ? interactions.users : interactions.items).find(id);
    std::vector<Row> rows;
    if (number != Vocabulary::kAbsent)
        std::ranges::copy_if((side == UserSide ? rowsOfUser : rowsOfItem)[number], std::back_inserter(rows),
                             [this](Row row) { return split.parts[row] == Part::Train; });
    return rows;
}

} // namespace rl
