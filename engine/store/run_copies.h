#pragma once

#include "store/runs.h"

namespace rl {

/// Copies a finished run's model, settings and scores into another project, and returns its number there. No review
/// goes with it: it belongs to a hidden dataset without rows, which only describes its classes.
RunId copyRun(const Project& from, RunId id, const Project& to);

/// Writes a copy of the project with nothing but one dataset and `runs`. Nothing may exist at `path`.
void saveExcerpt(const Project& project, DatasetId dataset, std::span<const RunId> runs, const QString& path);

/// All that training has added to a run, as bytes that are no database.
QByteArray packRun(const Project& project, RunId id);
/// Throws Error if the bytes are damaged.
RunUpdate unpackRun(const QByteArray& bytes);

} // namespace rl
