#pragma once

#include "data/dataset.h"

namespace rl {

/// How a dataset's ratings or labels become the classes that a model tells apart.
class ClassScheme {
public:
    static constexpr int kNone = -1;

    /// `kind` is "polarity", "three", "stars" or "labels". Throws Error if the dataset cannot give two such classes.
    ClassScheme(const Dataset& dataset, const QString& kind);

    /// "polarity", unless the dataset has only labels that are not likes and dislikes.
    static QString defaultKind(const Dataset& dataset);

    int size() const { return static_cast<int>(m_names.size()); }
    const QStringList& names() const { return m_names; }
    /// Whether the classes run from worst to best.
    bool ordered() const { return !m_values.empty(); }
    /// Each ordered class on the data's scale; 0 and 1 for polarity.
    const std::vector<double>& values() const { return m_values; }
    /// What the command line prints as the prediction: the value, or else the label.
    QJsonValue prediction(int index) const;

    int classOf(const Review& review) const;
    /// The class that an outside model means by `prediction`.
    int classNamed(std::string_view prediction) const;

private:
    void useRatings(const Dataset& dataset, const QString& kind);
    void usePolarLabels(const Dataset& dataset, bool withNeutral);
    void useLabels(const Dataset& dataset);
    int classOfRating(double rating) const;

    QStringList m_names;
    std::vector<double> m_values;
    std::map<std::string, int> m_classOfLabel;
    RatingScale m_scale;
    enum class Rule { Labels, Polarity, Three, Nearest } m_rule = Rule::Labels;
};

} // namespace rl
