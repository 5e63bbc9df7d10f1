#include "jobs/slurm.h"

#include "training/machine.h"

#include <QProcess>
#include <QRegularExpression>
#include <QStandardPaths>

namespace rl::slurm {

namespace {

QString nameOption(const QString& id) {
    return "name=reviewlens-" + id;
}

QString call(const QString& command, const QStringList& arguments, const JobFolder& folder) {
    constexpr int kPatienceMilliseconds = 120'000;
    if (!isInstalled())
        throw Error(Tr::tr("Slurm is not installed here. Copy “%1” to the cluster, and run “sbatch %2” in it."),
                    folder.path(), JobFolder::kScript);
    QProcess process;
    process.setWorkingDirectory(folder.path());
    process.start(command, arguments);
    if (!process.waitForFinished(kPatienceMilliseconds))
        throw Error(Tr::tr("Slurm's %1 failed: %2"), command, process.errorString());
    if (process.exitStatus() != QProcess::NormalExit || process.exitCode() != 0)
        throw Error(Tr::tr("Slurm's %1 failed: %2"), command,
                    QString::fromUtf8(process.readAllStandardError()).trimmed());
    return QString::fromUtf8(process.readAllStandardOutput());
}

/// The jobs that Slurm still holds.
std::map<int, RunStatus> queuedJobs(const JobFolder& folder) {
    std::map<int, RunStatus> jobs;
    const QString lines =
        call("squeue", {"--noheader", "--all", "--array", "--format=%K %T", "--" + nameOption(folder.id())}, folder);
    for (const QString& line : lines.split('\n', Qt::SkipEmptyParts)) {
        const QString state = line.section(' ', 1).trimmed();
        jobs[line.section(' ', 0, 0).toInt()] =
            state == "RUNNING" || state == "COMPLETING" ? RunStatus::Running : RunStatus::Queued;
    }
    return jobs;
}

QStringList checked(QStringList options) {
    static const QRegularExpression form(R"(\A(?:--)?([a-z][a-z-]+(?:=[^\x00-\x1f]+)?)\z)");
    for (QString& option : options) {
        const QRegularExpressionMatch match = form.match(option.trimmed());
        if (!match.hasMatch())
            throw UsageError(Tr::tr("“%1” is no option for sbatch. Give long ones, such as time=2:00:00."), option);
        option = match.captured(1);
    }
    return options;
}

QStringList resourcesFor(const Dataset& dataset, const std::vector<Run>& runs, const QStringList& given) {
    // The estimate is rough, and Slurm kills a job that passes what it asked for.
    constexpr double kMemoryMargin = 2;
    double bytes = 0;
    int threads = 1;
    bool gpu = false;
    for (const Run& run : runs) {
        bytes = std::max(bytes, kMemoryMargin * memoryNeeded(run, dataset));
        threads = std::max(threads, run.progress.threads);
        gpu |= run.settings.text("device") == "cuda";
    }
    const auto lacks = [&](const char* start) { return given.filter(QRegularExpression(start)).isEmpty(); };
    QStringList options{"cpus-per-task=" + QString::number(threads)};
    if (lacks("^mem(=|-per)"))
        options << "mem=" + QString::number(std::lround(bytes / 1e6)) + 'M';
    if (gpu && lacks("^(gres=|gpus)"))
        options << "gres=gpu:1";
    return options;
}

QByteArray scriptOf(const QStringList& options, QString program) {
    return ("#!/bin/sh\n#SBATCH --" + options.join("\n#SBATCH --") +
            "\n\n# Submit this from its folder. REVIEWLENS_CLI names the program if the nodes have it elsewhere.\n"
            "program='" +
            program.replace('\'', "'\\''") +
            "'\n"
            "exec \"${REVIEWLENS_CLI:-$program}\" slurm-job . \"$SLURM_ARRAY_TASK_ID\"\n")
        .toUtf8();
}

} // namespace

bool isInstalled() {
    return !QStandardPaths::findExecutable("sbatch").isEmpty();
}

JobFolder writeSweep(const QString& path, const Project& project, const Dataset& dataset, const std::vector<Run>& runs,
                     const Options& options) {
    const QStringList given = checked(options.sbatch);
    return JobFolder::create(path, project, dataset, runs, [&](const QString& id) {
        // Of two lines for one option the later counts, so the user's override the resources but not the rest.
        return scriptOf(resourcesFor(dataset, runs, given) + given +
                            QStringList{"job-" + nameOption(id), "array=1-" + QString::number(runs.size()),
                                        "output=" + JobFolder::kLogs, "open-mode=append", "requeue"},
                        options.program);
    });
}

int submit(const JobFolder& folder) {
    const std::map<int, RunStatus> queued = queuedJobs(folder);
    QStringList jobs;
    for (int job = 1; job <= folder.jobs(); ++job)
        if (!queued.contains(job) && folder.report(job).status != RunStatus::Finished)
            jobs << QString::number(job);
    if (!jobs.isEmpty())
        call("sbatch", {"--array=" + jobs.join(','), "--job-" + nameOption(folder.id()), JobFolder::kScript}, folder);
    return static_cast<int>(jobs.size());
}

void cancel(const JobFolder& folder) {
    call("scancel", {"--" + nameOption(folder.id())}, folder);
}

std::vector<Job> listJobs(const Project& project, const JobFolder& folder) {
    folder.requireOrigin(project);
    // Asked first, so that a job that ends meanwhile is not taken for interrupted.
    const std::map<int, RunStatus> queued = isInstalled() ? queuedJobs(folder) : std::map<int, RunStatus>();
    std::vector<Job> jobs;
    for (int number = 1; number <= folder.jobs(); ++number) {
        JobFolder::Report state = folder.report(number);
        if (queued.contains(number) && state.status != RunStatus::Finished)
            state = {queued.at(number), {}, state.progress};
        else if (state.status == RunStatus::Running && isInstalled())
            state.status = RunStatus::Interrupted;
        jobs.push_back({number, folder.planned(number), state, folder.mergedAs(project, number)});
    }
    return jobs;
}

} // namespace rl::slurm
