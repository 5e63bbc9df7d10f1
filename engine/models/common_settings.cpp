#include "models/common_settings.h"

#include "data/word_vectors.h"

namespace rl::setting {

using Type = SettingSpec::Type;

SettingSpec whole(const QString& key, const QString& label, const QString& help, int fallback, double minimum,
                  double maximum) {
    return {key, label, help, Type::Integer, fallback, minimum, maximum};
}

SettingSpec real(const QString& key, const QString& label, const QString& help, double fallback, double minimum,
                 double maximum) {
    return {key, label, help, Type::Real, fallback, minimum, maximum};
}

SettingSpec toggle(const QString& key, const QString& label, const QString& help, bool fallback) {
    return {key, label, help, Type::Switch, fallback};
}

SettingSpec choice(const QString& key, const QString& label, const QString& help, const QStringList& choices) {
    return {key, label, help, Type::Choice, choices.first(), 0, 0, choices};
}

SettingSpec prominent(SettingSpec spec) {
    spec.prominent = true;
    return spec;
}

SettingSpec hidden(int fallback) {
    return prominent(whole("hidden", Tr::tr("Units"), Tr::tr("The size of the state in each layer and direction."),
                           fallback, 1, 1024));
}

SettingSpec vectors() {
    return prominent({"vectors", Tr::tr("Word vectors"), Tr::tr("A GloVe, word2vec or fastText file to start from."),
                      Type::File, ""});
}

SettingSpec embedding(int fallback) {
    return whole("embedding", Tr::tr("Word vector size"), Tr::tr("Numbers per word. A file of word vectors sets it."),
                 fallback, 1, 1024);
}

SettingSpec vocabulary(int fallback) {
    return whole("vocabulary", Tr::tr("Vocabulary"),
                 Tr::tr("How many of the commonest training words the model knows."), fallback, 10, 1e6);
}

SettingSpec maxTokens(int fallback) {
    return whole("max_tokens", Tr::tr("Words read"),
                 Tr::tr("Words and punctuation marks past this many are left unread."), fallback, 1, 100000);
}

void addSchedule(std::vector<SettingSpec>& specs, const Schedule& schedule) {
    specs.insert(
        specs.end(),
        {whole("batch", Tr::tr("Batch"), Tr::tr("Rows per training step."), schedule.batch, 1, 4096),
         whole("epochs", Tr::tr("Epochs"), Tr::tr("The most passes over the training rows."), schedule.epochs, 1,
               10000),
         whole("patience", Tr::tr("Patience"),
               Tr::tr("Stop after this many validation points without a new best; 0 never stops early."),
               schedule.patience, 0, 10000),
         real("learning_rate", Tr::tr("Learning rate"), Tr::tr("The step size of the Adam optimiser."),
              schedule.learningRate, 1e-6, 1),
         real("dropout", Tr::tr("Dropout"),
              Tr::tr("The share of values hidden at random in training, against overfitting."), schedule.dropout, 0,
              0.9),
         choice("precision", Tr::tr("Precision"),
                Tr::tr("bf16 multiplies faster and less exactly. A processor without it uses fp32."), {"fp32", "bf16"}),
         choice("device", Tr::tr("Device"),
                Tr::tr("cpu: the fast kernels. cuda: a GPU, with a CUDA build of LibTorch. reference: "
                       "LibTorch's own layers on the processor, to check the kernels against."),
                {"cpu", "cuda", "reference"})});
}

void reconcileVectors(Settings& settings, const SettingTexts& given) {
    if (settings.text("vectors").isEmpty())
        return;
    const int width = wordVectorWidth(settings.text("vectors"));
    if (given.contains("embedding") && settings.integer("embedding") != width)
        throw UsageError(Tr::tr("The file's word vectors have %1 numbers, but embedding is %2. Leave embedding out."),
                         width, settings.integer("embedding"));
    settings.set("embedding", width);
}

} // namespace rl::setting
