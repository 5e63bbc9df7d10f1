#pragma once

#include "insight/themes/opinion_index.h"
#include "metrics/bootstrap.h"

namespace rl {

enum class Stance { Complaint, Praise };
QString keyOf(Stance stance);

/// A clause that praises or complains of a theme.
struct Mention {
    Row row;
    TextSpan span;
    float valence;
};

struct Period {
    QString label;
    int reviews = 0;
};

/// One theme's complaints, or its praise, in one slice.
struct RankedTheme {
    Stance stance;
    ThemeRule rule;
    QString name;
    /// What its sentences say most often, such as "long wait".
    QStringList phrases;
    /// The reviews that it touches, rising.
    std::vector<Row> rows;
    /// Their share of the slice.
    Interval share;
    /// Their mean rating less that of the slice's other reviews. NaN without ratings.
    Interval stars;
    /// By period of the slice, the reviews that it touches.
    std::vector<int> trend;
    /// The clearest first.
    std::vector<Mention> mentions;
    /// The chosen ones, filled up to three with the clearest of a readable length.
    std::vector<Mention> quotes;
    /// Its share of the other slice, and ours less that. NaN if there is none.
    Interval otherShare, lead;
};

struct SliceThemes {
    int reviews = 0;
    std::optional<int> otherReviews;
    /// Months, quarters or years; none without dates.
    std::vector<Period> periods;
    /// Complaints, then praise, each ranked by reviews touched × (1 + the stars that they go with).
    std::vector<RankedTheme> themes;
};

/// Reads what the index has not yet. `rows` and `otherRows` are rising. A theme needs a few reviews to be listed.
SliceThemes findThemes(const Project& project, OpinionIndex& index, const ThemeEdits& edits, std::span<const Row> rows,
                       std::optional<std::span<const Row>> otherRows = {}, const Progress& progress = {});

/// By period, the share of its reviews that the theme touches.
std::vector<double> trendShares(const RankedTheme& theme, const SliceThemes& slice);

/// The mention's words, and their review.
std::pair<std::string, Review> textOf(const Project& project, DatasetId dataset, const Mention& mention);

} // namespace rl
