#pragma once

#include "core/progress.h"
#include "data/dataset.h"
#include "store/runs.h"

#include <QDir>

namespace rl {

/// A sweep as a folder that holds all that its jobs need, and all that they give back. Jobs count from 1.
/// It may lie on a network file system: no database in it is opened in place, and each file is replaced whole.
class JobFolder {
public:
    /// What a job last said of itself.
    struct Report {
        RunStatus status = RunStatus::Stopped;
        QString error;
        RunProgress progress;
    };

    /// Throws Error unless `path` is such a folder.
    explicit JobFolder(const QString& path);
    /// Writes a new one for planned runs, with `script` in it. If that fails, nothing is left.
    static JobFolder create(const QString& path, const Project& project, const Dataset& dataset, std::vector<Run> runs,
                            const std::function<QByteArray(const QString& id)>& script);

    static inline const QString kScript = "jobs.sbatch", kLogs = "jobs/%a.log";

    QString path() const { return m_folder.absolutePath(); }
    /// Unique among all sweeps.
    const QString& id() const { return m_id; }
    int jobs() const { return static_cast<int>(m_runs.size()); }
    const Run& planned(int job) const { return m_runs.at(job - 1); }
    /// A job that printed something, but never reported, has failed.
    Report report(int job) const;

    /// Trains on a private copy of the data, from where the job last got to. Stopping it loses nothing.
    Run train(int job, const Progress& progress) const;

    /// Throws Error unless the sweep was sent from this project.
    void requireOrigin(const Project& project) const;
    /// The number that the job's run got in the project.
    std::optional<RunId> mergedAs(const Project& project, int job) const;
    /// Adds the finished runs that were never added before, and returns how many.
    int mergeInto(const Project& project, const Progress& progress = {}) const;

private:
    QString fileOf(int job, const QString& ending) const;
    std::string originOf(int job) const;

    QDir m_folder;
    QString m_id;
    std::vector<Run> m_runs;
};

} // namespace rl
