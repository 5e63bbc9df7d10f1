#pragma once

#include "models/ranker.h"

namespace rl {

/// What a session model knows of items besides their ids. It never changes in training, and is kept with the run.
struct ItemFeatures {
    explicit ItemFeatures(const SequenceInput& input);
    ItemFeatures(const TensorFile& file, int items);
    void save(TensorFile& file) const;

    /// TF-IDF of words and pairs: item i has terms[starts[i] … starts[i + 1]), with those weights.
    std::vector<int> starts{0}, terms;
    std::vector<float> weights;
    int termCount = 1;
    /// Centred, and of unit length; zeros for an item without.
    Matrix images, ownVectors;
};

} // namespace rl
