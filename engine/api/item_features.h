#pragma once

#include "core/progress.h"
#include "data/dataset.h"
#include "data/readers/table.h"
#include "store/project.h"

namespace rl {

struct FeatureReceipt {
    int added = 0;
    int items = 0; ///< in the dataset
    /// Files that belong to an item but are no pictures.
    QStringList unreadable;

    QString describe() const;
};

/// Whether the weights of ResNet-18 have been fetched before.
bool hasPictureWeights();
/// Their path in the user's cache, after downloading them from Hugging Face if need be.
QString fetchPictureWeights(const Progress& progress = {});

/// Stores a small copy and ResNet-18's features of each item's picture in a folder or zip. A picture belongs to the
/// item whose `image` has its file name, or else whose id is its name without the ending. All or nothing.
FeatureReceipt importPictures(const Project& project, const Dataset& dataset, const QString& source,
                              const QString& weightsPath, const Progress& progress = {});

/// Each row is an item's id and then numbers, in cells of their own or as one JSON list.
FeatureReceipt importItemVectors(const Project& project, const Dataset& dataset, const TableOptions& file,
                                 const Progress& progress = {});

} // namespace rl
