#pragma once

#include "models/sentiment/network.h"

namespace rl {

/// Trains any Network with Adam on weighted cross-entropy. What it offers to validate and keep is a running average
/// of the weights, which is steadier and more accurate than the weights of any one step.
std::unique_ptr<Learner> makeNeuralLearner(const TrainingInput& input, const MakeNetwork& makeNetwork,
                                           bool withUsersAndItems, const Progress& progress);

} // namespace rl
