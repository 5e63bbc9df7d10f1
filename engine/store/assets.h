#pragma once

#include "core/ids.h"
#include "core/matrix.h"
#include "store/project.h"
#include "text/vocabulary.h"

#include <QByteArray>

#include <map>

namespace rl {

/// What a dataset can have besides rows and item details.
enum class Asset {
    Picture, ///< a small JPEG, by item id
    Vectors, ///< ItemVectors, by kPictureVectors or kOwnVectors
    Themes,  ///< the user's ThemeEdits, with an empty key
    Origin,  ///< the mark that a sweep was sent from here, or that one of its runs came back
};

/// Empty if there is none.
QByteArray loadAsset(const Project& project, DatasetId dataset, Asset kind, const std::string& key);
bool hasAsset(const Project& project, DatasetId dataset, Asset kind, const std::string& key);
void putAsset(const Project& project, DatasetId dataset, Asset kind, const std::string& key, const QByteArray& bytes);
/// Adds or replaces, all or none.
void storeAssets(const Project& project, DatasetId dataset,
                 const std::map<std::pair<Asset, std::string>, QByteArray>& assets);
/// Pictures and vectors.
void copyItemAssets(const Project& project, DatasetId from, DatasetId to);

inline const std::string kPictureVectors = "pictures", kOwnVectors = "own";

struct ItemVectors {
    ItemVectors() = default;
    explicit ItemVectors(const QByteArray& bytes);
    QByteArray bytes() const;

    /// A row for each of `catalogue`; zeros for an item that has none.
    Matrix alignedTo(const Vocabulary& catalogue) const;

    Vocabulary items;
    Matrix values;
};

} // namespace rl
