#include "models/registry.h"

#include "models/sentiment/specs.h"
#include "nn/threads.h"

namespace rl {

const std::vector<ModelSpec>& models() {
    static const std::vector<ModelSpec> all = [] {
        std::vector<ModelSpec> specs = recurrentSpecs();
        specs.push_back(huapaSpec());
        specs.push_back(tfidfLinearSpec());
        specs.push_back(svmSpec());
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

int useComputeThreads(int count) {
    return nn::useThreads(count);
}

} // namespace rl
