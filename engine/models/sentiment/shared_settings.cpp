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

SettingSpec itemFeaturesSetting() {
    return {"item_features", Tr::tr("Item features"), Tr::tr("Also show the model each item's category and price."),
            Type::Switch, false};
}

std::vector<SettingSpec> neuralSettings() {
    using namespace setting;
    std::vector<SettingSpec> specs{
        prominent(whole("layers", Tr::tr("Layers"), Tr::tr("Recurrent layers, one on top of the other."), 1, 1, 4)),
        hidden(64),
        vectors(),
        embedding(100),
        vocabulary(20000),
        maxTokens(1000)};
    addSchedule(specs, {.batch = 32, .epochs = 30, .patience = 5, .learningRate = 0.003, .dropout = 0.3});
    const std::vector<SettingSpec> task = taskSettings(0.25);
    specs.insert(specs.begin(), task.front());
    specs.insert(specs.end(),
                 {real("word_dropout", Tr::tr("Word dropout"),
                       Tr::tr("The share of words shown as unknown in training."), 0.1, 0, 0.9),
                  real("perturbation", Tr::tr("Perturbation"),
                       Tr::tr("With three classes or more, also train on word vectors pushed this far the wrong way, "
                              "in place of half the dropout. It takes twice as long; 0 does not."),
                       0.5, 0, 100),
                  itemFeaturesSetting()});
    specs.insert(specs.end(), task.begin() + 1, task.end());
    specs.push_back(whole(
        "start_from", Tr::tr("Start from run"),
        Tr::tr("Begin with the weights of this run, such as a cluster's shared model; 0 begins afresh."), 0, 0, 1e9));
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
