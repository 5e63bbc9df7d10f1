#pragma once

#include "reports/curves.h"

#include <QWidget>

class QCPGraph;
class QCPItemStraightLine;
class QCustomPlot;
class QLabel;

namespace rl::ui {

/// Curves with a read-out on hover. The wheel zooms, a drag pans, and a double click shows everything again.
class Chart : public QWidget {
    Q_OBJECT

public:
    explicit Chart(const QString& title, bool percentages = false);

    /// Takes its title and scale as well as its curves.
    void setPlot(Plot plot);
    void setCurves(std::vector<Curve> curves, const QString& xLabel);
    const std::vector<Curve>& curves() const { return m_curves; }
    /// From 0 to just under 1. It applies to noisy curves, whose raw values stay faintly behind.
    void setSmoothing(double strength);
    /// Ticks only at whole numbers along the bottom.
    void setWholeTicks(bool whole);
    /// Whether names stand above the plot; off where a table beside it is the key.
    void setKeyShown(bool shown);
    /// From now on a drag moves a marker and reports it, and Shift-drag pans.
    void enableScrubbing() { m_scrubs = true; }
    void setMarker(std::optional<double> x);
    void zoomTo(double from, double to);
    void resetZoom();

    /// The curves' values nearest to a place in the plot, as the hover shows them.
    QString readOut(double x, double y) const;
    /// PNG, SVG, PDF or, for all the data, CSV, by the ending of `path`. Throws Error.
    void save(const QString& path);
    QCustomPlot* plot() const { return m_plot; }

Q_SIGNALS:
    void scrubbed(double x);

protected:
    void changeEvent(QEvent* event) override;

private:
    /// A graph, and all the points of which it holds those in view.
    struct Line {
        QCPGraph* graph;
        std::span<const double> x, y;
        bool setsScale;
    };

    void setScale(bool percentages, bool logarithmic);
    void restyle();
    void redraw();
    void addCurve(const Curve& curve, const std::vector<double>& shown);
    void fitAxes();
    void onMouse(QMouseEvent* event);
    void askToSave();
    QString valueText(double y) const;

    QString m_title;
    bool m_percentages;
    QCustomPlot* m_plot;
    QLabel* m_heading;
    QLabel* m_key;
    QCPItemStraightLine* m_marker;
    std::vector<Curve> m_curves;
    /// By curve: its values after smoothing.
    std::vector<std::vector<double>> m_shown;
    std::vector<Line> m_lines;
    double m_smoothing = 0.95;
    bool m_zoomed = false;
    bool m_fitting = false;
    bool m_scrubs = false;
};

} // namespace rl::ui
