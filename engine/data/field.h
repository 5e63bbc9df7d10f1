#pragma once

#include "data/dataset.h"

namespace rl {

/// Anything that reviews can be filtered, sorted or grouped by.
struct Field {
    enum class Kind { Rating, Label, User, Item, Session, Time, Length, Kept };

    Kind kind = Kind::Rating;
    int kept = 0; ///< the index in Dataset::keptColumns

    bool operator==(const Field&) const = default;
};

std::vector<Field> fieldsOf(const Dataset& dataset);
QString labelOf(const Field& field, const Dataset& dataset);

/// In characters.
int lengthOf(const Review& review);
/// Lengths are shown in bands that start at these.
inline constexpr std::array kLengthBands{0, 25, 50, 100, 200, 400, 800, 1600, 3200};
int lengthBand(int length);
QString lengthBandLabel(int band);

/// The value as a table shows it.
QString cellText(const Review& review, const Field& field);

struct Group {
    double order = 0;
    QString name;

    bool operator<(const Group& other) const { return order != other.order ? order < other.order : name < other.name; }
};
/// The review's group under a field: its value, its year, or its band of length.
Group groupOf(const Review& review, const Field& field);

} // namespace rl
