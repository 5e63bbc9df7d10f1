#include "models/sentiment/specs.h"

namespace rl {

using Type = SettingSpec::Type;

std::vector<SettingSpec> taskSettings(double balance) {
    return {
        {"classes",
         Tr::tr("Classes"),
         Tr::tr("polarity: 4–5 stars against 1–2. three: with 3 stars as neutral. stars: every rating. labels: the "
                "file's own."),
         Type::Choice,
         "polarity",
         0,
         0,
         {"polarity", "three", "stars", "labels"},
         true},
        {"balance", Tr::tr("Class balance"),
         Tr::tr("How far rare classes are weighted up: 0 counts every review alike, 1 every class alike."), Type::Real,
         balance, 0, 1},
        {"cluster_user", Tr::tr("Taste cluster of"),
         Tr::tr("Use only the reviews of this user and of those whose ratings are most like theirs."), Type::Text, ""},
        {"cluster_reviews", Tr::tr("Cluster size"),
         Tr::tr("The cluster grows until it has this many training reviews."), Type::Integer, 4000, 10, 1e7},
    };
}

SettingSpec vectorsSetting() {
    return {"vectors",
            Tr::tr("Word vectors"),
            Tr::tr("A GloVe, word2vec or fastText file to start from."),
            Type::File,
            "",
            0,
            0,
            {},
            true};
}

SettingSpec vocabularySetting(int fallback) {
    return {"vocabulary",
            Tr::tr("Vocabulary"),
            Tr::tr("How many of the commonest training words the model knows."),
            Type::Integer,
            fallback,
            10,
            1e6};
}

SettingSpec itemFeaturesSetting() {
    return {"item_features", Tr::tr("Item features"), Tr::tr("Also show the model each item's category and price."),
            Type::Switch, false};
}

std::vector<SettingSpec> neuralSettings() {
    std::vector<SettingSpec> specs = taskSettings(0.25);
    specs.insert(
        specs.begin() + 1,
        {
            {"layers",
             Tr::tr("Layers"),
             Tr::tr("Recurrent layers, one on top of the other."),
             Type::Integer,
             1,
             1,
             4,
             {},
             true},
            {"hidden",
             Tr::tr("Units"),
             Tr::tr("The size of the state in each layer and direction."),
             Type::Integer,
             64,
             1,
             1024,
             {},
             true},
            vectorsSetting(),
            {"embedding", Tr::tr("Word vector size"), Tr::tr("Numbers per word. A file of word vectors sets it."),
             Type::Integer, 100, 1, 1024},
            vocabularySetting(20000),
            {"max_tokens", Tr::tr("Words read"), Tr::tr("Words and punctuation marks past this many are left unread."),
             Type::Integer, 1000, 1, 100000},
            {"batch", Tr::tr("Batch"), Tr::tr("Reviews per training step."), Type::Integer, 32, 1, 4096},
            {"epochs", Tr::tr("Epochs"), Tr::tr("The most passes over the training reviews."), Type::Integer, 30, 1,
             10000},
            {"patience", Tr::tr("Patience"),
             Tr::tr("Stop after this many validation points without a new best; 0 never stops early."), Type::Integer,
             5, 0, 10000},
            {"learning_rate", Tr::tr("Learning rate"), Tr::tr("The step size of the Adam optimiser."), Type::Real,
             0.003, 1e-6, 1},
            {"dropout", Tr::tr("Dropout"),
             Tr::tr("The share of values hidden at random in training, against overfitting."), Type::Real, 0.3, 0, 0.9},
            {"word_dropout", Tr::tr("Word dropout"), Tr::tr("The share of words shown as unknown in training."),
             Type::Real, 0.1, 0, 0.9},
            itemFeaturesSetting(),
        });
    specs.insert(
        specs.end(),
        {
            {"start_from", Tr::tr("Start from run"),
             Tr::tr("Begin with the weights of this run, such as a cluster's shared model; 0 begins afresh."),
             Type::Integer, 0, 0, 1e9},
            {"precision",
             Tr::tr("Precision"),
             Tr::tr("The number format of the arithmetic."),
             Type::Choice,
             "fp32",
             0,
             0,
             {"fp32"}},
            {"device", Tr::tr("Device"), Tr::tr("Where the model trains."), Type::Choice, "cpu", 0, 0, {"cpu"}},
        });
    return specs;
}

Block outputBlock(const Settings& settings, const QString& title, const QString& help) {
    const QString classes = settings.text("classes");
    return {Block::Kind::Output, title,
            classes == "polarity" ? toQt(2)
            : classes == "three"  ? toQt(3)
                                  : Tr::tr("classes"),
            help};
}

} // namespace rl
