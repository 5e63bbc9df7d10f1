#include "evaluation/liked_items.h"

#include "evaluation/clusters.h"

#include <numeric>
#include <unordered_set>

namespace rl {

namespace {

/// Reviews from outside the cluster only set the prior, so a few per item are enough.
constexpr int kStrangersPerItem = 50;
constexpr double kPriorWeight = 1;

struct Tally {
    double sum = 0, weight = 0;

    void add(double chance, double share) {
        sum += share * chance;
        weight += share;
    }
    double towards(double prior) const { return (sum + kPriorWeight * prior) / (weight + kPriorWeight); }
};

} // namespace

std::vector<LikedItem> likedItems(const Project& project, const TrainedModel& model, const std::string& user,
                                  const Progress& progress) {
    const Dataset& dataset = model.dataset;
    if (!dataset.has(Role::User) || !dataset.has(Role::Item) || !model.classes.ordered())
        throw Error(Tr::tr("Recommending needs users, items, and a run whose classes go from dislike to like."));
    if (const QString owner = model.run.settings.text("cluster_user"); !owner.isEmpty() && owner != toQt(user))
        throw Error(Tr::tr("Run %1 was trained for the cluster of “%2”. Train one with cluster_user=%3."), model.run.id,
                    owner, user);
    const std::vector<Review> reviews = loadReviews(project, dataset, progress);
    if (std::ranges::count(reviews, user, &Review::user) == 0)
        throw Error(Tr::tr("The dataset has no user “%1”. Check the spelling."), user);
    const Split split = ensureSplit(project, dataset, model.run.splitMethod, model.run.splitSeed);
    std::unordered_map<std::string, double> similarity;
    const auto hasClass = [&](const Review& review) { return model.classes.classOf(review) != ClassScheme::kNone; };
    for (const ClusterMember& member :
         findTasteCluster(reviews, split, user, model.run.settings.integer("cluster_reviews"), hasClass))
        similarity[member.user] = std::max(0.0, member.similarity);
    const double typical = std::accumulate(similarity.begin(), similarity.end(), 0.0,
                                           [](double sum, const auto& entry) { return sum + entry.second; }) /
                           static_cast<double>(similarity.size());

    struct Evidence {
        Tally everyone, neighbours;
        int strangers = 0;
    };
    std::map<std::string_view, Evidence> evidence;
    for (const Review& review : reviews)
        evidence[review.item];
    evidence.erase("");
    for (const Review& review : reviews)
        if (review.user == user)
            evidence.erase(review.item);
    std::vector<Row> rows;
    for (Row row = 0; row < dataset.rows; ++row)
        if (const auto item = evidence.find(reviews[row].item);
            item != evidence.end() && split.parts[row] == Part::Train &&
            (similarity.contains(reviews[row].user) || ++item->second.strangers <= kStrangersPerItem))
            rows.push_back(row);

    const ScoredRows scored = model.score(project, rows, progress);
    const double middle = (model.classes.values().front() + model.classes.values().back()) / 2;
    Tally overall;
    for (std::size_t index = 0; index < rows.size(); ++index) {
        double chance = 0;
        for (int label = 0; label < model.classes.size(); ++label)
            chance += model.classes.values()[label] > middle ? scored.probabilities[index][label] : 0;
        const Review& review = reviews[rows[index]];
        overall.add(chance, 1);
        evidence[review.item].everyone.add(chance, 1);
        if (const auto member = similarity.find(review.user); member != similarity.end())
            evidence[review.item].neighbours.add(chance, member->second / typical);
    }
    std::vector<LikedItem> items;
    for (const auto& [item, found] : evidence)
        items.push_back({std::string(item), found.neighbours.towards(found.everyone.towards(overall.towards(0.5))),
                         static_cast<int>(found.everyone.weight)});
    std::ranges::stable_sort(items, std::greater(), &LikedItem::chance);
    return items;
}

} // namespace rl
