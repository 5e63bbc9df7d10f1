#include "reports/curves.h"

#include "core/tr.h"
#include "models/next_item/subnets.h"

#include <array>
#include <cmath>

namespace rl {

namespace {

struct Range {
    double low = INFINITY, high = -INFINITY;

    void include(double value) {
        if (std::isfinite(value)) {
            low = std::min(low, value);
            high = std::max(high, value);
        }
    }

    /// Widens the range to round numbers, and returns their spacing.
    double round() {
        if (!(high > low))
            *this = std::isfinite(low) ? Range{low - 0.5, low + 0.5} : Range{0, 1};
        const double rough = (high - low) / 4, power = std::pow(10, std::floor(std::log10(rough)));
        const double step = power * (rough > 5 * power ? 10 : rough > 2 * power ? 5 : rough > power ? 2 : 1);
        *this = {std::floor(low / step) * step, std::ceil(high / step) * step};
        return step;
    }

    double share(double value) const { return (value - low) / (high - low); }
};

QString exact(double value) {
    return std::isfinite(value) ? QString::number(value, 'g', QLocale::FloatingPointShortest) : QString();
}

Curve curveOf(std::span<const Point> points, const QString& series, const Run& run, Axis axis) {
    Curve curve{.noisy = series.startsWith(series::kTrain) && run.settings.has("epochs")};
    // A model without epochs makes one fit a step.
    const bool byEpoch = axis == Axis::Epoch && run.settings.has("epochs");
    const auto perUnit = static_cast<double>(byEpoch ? std::max<qint64>(1, run.progress.stepsPerEpoch) : 1);
    for (const Point& point : points) {
        if (point.series != series)
            continue;
        curve.x.push_back(axis == Axis::Seconds ? point.seconds : static_cast<double>(point.step) / perUnit);
        curve.y.push_back(std::isfinite(point.value) ? point.value : NAN);
        if (point.step == run.progress.bestStep && series.startsWith(series::kValid))
            curve.best = curve.x.back();
    }
    return curve;
}

Curve meanOf(std::span<const Curve> seeds) {
    if (seeds.size() == 1)
        return seeds.front();
    Curve mean{.noisy = seeds.front().noisy};
    const auto count = static_cast<double>(seeds.size());
    const std::size_t length = std::ranges::min(seeds, {}, [](const Curve& seed) { return seed.x.size(); }).x.size();
    for (std::size_t index = 0; index < length; ++index) {
        double x = 0, y = 0;
        Range range;
        for (const Curve& seed : seeds) {
            x += seed.x[index] / count;
            y += seed.y[index] / count;
            range.include(seed.y[index]);
        }
        mean.x.push_back(x);
        mean.y.push_back(y);
        mean.low.push_back(std::isfinite(y) ? range.low : NAN);
        mean.high.push_back(std::isfinite(y) ? range.high : NAN);
    }
    return mean;
}

struct PlotPlan {
    Plot plot;
    /// Whether it is drawn before it has any points.
    bool always;
};

std::vector<PlotPlan> plansOf(Task task) {
    switch (task) {
    case Task::Rating:
        return {{{"mse", Tr::tr("Rating error (MSE)")}, true},
                {{"perplexity", Tr::tr("Perplexity"), false, true}, false},
                {{"discriminator", Tr::tr("Discriminator accuracy"), true}, false},
                {{"reward", Tr::tr("Reward")}, false},
                {{"objective", Tr::tr("Objective of the factors")}, false}};
    case Task::NextItem:
        return {{{"loss", Tr::tr("Loss")}, false},
                {{"mrr@20", Tr::tr("MRR@20")}, true},
                {{"recall@20", Tr::tr("Recall@20"), true}, true}};
    case Task::Sentiment:
        break;
    }
    return {{{"loss", Tr::tr("Loss")}, true}, {{"accuracy", Tr::tr("Accuracy"), true}, true}};
}

/// Breaks a line where its subnet was not the one being trained.
Curve withPauses(const Curve& curve, double longestStep) {
    Curve broken{.noisy = curve.noisy, .pauses = true};
    for (std::size_t index = 0; index < curve.x.size(); ++index) {
        if (index > 0 && curve.x[index] - curve.x[index - 1] > longestStep) {
            broken.x.push_back(curve.x[index]);
            broken.y.push_back(NAN);
        }
        broken.x.push_back(curve.x[index]);
        broken.y.push_back(curve.y[index]);
    }
    return broken;
}

Curve named(Curve curve, const QString& name, unsigned colour) {
    curve.name = name;
    curve.colour = colour;
    return curve;
}

} // namespace

QString labelOf(Axis axis) {
    return axis == Axis::Epoch ? Tr::tr("Epoch") : axis == Axis::Step ? Tr::tr("Step") : Tr::tr("Seconds");
}

unsigned colourOf(const Run& run, std::span<const Run> all) {
    // Mid-tones, which show on light and dark backgrounds alike.
    static constexpr std::array colours{0x5B6CF0U, 0xE8882AU, 0x17A398U, 0xD9548CU, 0x7BA32BU, 0x3FA7E0U,
                                        0xD1493FU, 0x9A6BD8U, 0xB58A3CU, 0x5F8296U, 0xC9B500U, 0x2E7D4FU};
    const auto first = std::ranges::find_if(all, [&](const Run& other) {
        return other.id == run.id || (other.dataset == run.dataset && other.model == run.model &&
                                      other.settings == run.settings && other.name == run.name);
    });
    return colours.at((number(first == all.end() ? run.id : first->id) + colours.size() - 1) % colours.size());
}

std::vector<Plot> plotsOf(std::span<const Point> points, const Run& run, unsigned colour, Axis axis) {
    constexpr unsigned kTrainingColour = 0x8A93A8;
    constexpr std::size_t kMostPlots = 4;
    static const std::pair<QString, unsigned> subnets[] = {
        {"id", 0x5B6CF0}, {"text", 0xE8882A}, {"image", 0x17A398}, {"own", 0xD9548C}};
    std::vector<Plot> plots;
    for (auto& [plot, always] : plansOf(taskOf(run.model))) {
        plot.xLabel = run.settings.has("epochs") || axis == Axis::Seconds ? labelOf(axis) : Tr::tr("Fit");
        plot.curves = {
            named(curveOf(points, series::kTrain + plot.key, run, axis), labelOf(Part::Train), kTrainingColour),
            named(curveOf(points, series::kValid + plot.key, run, axis), labelOf(Part::Valid), colour)};
        const double step = axis == Axis::Step ? 1 : 1 / std::max(1.0, static_cast<double>(run.progress.stepsPerEpoch));
        for (const auto& [key, hue] : subnets)
            if (plot.key == "loss" && run.settings.has("strategy"))
                plot.curves.push_back(named(withPauses(curveOf(points, "train/loss/" + key, run, axis),
                                                       axis == Axis::Seconds ? INFINITY : 1.5 * step),
                                            subnetLabel(key), hue));
        std::erase_if(plot.curves, [](const Curve& curve) { return curve.x.empty(); });
        if ((always || !plot.curves.empty()) && plots.size() < kMostPlots)
            plots.push_back(std::move(plot));
    }
    return plots;
}

std::vector<Plot> plotsOf(const Project& project, const Comparison& comparison, Axis axis) {
    const std::vector<Run> all = listRuns(project);
    if (const Run& first = comparison.entries.front().first();
        comparison.entries.size() == 1 && comparison.entries.front().runs.size() == 1)
        return plotsOf(loadPoints(project, first.id), first, colourOf(first, all), axis);
    std::vector<Plot> plots;
    for (auto& [plot, always] : plansOf(comparison.task)) {
        plot.xLabel = labelOf(axis);
        const QString name = series::kValid + plot.key;
        for (const Entry& entry : comparison.entries) {
            std::vector<Curve> seeds;
            for (const Run& run : entry.runs)
                seeds.push_back(curveOf(loadPoints(project, run.id, -1, name), name, run, axis));
            Curve curve = named(meanOf(seeds), entry.first().name, colourOf(entry.first(), all));
            // Its fits are alternatives and no course of learning, so only the one that was kept is shown.
            if (const std::optional<double> best = seeds.front().best; best && !entry.first().settings.has("epochs"))
                curve = {.name = curve.name,
                         .colour = curve.colour,
                         .x = {axis == Axis::Seconds ? entry.seconds : 0},
                         .y = {curve.y[std::ranges::find(seeds.front().x, *best) - seeds.front().x.begin()]},
                         .scatter = true};
            if (!curve.x.empty())
                plot.curves.push_back(std::move(curve));
        }
        if (always || !plot.curves.empty())
            plots.push_back(std::move(plot));
    }
    return plots;
}

std::vector<double> smoothed(std::span<const double> values, double strength) {
    std::vector<double> result;
    result.reserve(values.size());
    double sum = 0, weight = 0;
    for (const double value : values) {
        if (std::isfinite(value)) {
            sum = strength * sum + value;
            weight = strength * weight + 1;
        }
        result.push_back(std::isfinite(value) ? sum / weight : NAN);
    }
    return result;
}

TextTable curveTable(std::span<const Curve> curves, const QString& xLabel, const QString& yLabel) {
    TextTable table{{Tr::tr("Curve"), xLabel, yLabel, Tr::tr("Lowest seed"), Tr::tr("Highest seed")}};
    for (const Curve& curve : curves)
        for (std::size_t index = 0; index < curve.x.size(); ++index)
            table.append({curve.name, exact(curve.x[index]), exact(curve.y[index]),
                          exact(curve.low.empty() ? NAN : curve.low[index]),
                          exact(curve.high.empty() ? NAN : curve.high[index])});
    return table;
}

QString curvesAsSvg(std::span<const Curve> curves, const QString& xLabel, const QString& title) {
    constexpr double kLeft = 46, kTop = 28, kWidth = 380, kHeight = 190;
    constexpr std::size_t kMostPoints = 600;
    std::vector<std::vector<double>> lines;
    Range xs, ys;
    for (const Curve& curve : curves) {
        lines.push_back(smoothed(curve.y, curve.noisy ? 0.97 : 0));
        for (std::size_t index = 0; index < curve.x.size(); ++index) {
            xs.include(curve.x[index]);
            ys.include(lines.back()[index]);
        }
    }
    const double xStep = xs.round(), yStep = ys.round();
    const auto px = [&](double x) { return kLeft + kWidth * xs.share(x); };
    const auto py = [&](double y) { return kTop + kHeight * (1 - ys.share(y)); };
    const auto text = [](double x, double y, const char* anchor, const QString& label) {
        return QString::asprintf(R"(<text x="%.1f" y="%.1f" text-anchor="%s">)", x, y, anchor) + label.toHtmlEscaped() +
               "</text>";
    };
    QString svg = QString::asprintf(R"(<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 440 %zu" role="img" )",
                                    264 + 16 * curves.size()) +
                  R"(font-family="Inter,sans-serif" font-size="11" fill="#5d6477">)" + text(kLeft, 14, "start", title) +
                  text(kLeft + kWidth / 2, 252, "middle", xLabel);
    for (int tick = 0; tick <= std::lround((ys.high - ys.low) / yStep); ++tick) {
        const double y = ys.low + tick * yStep;
        svg += QString::asprintf(R"(<path d="M%.0f %.1fh%.0f" stroke="#e3e5ec"/>)", kLeft, py(y), kWidth) +
               text(kLeft - 6, py(y) + 4, "end", QLocale().toString(y, 'g', 4));
    }
    for (int tick = 0; tick <= std::lround((xs.high - xs.low) / xStep); ++tick)
        svg += text(px(xs.low + tick * xStep), kTop + kHeight + 16, "middle",
                    QLocale().toString(xs.low + tick * xStep, 'g', 6));
    for (std::size_t line = 0; line < lines.size(); ++line) {
        QString path;
        bool drawing = false;
        const std::size_t count = lines[line].size(), stride = count / kMostPoints + 1;
        for (std::size_t index = count ? (count - 1) % stride : 0; index < count; index += stride) {
            const double y = lines[line][index];
            if (std::isfinite(y))
                path += QString::asprintf(drawing ? "L%.1f %.1f" : "M%.1f %.1fh0", px(curves[line].x[index]), py(y));
            drawing = std::isfinite(y);
        }
        const double keyY = 268 + 16 * static_cast<double>(line);
        path += QString::asprintf("M%.0f %.0fh14", kLeft, keyY);
        svg += text(kLeft + 20, keyY + 4, "start",
                    curves[line].noisy ? fill(Tr::tr("%1, smoothed"), curves[line].name) : curves[line].name);
        svg += QString::asprintf(R"(<path fill="none" stroke="#%06x" stroke-width="2" stroke-linecap="round" d=")",
                                 curves[line].colour) +
               path + "\"/>";
    }
    return svg + "</svg>\n";
}

} // namespace rl
