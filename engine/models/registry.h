#pragma once

#include "data/dataset.h"
#include "models/learner.h"

#include <variant>

namespace rl {

struct TrainingInput;
struct RatingInput;
struct SequenceInput;

/// Scores compare only within one task.
enum class Task { Sentiment, Rating, NextItem };
QString keyOf(Task task);
QString labelOf(Task task);

/// The input must outlive the learner.
template <class Input>
using MakeLearner = std::function<std::unique_ptr<Learner>(const Input&, const Progress&)>;

/// One box of an architecture's diagram, from input to output.
struct Block {
    enum class Kind { Input, Vectors, Recurrent, Pooling, Output };

    Kind kind;
    QString title;
    QString size; ///< the shape of what it passes on
    QString help;
};

/// All that the product knows of an architecture.
struct ModelSpec {
    QString name;
    QString title;
    QString summary;
    std::vector<Role> needs{Role::Text};
    std::vector<SettingSpec> settings;
    std::function<std::vector<Block>(const Settings&)> diagram;
    /// Bytes that training needs beyond the data itself.
    std::function<double(const Settings&, Row rows)> memory;
    /// Settles settings that depend on each other, and throws Error for those that cannot go together.
    std::function<void(Settings&, const SettingTexts& given)> reconcile;
    /// In the order of Task.
    std::variant<MakeLearner<TrainingInput>, MakeLearner<RatingInput>, MakeLearner<SequenceInput>> makeLearner;
    std::function<std::unique_ptr<Predictor>(const Settings&, const TensorFile&)> load;

    Task task() const { return static_cast<Task>(makeLearner.index()); }
    bool needsColumn(Role role) const { return std::ranges::count(needs, role) > 0; }
};

/// The default model comes first.
const std::vector<ModelSpec>& models();
/// Null for a name that is not in the registry, such as that of imported predictions.
const ModelSpec* lookUpModel(const QString& name);
/// Throws UsageError that lists the models.
const ModelSpec& findModel(const QString& name);

/// Throws Error for a stored setting that could not have been given. A project may come from anyone, so sizes are
/// checked before anything is allocated from them.
void requireSoundSettings(const ModelSpec& spec, const Settings& settings);

/// Imported predictions count as sentiment.
Task taskOf(const QString& model);

} // namespace rl
