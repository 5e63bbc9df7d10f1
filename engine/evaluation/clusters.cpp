#include "evaluation/clusters.h"

#include "core/error.h"

#include <cmath>
#include <unordered_map>

namespace rl {

namespace {

/// With this many shared items, a similarity counts half. Two shared items agree by chance all too often.
constexpr double kDamping = 3;

struct Taste {
    std::map<std::string_view, double> ratings; ///< by item; a later review replaces an earlier one
    int reviews = 0;

    void normalise() {
        double mean = 0, squares = 1e-12;
        for (const auto& [item, rating] : ratings)
            mean += rating / static_cast<double>(ratings.size());
        for (auto& [item, rating] : ratings)
            squares += std::pow(rating -= mean, 2);
        for (auto& [item, rating] : ratings)
            rating /= std::sqrt(squares);
    }

    double similarityTo(const Taste& other) const {
        double cosine = 0, shared = 0;
        for (const auto& [item, rating] : ratings)
            if (const auto found = other.ratings.find(item); found != other.ratings.end()) {
                cosine += rating * found->second;
                ++shared;
            }
        return cosine * shared / (shared + kDamping);
    }
};

} // namespace

std::vector<ClusterMember> findTasteCluster(std::span<const Review> reviews, const Split& split,
                                            const std::string& user, int wanted,
                                            const std::function<bool(const Review&)>& counts) {
    std::unordered_map<std::string_view, Taste> tastes;
    for (std::size_t row = 0; row < reviews.size(); ++row)
        if (const Review& review = reviews[row];
            split.parts[row] == Part::Train && review.rating && !review.user.empty()) {
            tastes[review.user].ratings[review.item] = *review.rating;
            tastes[review.user].reviews += counts(review);
        }
    if (!tastes.contains(user))
        throw Error(Tr::tr("The user “%1” has no rating among the training rows, so their taste is unknown. Choose "
                           "another user or split."),
                    user);
    for (auto& [name, taste] : tastes)
        taste.normalise();
    std::vector<ClusterMember> members;
    for (const auto& [name, taste] : tastes)
        members.push_back({std::string(name), name == user ? 1 : taste.similarityTo(tastes.at(user)), taste.reviews});
    std::ranges::sort(members, [](const ClusterMember& a, const ClusterMember& b) {
        return std::tie(b.similarity, b.reviews, a.user) < std::tie(a.similarity, a.reviews, b.user);
    });
    std::size_t size = 0;
    for (int total = 0; size < members.size() && total < wanted; ++size)
        total += members[size].reviews;
    members.resize(size);
    return members;
}

QJsonArray toJson(std::span<const ClusterMember> members) {
    QJsonArray json;
    for (const ClusterMember& member : members)
        json.append(
            QJsonObject{{"user", toQt(member.user)}, {"similarity", member.similarity}, {"reviews", member.reviews}});
    return json;
}

std::vector<ClusterMember> clusterFromJson(const QJsonArray& json) {
    std::vector<ClusterMember> members;
    for (const QJsonValue& entry : json)
        members.push_back(
            {entry["user"].toString().toStdString(), entry["similarity"].toDouble(), entry["reviews"].toInt()});
    return members;
}

} // namespace rl
