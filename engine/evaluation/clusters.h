#pragma once

#include "data/splits.h"

namespace rl {

struct ClusterMember {
    std::string user;
    double similarity = 0; ///< the cosine of mean-centred training ratings, damped where few items are shared
    int reviews = 0;       ///< in training
};

/// `user`, then their nearest neighbours, until the members have `wanted` training reviews for which `counts` is true.
/// Only training rows are looked at. Throws Error for a user without training ratings.
std::vector<ClusterMember> findTasteCluster(std::span<const Review> reviews, const Split& split,
                                            const std::string& user, int wanted,
                                            const std::function<bool(const Review&)>& counts);

QJsonArray toJson(std::span<const ClusterMember> members);
std::vector<ClusterMember> clusterFromJson(const QJsonArray& json);

} // namespace rl
