#include "jobs/planning.h"

#include "data/classes.h"
#include "data/splits.h"
#include "models/registry.h"
#include "nn/hardware.h"
#include "store/assets.h"
#include "store/search.h"

#include <QFileInfo>

namespace rl {

namespace {

constexpr std::size_t kMostRuns = 1000;

const SettingSpec* settingOf(const ModelSpec& spec, const QString& key) {
    const auto found = std::ranges::find(spec.settings, key, &SettingSpec::key);
    return found == spec.settings.end() ? nullptr : &*found;
}

QString nameFor(const ModelSpec& spec, const Settings& settings, const SettingTexts& given) {
    QStringList changes;
    for (const SettingSpec& setting : spec.settings) {
        const QJsonValue value = settings.json()[setting.key];
        const bool fromFile = setting.key == "embedding" && !settings.text("vectors").isEmpty();
        if (value == setting.fallback || setting.key == "classes" || fromFile || !given.contains(setting.key))
            continue;
        changes << (setting.type == SettingSpec::Type::File ? QFileInfo(value.toString()).baseName()
                                                            : setting.key + ' ' + settingText(value));
    }
    return changes.isEmpty() ? spec.name : spec.name + " · " + changes.join(", ");
}

void requireData(const Project& project, const Dataset& dataset, const ModelSpec& spec, const Settings& settings) {
    std::vector<Role> needs = spec.needs;
    const QString clusterUser = settings.text("cluster_user");
    if (!clusterUser.isEmpty())
        needs.insert(needs.end(), {Role::User, Role::Item, Role::Rating});
    if (spec.task() == Task::NextItem && !dataset.has(Role::Session))
        needs.push_back(Role::User);
    for (const Role role : needs)
        if (!dataset.has(role) || (role == Role::Text && dataset.rowsWithText == 0))
            throw Error(
                Tr::tr("“%1” has no %2, which this run needs. Import the file again and choose that column (--%2)."),
                dataset.name, keyOf(role));
    if (settings.has("classes")) [[maybe_unused]]
        const ClassScheme classes(dataset, settings.text("classes"));
    if (settings.isOn("item_features") && dataset.items == 0)
        throw Error(
            Tr::tr(
                "“%1” has no item details for item_features. Add an item file (--items), or switch the setting off."),
            dataset.name);
    if (!clusterUser.isEmpty() &&
        findReviews(project, dataset, {.conditions = {{{Field::Kind::User}, clusterUser.toStdString()}}}, {}, 1)
            .rows.empty())
        throw Error(Tr::tr("The dataset has no user “%1”. Check the spelling."), clusterUser);
}

/// Features are read where the dataset has them, and asking for one that it lacks is an error.
void settleItemFeatures(const Project& project, const Dataset& dataset, Settings& settings, const SettingTexts& given) {
    const std::pair<const char*, bool> features[] = {
        {"text", dataset.rowsWithText > 0 || dataset.items > 0},
        {"images", hasAsset(project, dataset.id, Asset::Vectors, kPictureVectors)},
        {"own_vectors", hasAsset(project, dataset.id, Asset::Vectors, kOwnVectors)}};
    for (const auto& [key, present] : features) {
        if (present || !settings.isOn(key))
            continue;
        if (given.contains(key))
            throw Error(Tr::tr("“%1” has nothing for the setting %2 to read. Add it to the items first, or switch the "
                               "setting off."),
                        dataset.name, QString(key));
        settings.set(key, false);
    }
}

/// A model from another split has seen this one's test rows, and one of another shape does not fit.
void requireMatchingStart(const Project& project, const Run& run) {
    const Run start = loadRun(project, RunId{run.settings.integer("start_from")});
    if (start.status != RunStatus::Finished || start.model != run.model || start.dataset != run.dataset ||
        start.splitMethod != run.splitMethod || start.splitSeed != run.splitSeed)
        throw Error(Tr::tr("start_from needs a finished %1 run on the same dataset and split, which run %2 is not."),
                    run.model, start.id);
    for (const QString key : {"classes", "layers", "hidden", "embedding", "item_features", "head", "max_tokens",
                              "user_side", "product_side", "joined"})
        if (start.settings.json()[key] != run.settings.json()[key])
            throw Error(Tr::tr("To start from run %1, set %2 to %3 as it has."), start.id, key,
                        settingText(start.settings.json()[key]));
}

} // namespace

QString defaultSplit(const Dataset& dataset, Task task) {
    const QStringList methods = splitMethods(dataset);
    if (task != Task::NextItem || dataset.has(Role::Split) || !methods.contains("last"))
        return methods.first();
    return dataset.has(Role::Session) && dataset.has(Role::Time) ? "time" : "last";
}

Run planRun(const Project& project, const Dataset& dataset, const RunRequest& request) {
    const ModelSpec& spec = findModel(request.model);
    SettingTexts given = request.settings;
    if (spec.task() == Task::Sentiment && !given.contains("classes"))
        given["classes"] = ClassScheme::defaultKind(dataset);
    Run run{.dataset = dataset.id,
            .splitMethod = request.splitMethod.isEmpty() ? defaultSplit(dataset, spec.task()) : request.splitMethod,
            .splitSeed = request.splitSeed,
            .model = spec.name,
            .seed = request.seed,
            .settings = Settings(spec.settings, given),
            .progress = {.threads = request.threads}};
    settleItemFeatures(project, dataset, run.settings, given);
    if (spec.reconcile)
        spec.reconcile(run.settings, given);
    requireData(project, dataset, spec, run.settings);
    requireSplitMethod(dataset, run.splitMethod);
    if (run.settings.integer("start_from") != 0)
        requireMatchingStart(project, run);
    run.name = request.name.isEmpty() ? nameFor(spec, run.settings, given) : request.name;
    return run;
}

std::vector<Run> planRuns(const Project& project, const Dataset& dataset, std::span<const RunRequest> requests) {
    std::vector<Run> runs;
    for (RunRequest request : requests) {
        request.threads = request.threads > 0 ? request.threads : nn::threadsForEach(requests.size());
        runs.push_back(planRun(project, dataset, request));
    }
    return runs;
}

std::vector<RunRequest> expandSweep(const QStringList& models, const RunRequest& base, int seeds) {
    std::vector<RunRequest> configurations;
    for (const QString& model : models) {
        std::vector<RunRequest> variants{base};
        variants.front().model = model;
        for (const QString& key : base.settings.keys()) {
            const SettingSpec* setting = settingOf(findModel(model), key);
            const bool othersHaveIt =
                std::ranges::any_of(models, [&](const QString& other) { return settingOf(findModel(other), key); });
            const bool isList =
                setting && setting->type != SettingSpec::Type::File && setting->type != SettingSpec::Type::Text;
            const QStringList values = isList ? base.settings[key].split(',') : QStringList{base.settings[key]};
            for (RunRequest& variant : std::exchange(variants, {}))
                for (const QString& value : values) {
                    variant.settings[key] = value;
                    if (!setting && othersHaveIt)
                        variant.settings.remove(key);
                    variants.push_back(variant);
                }
            if ((configurations.size() + variants.size()) * seeds > kMostRuns)
                throw UsageError(Tr::tr("That is more than %1 runs. Try fewer values or seeds."), kMostRuns);
        }
        std::ranges::move(variants, std::back_inserter(configurations));
    }
    // Every configuration gets its first seed before any gets a second, so an unfinished sweep already compares.
    std::vector<RunRequest> requests;
    for (int seed = 0; seed < seeds; ++seed)
        for (const RunRequest& configuration : configurations)
            requests.emplace_back(configuration).seed += seed;
    return requests;
}

RunRequest requestOf(const Run& run) {
    return {run.model, run.settings.texts(), run.seed, run.splitMethod, run.splitSeed};
}

} // namespace rl
