#pragma once

#include "data/review.h"

#include <string_view>

/// Reading single values as people write them.
namespace rl {

/// Without spaces, no-break spaces included, at either end.
std::string_view trimmed(std::string_view cell);
/// Lower case, without accents, spaces or punctuation: "Review Text" and "review_text" are one name.
QString plainName(const QString& name);

/// A cell that is one number, with a decimal point or comma.
std::optional<double> parseNumber(std::string_view cell);

struct Score {
    double value = 0;
    double outOf = 0; ///< 0 unless the cell says
};
/// "4", "4,5", "4/5", "4.0 out of 5 stars", "Rated 4", "★★★★☆".
std::optional<Score> parseScore(std::string_view cell);

std::optional<Part> parsePart(std::string_view cell);
/// +1 for labels such as "1", "positive" or "yes", −1 for their opposites, 0 for "neutral".
std::optional<int> parsePolarity(std::string_view label);

} // namespace rl
