#include "models/registry.h"

#include "models/next_item/specs.h"
#include "models/rating/specs.h"
#include "models/sentiment/specs.h"

namespace rl {

QString keyOf(Task task) {
    return QStringList{"sentiment", "rating", "next item"}[static_cast<int>(task)];
}

QString labelOf(Task task) {
    return QStringList{Tr::tr("Classify reviews"), Tr::tr("Predict ratings"),
                       Tr::tr("Predict the next item")}[static_cast<int>(task)];
}

const std::vector<ModelSpec>& models() {
    static const std::vector<ModelSpec> all = [] {
        std::vector<ModelSpec> specs = recurrentSpecs();
        specs.insert(specs.end(),
                     {huapaSpec(), tfidfLinearSpec(), svmSpec(), tarmfSpec(), multiTaskSpec(), mfSpec(), biasesSpec(),
                      gru4recSpec(), prnnSpec(), rnsSpec(), itemKnnSpec(), popularitySpec()});
        return specs;
    }();
    return all;
}

const ModelSpec* lookUpModel(const QString& name) {
    const auto found = std::ranges::find(models(), name, &ModelSpec::name);
    return found == models().end() ? nullptr : &*found;
}

const ModelSpec& findModel(const QString& name) {
    if (const ModelSpec* spec = lookUpModel(name))
        return *spec;
    QStringList names;
    for (const ModelSpec& spec : models())
        names << spec.name;
    throw UsageError(Tr::tr("There is no model “%1”. The models are: %2."), name, names.join(", "));
}

void requireSoundSettings(const ModelSpec& spec, const Settings& settings) {
    for (const SettingSpec& setting : spec.settings) {
        const QJsonValue value = settings.json()[setting.key];
        if (setting.type != SettingSpec::Type::File &&
            (setting.type == SettingSpec::Type::Integer || !value.isUndefined()))
            requireIntact(setting.parse(settingText(value)) == value);
    }
}

Task taskOf(const QString& model) {
    const ModelSpec* spec = lookUpModel(model);
    return spec ? spec->task() : Task::Sentiment;
}

} // namespace rl
