#include "ui/widgets/chart.h"

#include "core/files.h"
#include "core/format.h"
#include "ui/widgets/presentation.h"
#include "ui/widgets/prompts.h"
#include "ui/widgets/qcustomplot_include.h"
#include "ui/widgets/thinning.h"

#include <QPdfWriter>
#include <QSvgGenerator>

namespace rl::ui {

namespace {

class PercentTicker : public QCPAxisTicker {
protected:
    QString getTickLabel(double tick, const QLocale& /*locale*/, QChar /*format*/, int /*precision*/) override {
        return fill(Tr::tr("%1%"), QLocale().toString(std::round(1e5 * tick) / 1e3));
    }
};

QColor faded(unsigned colour, int alpha) {
    QColor result(colour);
    result.setAlpha(alpha);
    return result;
}

void setPoints(QCPGraph* graph, std::span<const double> x, std::span<const double> y, const QCPRange& window) {
    QVector<QCPGraphData> points;
    for (const std::size_t index : pointsWorthDrawing(x, y, window.lower, window.upper))
        points.emplace_back(x[index], std::isfinite(y[index]) ? y[index] : NAN);
    graph->data()->set(points, std::ranges::is_sorted(points, {}, &QCPGraphData::key));
}

std::size_t nearestIndex(const std::vector<double>& xs, double x) {
    const auto after = std::min<std::size_t>(std::ranges::lower_bound(xs, x) - xs.begin(), xs.size() - 1);
    return after > 0 && x - xs[after - 1] < xs[after] - x ? after - 1 : after;
}

QString dot(unsigned colour) {
    return QString::asprintf(R"(<span style="color:#%06x">●</span>&nbsp;)", colour);
}

} // namespace

Chart::Chart(const QString& title, bool percentages)
    : m_title(title), m_percentages(percentages), m_plot(new QCustomPlot), m_heading(label(title, "heading")),
      m_key(label({}, "small")), m_marker(new QCPItemStraightLine(m_plot)) {
    setAccessibleName(title);
    m_key->setTextFormat(Qt::RichText);
    m_key->setMinimumWidth(1);
    m_key->setWordWrap(true);
    m_key->setAlignment(Qt::AlignRight | Qt::AlignVCenter);
    QToolButton* save = iconButton("download", Tr::tr("Save this chart or its data"), [this] { askToSave(); });
    setLayout(column({row({m_heading, {m_key, 1}, save}), {m_plot, 1}}, 0));
    hideWhilePresenting({save});
    m_plot->setMinimumSize(160, 90);
    m_plot->setPlottingHint(QCP::phFastPolylines); // with square caps, it spares Qt outlining each wide line
    m_plot->setAutoAddPlottableToLegend(false);
    m_plot->setInteractions(QCP::iRangeZoom | QCP::iRangeDrag);
    m_plot->axisRect()->setRangeZoom(Qt::Horizontal);
    m_plot->axisRect()->setRangeDrag(Qt::Horizontal);
    m_plot->axisRect()->setMinimumMargins({4, 8, 10, 2});
    setScale(percentages, false);
    setWholeTicks(false);
    m_marker->setVisible(false);
    connect(m_plot->xAxis, qOverload<const QCPRange&>(&QCPAxis::rangeChanged), this, [this] {
        if (!m_fitting) {
            m_zoomed = true;
            fitAxes();
        }
    });
    connect(m_plot, &QCustomPlot::mouseDoubleClick, this, &Chart::resetZoom);
    connect(m_plot, &QCustomPlot::mouseMove, this, &Chart::onMouse);
    connect(m_plot, &QCustomPlot::mousePress, this, [this](QMouseEvent* event) {
        m_plot->setInteraction(QCP::iRangeDrag, !m_scrubs || event->modifiers().testFlag(Qt::ShiftModifier));
        onMouse(event);
    });
    restyle();
}

void Chart::setScale(bool percentages, bool logarithmic) {
    m_percentages = percentages;
    m_plot->yAxis->setScaleType(logarithmic ? QCPAxis::stLogarithmic : QCPAxis::stLinear);
    QSharedPointer<QCPAxisTicker> ticker =
        percentages ? QSharedPointer<PercentTicker>::create() : QSharedPointer<QCPAxisTicker>::create();
    if (logarithmic) {
        const auto powers = QSharedPointer<QCPAxisTickerLog>::create();
        powers->setLogBase(2);
        ticker = powers;
    }
    ticker->setTickCount(4);
    m_plot->yAxis->setTicker(ticker);
}

void Chart::setWholeTicks(bool whole) {
    const auto multiples = QSharedPointer<QCPAxisTickerFixed>::create();
    multiples->setScaleStrategy(QCPAxisTickerFixed::ssMultiples);
    m_plot->xAxis->setTicker(whole ? multiples : QSharedPointer<QCPAxisTicker>::create());
}

void Chart::setPlot(Plot plot) {
    if (std::exchange(m_title, plot.title) != plot.title) {
        setAccessibleName(m_title);
        m_heading->setText(m_title);
        setScale(plot.isShare, plot.isLogarithmic);
    }
    setCurves(std::move(plot.curves), plot.xLabel);
}

void Chart::setCurves(std::vector<Curve> curves, const QString& xLabel) {
    m_curves = std::move(curves);
    m_zoomed &= m_plot->xAxis->label() == xLabel;
    m_plot->xAxis->setLabel(xLabel);
    QString key;
    for (const Curve& curve : m_curves)
        key += " &nbsp;" + dot(curve.colour) + excerpt(curve.name, 24).toHtmlEscaped().replace(' ', "&nbsp;");
    if (std::ranges::any_of(m_curves, [](const Curve& curve) { return curve.best.has_value(); }))
        key += " &nbsp;○&nbsp;" + Tr::tr("Kept").toHtmlEscaped();
    m_key->setText(key);
    redraw();
}

void Chart::setSmoothing(double strength) {
    m_smoothing = strength;
    redraw();
}

void Chart::setKeyShown(bool shown) {
    m_key->setHidden(!shown);
}

void Chart::setMarker(std::optional<double> x) {
    m_marker->setVisible(x.has_value());
    m_marker->point1->setCoords(x.value_or(0), 0);
    m_marker->point2->setCoords(x.value_or(0), 1);
    m_plot->replot(QCustomPlot::rpQueuedReplot);
}

void Chart::zoomTo(double from, double to) {
    m_plot->xAxis->setRange(from, to);
    m_plot->replot(QCustomPlot::rpQueuedReplot);
}

void Chart::resetZoom() {
    m_zoomed = false;
    fitAxes();
    m_plot->replot(QCustomPlot::rpQueuedReplot);
}

void Chart::changeEvent(QEvent* event) {
    if (event->type() == QEvent::StyleChange && layout())
        restyle();
    QWidget::changeEvent(event);
}

void Chart::restyle() {
    const QFont small = smallFont();
    m_plot->setBackground(theme().surface);
    for (QCPAxis* axis : {m_plot->xAxis, m_plot->yAxis}) {
        const bool vertical = axis == m_plot->yAxis;
        axis->setBasePen(vertical ? QPen(Qt::NoPen) : QPen(theme().outline));
        axis->setTickPen(Qt::NoPen);
        axis->setSubTicks(false);
        axis->setTickLabelFont(small);
        axis->setTickLabelColor(theme().muted);
        axis->setLabelFont(small);
        axis->setLabelColor(theme().muted);
        axis->setLabelPadding(1);
        axis->setPadding(0);
        axis->grid()->setVisible(vertical);
        axis->grid()->setPen(theme().border);
        axis->grid()->setZeroLinePen(Qt::NoPen);
    }
    m_plot->legend->setFont(small);
    m_plot->legend->setTextColor(theme().text);
    m_plot->legend->setBrush(faded(theme().surface.rgb(), 210));
    m_plot->legend->setBorderPen(Qt::NoPen);
    m_marker->setPen(QPen(theme().muted, 1, Qt::DashLine));
    redraw();
}

void Chart::redraw() {
    m_plot->clearGraphs();
    m_lines.clear();
    m_shown.clear();
    for (const Curve& curve : m_curves)
        addCurve(curve, m_shown.emplace_back(smoothed(curve.y, curve.noisy ? m_smoothing : 0)));
    fitAxes();
    m_plot->replot(QCustomPlot::rpQueuedReplot);
}

void Chart::addCurve(const Curve& curve, const std::vector<double>& shown) {
    constexpr std::size_t kMostDots = 40, kMostWidePoints = 4000;
    const QColor colour(curve.colour);
    const auto addLine = [&](std::span<const double> y, const QPen& pen, bool setsScale = true) {
        QCPGraph* graph = m_lines.emplace_back(Line{m_plot->addGraph(), curve.x, y, setsScale}).graph;
        graph->setPen(pen);
        return graph;
    };
    if (!curve.low.empty()) {
        QCPGraph *low = addLine(curve.low, Qt::NoPen), *high = addLine(curve.high, Qt::NoPen);
        high->setBrush(faded(curve.colour, 40));
        high->setChannelFillGraph(low);
    }
    if (curve.noisy && m_smoothing > 0)
        addLine(curve.y, QPen(faded(curve.colour, 45), 0), false)->setAntialiased(false);
    // Wide pens are slow on dense lines, and a hairline shows their spikes better.
    const bool dense = curve.x.size() > kMostWidePoints || (curve.noisy && m_smoothing < 0.5);
    const double width = (curve.noisy ? 1.5 : 2) * (isPresenting() ? 2 : 1);
    QCPGraph* line = addLine(shown, QPen(colour, dense ? 0 : width, Qt::SolidLine, Qt::SquareCap, Qt::RoundJoin));
    line->setName(curve.name);
    line->addToLegend();
    if (curve.scatter)
        line->setLineStyle(QCPGraph::lsNone);
    if (curve.scatter || (!curve.noisy && curve.x.size() <= kMostDots))
        line->setScatterStyle(QCPScatterStyle(QCPScatterStyle::ssCircle, colour, colour, curve.scatter ? 9 : 3));

    const auto mark = [&](std::span<const double> x, std::span<const double> y, const QCPScatterStyle& style) {
        QCPGraph* graph = m_plot->addGraph();
        setPoints(graph, x, y, {-INFINITY, INFINITY});
        graph->setLineStyle(QCPGraph::lsNone);
        graph->setScatterStyle(style);
    };
    std::vector<double> gapX, gapY;
    for (std::size_t index = 1; index < shown.size(); ++index)
        if (std::isnan(shown[index]) != std::isnan(shown[index - 1])) {
            const std::size_t edge = std::isnan(shown[index]) ? index - 1 : index;
            gapX.push_back(curve.x[edge]);
            gapY.push_back(shown[edge]);
        }
    if (!gapX.empty() && !curve.pauses)
        mark(gapX, gapY, QCPScatterStyle(QCPScatterStyle::ssCross, QPen(theme().bad, 2), Qt::NoBrush, 8));
    if (curve.best)
        mark({&*curve.best, 1}, {&shown[nearestIndex(curve.x, *curve.best)], 1},
             QCPScatterStyle(QCPScatterStyle::ssCircle, QPen(colour, 2), theme().surface, 10));
}

void Chart::fitAxes() {
    const QScopedValueRollback fitting(m_fitting, true);
    const QCPRange window = m_zoomed ? m_plot->xAxis->range() : QCPRange(-INFINITY, INFINITY);
    double left = INFINITY, right = -INFINITY, low = INFINITY, high = -INFINITY;
    for (const Line& line : m_lines) {
        setPoints(line.graph, line.x, line.y, window);
        for (const QCPGraphData& point : *line.graph->data()) {
            left = std::min(left, point.key);
            right = std::max(right, point.key);
            if (line.setsScale && std::isfinite(point.value) && window.contains(point.key)) {
                low = std::min(low, point.value);
                high = std::max(high, point.value);
            }
        }
    }
    const auto padded = [](double from, double to, double share) {
        const double margin = to > from ? share * (to - from) : std::max(0.01, 0.05 * std::abs(to));
        return from <= to ? QCPRange(from - margin, to + margin) : QCPRange(0, 1);
    };
    if (!m_zoomed)
        m_plot->xAxis->setRange(padded(left, right, 0.03));
    if (m_plot->yAxis->scaleType() == QCPAxis::stLogarithmic && low > 0 && low <= high)
        m_plot->yAxis->setRange(low / 1.15, high * 1.15);
    else if (!m_zoomed || low <= high)
        m_plot->yAxis->setRange(padded(low, high, 0.08));
}

QString Chart::valueText(double y) const {
    return m_percentages ? percent(y) : decimal(y, 4);
}

QString Chart::readOut(double x, double y) const {
    const auto distance = [&](const Curve& curve) {
        return !curve.scatter || curve.x.empty()
                   ? INFINITY
                   : std::hypot(m_plot->xAxis->coordToPixel(curve.x[0]) - m_plot->xAxis->coordToPixel(x),
                                m_plot->yAxis->coordToPixel(curve.y[0]) - m_plot->yAxis->coordToPixel(y));
    };
    const auto nearestDot = std::ranges::min_element(m_curves, {}, distance);
    QString rows;
    for (std::size_t line = 0; line < m_curves.size(); ++line) {
        const Curve& curve = m_curves[line];
        if (curve.x.empty() || (curve.scatter && &curve != &*nearestDot))
            continue;
        const std::size_t index = nearestIndex(curve.x, x);
        rows += "<tr><td>" + dot(curve.colour) + excerpt(curve.name, 48).toHtmlEscaped() + "&ensp;</td><td><b>" +
                valueText(m_shown[line][index]) + "</b>&ensp;</td><td>" + m_plot->xAxis->label().toHtmlEscaped() + ' ' +
                QLocale().toString(curve.x[index], 'g', curve.x[index] < 1000 ? 3 : 9) + "</td></tr>";
    }
    return rows.isEmpty() ? rows : "<table style='white-space:pre'>" + rows + "</table>";
}

void Chart::onMouse(QMouseEvent* event) {
    const double x = m_plot->xAxis->pixelToCoord(event->position().x()),
                 y = m_plot->yAxis->pixelToCoord(event->position().y());
    if (event->buttons() == Qt::NoButton)
        QToolTip::showText(event->globalPosition().toPoint(),
                           m_plot->axisRect()->rect().contains(event->pos()) ? readOut(x, y) : QString(), m_plot);
    else if (!m_plot->interactions().testFlag(QCP::iRangeDrag))
        Q_EMIT scrubbed(x);
}

void Chart::save(const QString& path) {
    const QString suffix = QFileInfo(path).suffix().toLower();
    if (suffix == "csv")
        return saveTable(curveTable(m_curves, m_plot->xAxis->label(), m_title), path);
    // A picture stands alone, so it needs the title and key that are otherwise beside the plot.
    m_plot->legend->setVisible(true);
    m_plot->yAxis->setLabel(m_title);
    m_plot->axisRect()->insetLayout()->setInsetAlignment(0, Qt::AlignRight |
                                                                (m_percentages ? Qt::AlignBottom : Qt::AlignTop));
    const QScopeGuard restore([this] {
        m_plot->legend->setVisible(false);
        m_plot->yAxis->setLabel({});
        m_plot->replot();
    });
    const QSize size(720, 420);
    const auto draw = [&](QPaintDevice* device) {
        QCPPainter painter(device);
        painter.setMode(QCPPainter::pmVectorized);
        m_plot->toPainter(&painter, size.width(), size.height());
    };
    QBuffer bytes;
    bytes.open(QIODevice::WriteOnly);
    if (suffix == "svg") {
        QSvgGenerator svg;
        svg.setOutputDevice(&bytes);
        svg.setViewBox(QRect({}, size));
        draw(&svg);
    } else if (suffix == "pdf") {
        QPdfWriter pdf(&bytes);
        pdf.setResolution(72);
        pdf.setPageSize(QPageSize(size, {}, QPageSize::ExactMatch));
        pdf.setPageMargins({});
        draw(&pdf);
    } else {
        m_plot->toPixmap(size.width(), size.height(), 2).save(&bytes, "PNG");
    }
    writeFile(path, bytes.data());
}

void Chart::askToSave() {
    askSavePath(this, Tr::tr("Save chart"), m_title,
                {Tr::tr("PNG picture (*.png)"), Tr::tr("SVG drawing (*.svg)"), Tr::tr("PDF (*.pdf)"),
                 Tr::tr("All data as CSV (*.csv)")},
                [this](const QString& path) {
                    try {
                        save(path);
                    } catch (const Error& error) {
                        openDialog(this, Tr::tr("The chart was not saved"), column({paragraph(messageOf(error))}));
                    }
                });
}

} // namespace rl::ui
