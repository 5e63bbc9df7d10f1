#pragma once

#include "evaluation/trained_model.h"

namespace rl {

struct LikedItem {
    std::string item;
    double chance = 0;
    int reviews = 0; ///< how many it rests on
};

/// For each item that `user` has not reviewed, best first: the model's mean chance of a like over other people's
/// training reviews of it. Those of the run's taste cluster count most, by their similarity to the user.
std::vector<LikedItem> likedItems(const Project& project, const TrainedModel& model, const std::string& user,
                                  const Progress& progress = {});

} // namespace rl
