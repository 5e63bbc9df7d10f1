#include "jobs/presets.h"

namespace rl {

std::vector<RunRequest> Preset::requests(const RunRequest& base, int seeds) const {
    const auto has = [](const QString& model, const QString& setting) {
        return std::ranges::count(findModel(model).settings, setting, &SettingSpec::key) > 0;
    };
    const auto anyHas = [&](const QString& setting) {
        return std::ranges::any_of(lines, [&](const Line& line) { return has(line.first.first(), setting); });
    };
    std::vector<RunRequest> all;
    for (const auto& [models, settings] : lines) {
        RunRequest line = base;
        // A setting that no model has stays, to be reported as the mistake that it is.
        for (const QString& setting : base.settings.keys())
            if (!has(models.first(), setting) && anyHas(setting))
                line.settings.remove(setting);
        line.settings.insert(settings);
        const bool seeded = has(models.first(), "epochs");
        std::ranges::move(expandSweep(models, line, seeded ? seeds : 1), std::back_inserter(all));
    }
    std::ranges::stable_sort(all, {}, &RunRequest::seed);
    return all;
}

const std::vector<Preset>& presets() {
    static const std::vector<Preset> all{
        {"ten-architectures",
         Tr::tr("Ten architectures"),
         Tr::tr("GRU, LSTM, and BiGRU with and without attention at one to four layers, as Liu & Singh compared them."),
         Task::Sentiment,
         {{{"gru", "lstm"}, {{"layers", "1"}}}, {{"bigru", "bigru-attention"}, {{"layers", "1,2,3,4"}}}}},
        {"what-text-adds",
         Tr::tr("What text adds"),
         Tr::tr("Both baselines, TARMF with real, shuffled and no text, and the generator with and without its "
                "discriminator."),
         Task::Rating,
         {{{"biases"}, {}},
          {{"mf"}, {}},
          {{"tarmf"}, {{"text", "on,shuffled,off"}}},
          {{"mt"}, {{"adversarial", "on,off"}}}}},
        {"parallel-rnns",
         Tr::tr("Parallel RNNs"),
         Tr::tr("Ids alone at 100 and 200 units, every architecture, and every training strategy, as Hidasi et al. "
                "compared them."),
         Task::NextItem,
         {{{"item-knn"}, {}},
          {{"gru4rec"}, {{"hidden", "100,200"}}},
          {{"prnn"}, {{"architecture", "parallel"}, {"strategy", "interleaving,residual,alternating,simultaneous"}}},
          {{"prnn"}, {{"architecture", "shared-w,interaction,concatenated,feature-only"}}}}},
        {"rns-as-published",
         Tr::tr("RNS as published"),
         Tr::tr("RNS with the sizes and loss of Li et al., beside our defaults and the baselines."),
         Task::NextItem,
         {{{"popularity", "item-knn"}, {}},
          {{"rns"}, {}},
          {{"rns"},
           {{"filters", "2"},
            {"embedding", "25"},
            {"short_term", "0.1"},
            {"item_ids", "off"},
            {"loss", "binary"},
            {"dropout", "0"},
            {"batch", "1024"},
            {"learning_rate", "0.001"},
            {"epochs", "30"}}}}}};
    return all;
}

const Preset& findPreset(const QString& key) {
    const auto found = std::ranges::find(presets(), key, &Preset::key);
    if (found == presets().end())
        throw UsageError(Tr::tr("There is no preset “%1”."), key);
    return *found;
}

} // namespace rl
