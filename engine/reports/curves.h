#pragma once

#include "evaluation/comparison.h"
#include "reports/tables.h"

namespace rl {

enum class Axis { Epoch, Step, Seconds };
QString labelOf(Axis axis);

/// A line of a chart. NaN in `y` is a gap.
struct Curve {
    QString name;
    unsigned colour = 0; ///< 0xRRGGBB
    std::vector<double> x, y;
    /// A band around the line, where it is a mean of seeds; else empty.
    std::vector<double> low, high;
    /// Drawn as dots only.
    bool scatter = false;
    /// Minibatch figures, which charts smooth.
    bool noisy = false;
    /// Its gaps are turns that others took, and no faults.
    bool pauses = false;
    /// Where the kept model lies on `x`.
    std::optional<double> best;
};

/// A run's colour everywhere. Runs that differ only in their seed share that of the first among `all`.
unsigned colourOf(const Run& run, std::span<const Run> all);

/// One chart's worth of curves.
struct Plot {
    /// The series that it shows, less "train/" or "valid/".
    QString key;
    QString title;
    bool isShare = false;
    /// For values that start a hundred times as high as they end.
    bool isLogarithmic = false;
    std::vector<Curve> curves;
    QString xLabel;
};

/// One run's training and validation curves: those that its task has, and any others that it has logged.
std::vector<Plot> plotsOf(std::span<const Point> points, const Run& run, unsigned colour, Axis axis);
/// A lone run's, or else each entry's validation curves: the mean and range of its seeds, while all of them ran.
std::vector<Plot> plotsOf(const Project& project, const Comparison& comparison, Axis axis = Axis::Epoch);

/// A moving average that forgets at the rate 1 − `strength`. Gaps stay gaps.
std::vector<double> smoothed(std::span<const double> values, double strength);

/// Every point of every curve.
TextTable curveTable(std::span<const Curve> curves, const QString& xLabel, const QString& yLabel);
/// A line chart with its key, as an SVG element.
QString curvesAsSvg(std::span<const Curve> curves, const QString& xLabel, const QString& title);

} // namespace rl
