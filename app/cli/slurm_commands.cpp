#include "api/slurm_table.h"
#include "command.h"
#include "core/format.h"
#include "core/platform.h"
#include "reports/exports.h"

namespace rl::cli {

namespace {

void manage(const Arguments& arguments, Console& console) {
    const Project project = arguments.project();
    const JobFolder folder(arguments.text("FOLDER"));
    folder.requireOrigin(project);
    if (arguments.has("--cancel"))
        slurm::cancel(folder);
    if (arguments.has("--merge"))
        console.say(Tr::tr("Merged %Ln run(s).", nullptr, folder.mergeInto(project, console.progress())));
    if (arguments.has("--submit"))
        console.say(Tr::tr("Submitted %Ln job(s).", nullptr, slurm::submit(folder)));
    printJobs(project, folder, console);
}

void trainJob(const Arguments& arguments, Console& console) {
    platform::reuseFreedMemory();
    const Run run = JobFolder(arguments.text("FOLDER")).train(arguments.integer("JOB", 1, 1), console.progress());
    console.result(runAsJson(run), terminalSafe(run.name) + ": " + labelOf(run.status));
}

} // namespace

void printJobs(const Project& project, const JobFolder& folder, Console& console) {
    const std::vector<slurm::Job> jobs = slurm::listJobs(project, folder);
    for (const auto& [job, planned, state, merged] : jobs)
        console.result({{"job", job},
                        {"name", planned.name},
                        {"seed", planned.seed},
                        {"status", keyOf(state.status)},
                        {"step", state.progress.step},
                        {"error", state.error},
                        {"run", merged ? QJsonValue(number(*merged)) : QJsonValue()}});
    console.table(jobTable(jobs));
}

QList<Command> slurmCommands() {
    const Option folder{"FOLDER", Tr::tr("The folder that sweep --slurm wrote"), Option::Required};
    return {{"slurm",
             Tr::tr("Show a sweep's jobs on Slurm, and submit, cancel or merge them"),
             {projectOption(),
              folder,
              {"--submit", Tr::tr("Submit the jobs that are neither finished nor queued"), Option::Flag},
              {"--cancel", Tr::tr("Stop the jobs at a checkpoint"), Option::Flag},
              {"--merge", Tr::tr("Add the finished runs to the project, once each"), Option::Flag}},
             manage},
            {"slurm-job",
             Tr::tr("Train one job of a sweep, as its sbatch script does"),
             {folder, {"JOB", Tr::tr("The job's number"), Option::Required}},
             trainJob}};
}

} // namespace rl::cli
