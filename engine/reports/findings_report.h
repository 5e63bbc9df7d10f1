#pragma once

#include "insight/themes/slice_themes.h"
#include "reports/exports.h"
#include "reports/tables.h"
#include "store/search.h"

/// Themes outside the window.
namespace rl {

/// "Item: Copper Wharf · 2024-01-01 to 2024-12-31". It never names a user.
QString describeSlice(const ReviewFilter& filter, const Dataset& dataset, const Items& items);
/// "12% (9% to 15%)".
QString describeShare(const Interval& share);
/// "−1.2 (−1.5 to −0.9)"; a dash without ratings.
QString describeStars(const Interval& stars);
/// "more often", "less often" or "no clear difference", against the other slice.
QString describeLead(const RankedTheme& theme);
/// The same figures as a sentence, worded as the association that they are.
QString describeTheme(const RankedTheme& theme, const SliceThemes& slice);

TextTable themeTable(const SliceThemes& slice, Stance stance, std::size_t count);

struct FindingsHeading {
    QString slice;
    /// Empty without a second slice.
    QString otherSlice;
};

/// One printable page, in HTML that is plain enough for QTextDocument to lay out as well as a browser.
QString findingsReport(const Project& project, const ThemeSource& source, const SliceThemes& slice,
                       const FindingsHeading& heading);

/// Adds each row's prediction, probabilities and themes to an export of the slice's rows.
DatasetExport::Extras themeColumns(std::shared_ptr<const TrainedModel> model, const SliceThemes& slice);

} // namespace rl
