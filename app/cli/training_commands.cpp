#include "api/importing.h"
#include "api/runs.h"
#include "command.h"
#include "core/format.h"
#include "core/platform.h"
#include "jobs/presets.h"
#include "jobs/slurm.h"
#include "reports/exports.h"
#include "reports/highlighted_text.h"
#include "reports/summaries.h"
#include "training/machine.h"

#include <QTemporaryDir>

namespace rl::cli {

namespace {

RunRequest requestFrom(const Arguments& arguments) {
    RunRequest request{arguments.text("--model"),
                       {},
                       arguments.integer("--seed", 1),
                       arguments.text("--split-by"),
                       arguments.integer("--split-seed", 0),
                       arguments.text("--name"),
                       arguments.integer("--threads", 0, 1)};
    if (request.threads > kMostThreads)
        throw UsageError(Tr::tr("--threads can be %1 at most."), kMostThreads);
    for (const QString& assignment : arguments.all("--set")) {
        if (!assignment.contains('='))
            throw UsageError(Tr::tr("--set takes KEY=VALUE, which “%1” is not."), assignment);
        request.settings[assignment.section('=', 0, 0).trimmed()] = assignment.section('=', 1);
    }
    return request;
}

void printRun(const Run& run, Console& console) {
    console.result(runAsJson(run));
    console.say(fill(Tr::tr("Run %1, %2: %3 after %4 epochs in %5."), run.id, run.name, labelOf(run.status).toLower(),
                     decimal(run.progress.epochs(), 1), duration(run.progress.seconds)));
    if (run.status == RunStatus::Finished) {
        console.table(scoreTable(run));
        console.table(explanationTable({&run, 1}, Part::Test));
        console.say(describeRows(run));
    } else if (run.status == RunStatus::Stopped) {
        console.say(fill(Tr::tr("Continue it with: resume PROJECT --run %1"), run.id));
    } else {
        console.say(run.error);
    }
}

void listModels(const Arguments& /*arguments*/, Console& console) {
    for (const ModelSpec& spec : models()) {
        QJsonObject settings;
        TextTable table;
        for (const SettingSpec& setting : spec.settings) {
            settings[setting.key] = setting.toJson();
            table.append({"", setting.key + '=' + settingText(setting.fallback), setting.help});
        }
        console.result(
            {{"name", spec.name}, {"task", keyOf(spec.task())}, {"summary", spec.summary}, {"settings", settings}},
            spec.name + " (" + keyOf(spec.task()) + "): " + spec.summary + '\n' + toColumns(table));
    }
}

void train(const Arguments& arguments, Console& console) {
    platform::reuseFreedMemory();
    const RunRequest request = requestFrom(arguments);
    const Project project = arguments.project();
    printRun(trainNewRun(project, findDataset(project, arguments.text("--dataset")), request, console.progress()),
             console);
}

void resume(const Arguments& arguments, Console& console) {
    platform::reuseFreedMemory();
    printRun(trainRun(arguments.project(), arguments.run(), console.progress()), console);
}

void stop(const Arguments& arguments, Console& console) {
    const Project project = arguments.project();
    requestStop(project, loadRun(project, arguments.run()).id);
    console.result(runAsJson(loadRun(project, arguments.run())), Tr::tr("Asked the run to stop."));
}

void runs(const Arguments& arguments, Console& console) {
    TextTable table{
        {Tr::tr("Run"), Tr::tr("Name"), Tr::tr("Seed"), Tr::tr("Status"), Tr::tr("Step"), labelOf(Part::Valid)}};
    for (const Run& run : listRuns(arguments.project())) {
        console.result(runAsJson(run));
        const Metric& metric = metricsOf(taskOf(run.model)).front();
        table.append({toQt(run.id), run.name, QString::number(run.seed), labelOf(run.status), toQt(run.progress.step),
                      metric.label + ' ' + metric.text(run.result["valid"][metric.key].toDouble(NAN))});
    }
    console.table(table);
}

void queue(const Arguments& arguments, Console& console) {
    platform::reuseFreedMemory();
    const bool background = arguments.has("--background");
    if (background) { // the window that started this may close before it ends
        platform::lowerPriority();
        platform::surviveParent();
    }
    const Project project = arguments.project();
    if (arguments.has("--only")) {
        if (const Run run = loadRun(project, RunId{arguments.integer("--only", 0)}); run.status == RunStatus::Queued)
            printRun(trainRun(project, run.id, console.progress()), console);
        return;
    }
    int failures = 0;
    const auto announce = [&](const Run& run) {
        if (background) {
            std::printf("%lld\n", number(run.id));
        } else if (run.status != RunStatus::Queued) {
            printRun(run, console);
            failures += run.status == RunStatus::Failed;
        }
        std::fflush(stdout);
    };
    workThroughQueue(project, console.progress(), announce, QCoreApplication::applicationFilePath());
    if (failures > 0)
        throw Error(Tr::tr("%Ln run(s) failed.", nullptr, failures));
}

void sweep(const Arguments& arguments, Console& console) {
    if (arguments.has("--model") == arguments.has("--preset"))
        throw UsageError(Tr::tr("Give either --model or --preset."));
    if (!arguments.has("--slurm") && (arguments.has("--sbatch") || arguments.has("--no-submit")))
        throw UsageError(Tr::tr("--sbatch and --no-submit go with --slurm."));
    const RunRequest base = requestFrom(arguments);
    const int seeds = arguments.integer("--seeds", 1, 1);
    const Project project = arguments.project();
    const Dataset dataset = findDataset(project, arguments.text("--dataset"));
    const std::vector<RunRequest> requests = arguments.has("--preset")
                                                 ? findPreset(arguments.text("--preset")).requests(base, seeds)
                                                 : expandSweep(base.model.split(','), base, seeds);
    if (!arguments.has("--slurm")) {
        queueRuns(project, dataset, requests);
        return queue(arguments, console);
    }
    const JobFolder folder =
        slurm::writeSweep(arguments.text("--slurm"), project, dataset, planRuns(project, dataset, requests),
                          {QCoreApplication::applicationFilePath(), arguments.all("--sbatch")});
    if (!arguments.has("--no-submit"))
        slurm::submit(folder);
    printJobs(project, folder, console);
}

void importPredictions(const Arguments& arguments, Console& console) {
    const Project project = arguments.project();
    const Dataset dataset = findDataset(project, arguments.text("--dataset"));
    RunRequest request = requestFrom(arguments);
    if (arguments.has("--classes"))
        request.settings["classes"] = arguments.text("--classes");
    printRun(addOutsideRun(project, dataset, request, arguments.text("FILE"), console.progress()), console);
}

void demo(const Arguments& /*arguments*/, Console& console) {
    constexpr std::size_t kShown = 6;
    platform::reuseFreedMemory();
    const QTemporaryDir folder;
    const Dataset dataset = importSample(folder.filePath("sample.rlens"));
    const Project project = Project::open(folder.filePath("sample.rlens"));
    console.say(dataset.name);
    const Run run = trainNewRun(project, dataset, {models().front().name}, console.progress());
    console.progress().throwIfCancelled();
    printRun(run, console);
    const auto model = TrainedModel::load(project, run.id);
    const std::vector<Row> rows = loadPredictions(project, run.id, &model->classes)[Part::Test].rows;
    Highlight found;
    for (const Review& review : loadReviews(project, dataset.id, std::span(rows).first(kShown))) {
        found = highlight(*model, review, Method::Attention);
        console.result(highlightAsJson(found, model->classes),
                       '\n' + describePrediction(found.probabilities, model->classes) + '\n' +
                           highlightForTerminal(found, console.colour()));
    }
    if (!console.json)
        console.write(('\n' + legendForTerminal(found, console.colour()) + '\n').toUtf8());
}

} // namespace

QList<Command> trainingCommands() {
    const QList<Option> split{
        projectOption(),
        datasetOption(),
        {"--split-by", Tr::tr("How to hold rows out"), Option::Value, {"column", "random", "time", "user", "last"}},
        {"--split-seed", Tr::tr("The seed of the split, 0 by default")},
        {"--seed", Tr::tr("The seed of the run, 1 by default")}};
    QStringList presetKeys;
    std::ranges::transform(presets(), std::back_inserter(presetKeys), &Preset::key);
    const Option name{"--name", Tr::tr("The run's name")};
    const Option threads{"--threads", Tr::tr("How many threads each run has")};
    return {
        {"models", Tr::tr("List the models and their settings"), {}, listModels},
        {"train", Tr::tr("Train a model"),
         split + QList<Option>{{"--model", Tr::tr("Which model"), Option::Required},
                               {"--set", Tr::tr("KEY=VALUE"), Option::Repeated},
                               name,
                               threads},
         train},
        {"sweep", Tr::tr("Queue and train every combination of models, values and seeds"),
         split +
             QList<Option>{{"--model", Tr::tr("Models, separated by commas")},
                           {"--preset", Tr::tr("A set of models"), Option::Value, presetKeys},
                           {"--set", Tr::tr("KEY=VALUE,VALUE…"), Option::Repeated},
                           {"--seeds", Tr::tr("How many seeds of each")},
                           threads,
                           {"--slurm", Tr::tr("Write the runs as jobs into this new folder, and submit them to Slurm")},
                           {"--sbatch", Tr::tr("An option for sbatch, such as time=2:00:00"), Option::Repeated},
                           {"--no-submit", Tr::tr("Only write the jobs"), Option::Flag}},
         sweep},
        {"queue",
         Tr::tr("Train the runs that are queued"),
         {projectOption(),
          {"--only", Tr::tr("Train just this run, if it is queued")},
          {"--background", Tr::tr("Give way to other programs, and print only run numbers"), Option::Flag}},
         queue},
        {"runs", Tr::tr("List a project's runs"), {projectOption()}, runs},
        {"resume", Tr::tr("Continue a run from its checkpoint"), {projectOption(), runOption()}, resume},
        {"stop", Tr::tr("Stop a run that is training or queued"), {projectOption(), runOption()}, stop},
        {"import-predictions", Tr::tr("Add another program's predictions as a run"),
         split +
             QList<Option>{
                 {"FILE", Tr::tr("A table with row, and prediction or probabilities"), Option::Required},
                 name,
                 {"--classes", Tr::tr("What was predicted"), Option::Value, {"polarity", "three", "stars", "labels"}}},
         importPredictions},
        {"demo", Tr::tr("Train on the synthetic sample and show highlighted reviews"), {}, demo},
    };
}

} // namespace rl::cli
