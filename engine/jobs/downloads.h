#pragma once

#include "core/progress.h"

#include <QUrl>

#include <vector>

namespace rl {

/// An entry of resources/public-datasets.json.
struct PublicDataset {
    QString name;
    QString title;
    QString size;
    QString credit;
    QString terms;
    QUrl page;
    QUrl url;
    /// Word vectors are saved as a file; everything else is imported.
    bool isVectors = false;
    /// The table of items inside the same zip, if there is one.
    QString itemsEntry;
};

const std::vector<PublicDataset>& publicDatasets();
/// Throws UsageError that lists the names.
const PublicDataset& findPublicDataset(const QString& name);

/// Saves `url` at `path`, whole or not at all. This is the product's only use of the network.
void download(const QUrl& url, const QString& path, const Progress& progress = {});

} // namespace rl
