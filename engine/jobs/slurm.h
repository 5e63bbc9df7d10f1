#pragma once

#include "jobs/job_folder.h"

/// A sweep as a Slurm job array. It goes by its name, so one that was submitted by hand is found too.
namespace rl::slurm {

struct Options {
    /// reviewlens-cli, as the nodes see it.
    QString program;
    /// For sbatch, such as "time=2:00:00".
    QStringList sbatch;
};

struct Job {
    int number = 0;
    Run planned;
    JobFolder::Report state;
    std::optional<RunId> merged;
};

bool isInstalled();
/// Writes the folder with its sbatch script, and submits nothing.
JobFolder writeSweep(const QString& path, const Project& project, const Dataset& dataset, const std::vector<Run>& runs,
                     const Options& options);
/// Submits the jobs that are neither finished nor in Slurm's queue, and returns how many.
int submit(const JobFolder& folder);
/// Running jobs stop at a checkpoint.
void cancel(const JobFolder& folder);
/// Away from the cluster, this is what the jobs last reported.
std::vector<Job> listJobs(const Project& project, const JobFolder& folder);

} // namespace rl::slurm
