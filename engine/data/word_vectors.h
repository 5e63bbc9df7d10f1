#pragma once

#include "core/matrix.h"
#include "core/progress.h"
#include "text/vocabulary.h"

namespace rl {

struct WordVectors {
    Matrix values;           ///< a row per wanted word; zeros where the file lacks it
    std::vector<bool> found; ///< by row
};

/// The width of the vectors in a file: GloVe or fastText text, or word2vec text or binary, packed or not.
int wordVectorWidth(const QString& path);
WordVectors readWordVectors(const QString& path, const Vocabulary& wanted, const Progress& progress);

} // namespace rl
