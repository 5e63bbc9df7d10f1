#include "data/classes.h"

#include "core/error.h"
#include "data/cells.h"
#include "data/limits.h"

#include <cmath>
#include <set>

namespace rl {

namespace {

constexpr std::size_t kMostRatingClasses = 11;

bool hasPolarLabels(const Dataset& dataset) {
    return !dataset.labelCounts.empty() && std::ranges::all_of(dataset.labelCounts, [](const auto& entry) {
        return parsePolarity(entry.first).has_value();
    });
}

/// −1, 0 or +1. The label 0 is a dislike beside 1, but neutral beside −1 and 1.
int polarityIn(const Dataset& dataset, const std::string& label) {
    const bool signedScale =
        std::ranges::any_of(dataset.labelCounts, [](const auto& entry) { return parseNumber(entry.first) == -1.0; });
    return signedScale && parseNumber(label) == 0.0 ? 0 : parsePolarity(label).value_or(0);
}

} // namespace

QString ClassScheme::defaultKind(const Dataset& dataset) {
    return dataset.ratingCounts.empty() && !dataset.labelCounts.empty() && !hasPolarLabels(dataset) ? "labels"
                                                                                                    : "polarity";
}

ClassScheme::ClassScheme(const Dataset& dataset, const QString& kind) : m_scale(dataset.scale) {
    const bool rated = !dataset.ratingCounts.empty(), labelled = !dataset.labelCounts.empty();
    if (!rated && !labelled)
        throw Error(Tr::tr("“%1” has no ratings or labels to learn from. Import it again and choose that column "
                           "(--rating or --label)."),
                    dataset.name);
    if (kind == "labels" || (kind == "stars" && !rated)) {
        if (!labelled)
            throw Error(Tr::tr("“%1” has ratings but no labels. Set classes to polarity, three or stars."),
                        dataset.name);
        useLabels(dataset);
    } else if (hasPolarLabels(dataset) && (kind == "polarity" || !rated)) {
        usePolarLabels(dataset, kind == "three");
    } else if (rated) {
        useRatings(dataset, kind);
    } else {
        throw Error(Tr::tr("The labels of “%1” are not likes and dislikes. Set classes to labels."), dataset.name);
    }

    std::set<int> present;
    for (const auto& [label, index] : m_classOfLabel)
        present.insert(index);
    if (m_rule != Rule::Labels)
        for (const auto& [rating, count] : dataset.ratingCounts)
            present.insert(classOfRating(rating));
    present.erase(kNone);
    if (present.size() < 2)
        throw Error(Tr::tr("“%1” has only one class, or none, when classes is %2. A model needs reviews of at least "
                           "two: add some, or choose other classes."),
                    dataset.name, kind);
}

void ClassScheme::useRatings(const Dataset& dataset, const QString& kind) {
    if (kind == "polarity") {
        m_rule = Rule::Polarity;
        m_names = {Tr::tr("Negative"), Tr::tr("Positive")};
        m_values = {0, 1};
        return;
    }
    if (kind == "three") {
        m_rule = Rule::Three;
        m_names = {Tr::tr("Negative"), Tr::tr("Neutral"), Tr::tr("Positive")};
        m_values = {m_scale.lowest, (m_scale.lowest + m_scale.highest) / 2, m_scale.highest};
        return;
    }
    m_rule = Rule::Nearest;
    for (const auto& [rating, count] : dataset.ratingCounts)
        if (m_scale.stars(rating))
            m_values.push_back(rating);
    if (m_values.size() > kMostRatingClasses) {
        m_values.clear();
        for (int star = 1; star <= 5; ++star)
            m_values.push_back(m_scale.highest < 5 ? std::lerp(m_scale.lowest, m_scale.highest, (star - 1) / 4.0)
                                                   : m_scale.highest * star / 5);
    }
    for (const double value : m_values)
        m_names << QLocale().toString(value) + (m_scale.highest == 5 ? " ★" : "");
}

void ClassScheme::usePolarLabels(const Dataset& dataset, bool withNeutral) {
    m_names = {Tr::tr("Negative"), Tr::tr("Positive")};
    m_values = {0, 1};
    if (withNeutral) {
        m_names.insert(1, Tr::tr("Neutral"));
        m_values = {-1, 0, 1};
    }
    for (const auto& [label, count] : dataset.labelCounts) {
        const int polarity = polarityIn(dataset, label);
        m_classOfLabel[label] = withNeutral ? polarity + 1 : polarity == 0 ? kNone : polarity > 0;
    }
}

void ClassScheme::useLabels(const Dataset& dataset) {
    // "Good" and "good" are one class, as are "4" and "4.0".
    const bool numeric = std::ranges::all_of(dataset.labelCounts,
                                             [](const auto& entry) { return parseNumber(entry.first).has_value(); });
    std::map<std::pair<double, QString>, std::vector<std::string>> spellings;
    for (const auto& [label, count] : dataset.labelCounts)
        spellings[{numeric ? parseNumber(label).value_or(0) : 0, numeric ? QString() : toQt(label).toCaseFolded()}]
            .push_back(label);
    if (spellings.size() > limits::kClasses)
        throw Error(Tr::tr("“%1” has more than %2 different labels. Import it again with another label column."),
                    dataset.name, limits::kClasses);
    for (const auto& [key, labels] : spellings) {
        for (const std::string& label : labels)
            m_classOfLabel[label] = size();
        m_names << toQt(labels.front());
        if (numeric)
            m_values.push_back(key.first);
    }
}

QJsonValue ClassScheme::prediction(int index) const {
    return ordered() ? QJsonValue(m_values[index]) : QJsonValue(m_names[index]);
}

int ClassScheme::classOfRating(double rating) const {
    const std::optional<double> stars = m_scale.stars(rating);
    if (!stars)
        return kNone;
    if (m_rule == Rule::Polarity)
        return *stars == 3 ? kNone : *stars > 3;
    if (m_rule == Rule::Three)
        return (*stars >= 3) + (*stars > 3);
    const auto nearest =
        std::ranges::min_element(m_values, {}, [rating](double value) { return std::abs(value - rating); });
    return static_cast<int>(nearest - m_values.begin());
}

int ClassScheme::classOf(const Review& review) const {
    if (m_rule != Rule::Labels)
        return review.rating ? classOfRating(*review.rating) : kNone;
    const auto found = m_classOfLabel.find(review.label);
    return found == m_classOfLabel.end() ? kNone : found->second;
}

int ClassScheme::classNamed(std::string_view prediction) const {
    const std::optional<double> value = parseNumber(prediction);
    for (int index = 0; index < size(); ++index)
        if ((ordered() && value == m_values[index]) ||
            m_names[index].compare(toQt(trimmed(prediction)), Qt::CaseInsensitive) == 0)
            return index;
    const auto found = m_classOfLabel.find(std::string(trimmed(prediction)));
    return found == m_classOfLabel.end() ? kNone : found->second;
}

} // namespace rl
