#pragma once

#include "core/progress.h"
#include "data/splits.h"
#include "store/runs.h"

#include <QJsonArray>

namespace rl {

enum class ExportFormat { Csv, JsonLines };

struct DatasetExport {
    /// Further columns, and a function that gives their cells for some rows.
    struct Extras {
        QStringList names;
        std::function<std::vector<QJsonArray>(std::span<const Row>, std::span<const Review>)> cells;
    };

    Dataset dataset;
    /// All rows if absent.
    std::optional<std::vector<Row>> rows;
    /// Fills the split column in place of the file's own.
    std::shared_ptr<const Split> split;
    Extras extras;
};

/// Hands `write` the rows in order, a line at a time. JSON Lines is exact; CSV guards against formulas.
void exportDataset(const Project& project, const DatasetExport& what, ExportFormat format,
                   const std::function<void(const QByteArray&)>& write, const Progress& progress = {});
/// JSON Lines if `path` ends in .jsonl or .json, else CSV.
void saveDataset(const Project& project, const DatasetExport& what, const QString& path, const Progress& progress = {});

/// A run as the command line prints it.
QJsonObject runAsJson(const Run& run);

/// Writes model.safetensors, vocabulary.txt, run.json, curves.csv and predictions.jsonl into a new or empty folder.
void exportRun(const Project& project, RunId id, const QString& folder);

} // namespace rl
