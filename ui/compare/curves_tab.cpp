#include "ui/compare/compare_tab.h"
#include "ui/widgets/chart.h"

namespace rl::ui {

namespace {

/// Overlaid validation curves, beside the final score against training time or depth.
class CurvesTab : public CompareTab {
public:
    explicit CurvesTab(Workspace& workspace) : CompareTab(workspace) {
        m_axis->addItems({Tr::tr("by epoch"), Tr::tr("by step"), Tr::tr("by time")});
        m_against->addItems({Tr::tr("against training time"), Tr::tr("against depth")});
        for (QComboBox* box : {m_what, m_axis, m_against}) {
            box->setProperty("kind", "quiet");
            connect(box, &QComboBox::activated, this, &CurvesTab::refresh);
        }
        m_curves->setKeyShown(false);
        setLayout(row({{column({{m_curves, 1}, row({m_what, m_axis, Stretch()})}, 0), 3},
                       {column({{m_summary, 1}, row({m_against, Stretch()})}, 0), 2}},
                      20));
    }

private:
    void refresh() override {
        const auto axis = static_cast<Axis>(m_axis->currentIndex());
        m_worker->run(
            m_workspace.withProject([comparison = m_comparison, axis](const Project& project, const Progress&) {
                return plotsOf(project, *comparison, axis);
            }),
            [this](std::vector<Plot> plots) {
                const QString wanted = m_what->currentData().toString();
                m_what->clear();
                for (const Plot& plot : plots)
                    m_what->addItem(plot.title, plot.key);
                selectData(m_what, m_what->findData(wanted) >= 0 ? wanted : m_comparison->metric.key);
                Plot& shown = plots.at(m_what->currentIndex());
                if (m_comparison->entries.size() > 1)
                    shown.title = fill(Tr::tr("%1, on validation"), shown.title);
                m_curves->setPlot(std::move(shown));
            });
        // A comparison of depths, such as the ten architectures, opens on that view.
        const bool depths = m_comparison->differingSettings.contains("layers");
        if (std::exchange(m_hadDepths, depths) != depths)
            m_against->setCurrentIndex(depths);
        const bool againstDepth = depths && m_against->currentIndex() == 1;
        const Metric& metric = m_comparison->metric;
        m_against->setVisible(depths);
        m_summary->setKeyShown(againstDepth);
        m_summary->setWholeTicks(againstDepth);
        m_summary->setPlot({metric.key, metric.label, metric.isShare, false, againstDepth ? byDepth() : byTime(),
                            againstDepth ? Tr::tr("Layers") : Tr::tr("Seconds of training")});
    }

    std::vector<Curve> byTime() const {
        std::vector<Curve> dots;
        for (const Entry& entry : m_comparison->entries)
            if (entry.first().progress.step > 0)
                dots.push_back({.name = entry.first().name,
                                .colour = colourOf(entry),
                                .x = {entry.seconds},
                                .y = {entry.scores.at(m_comparison->metric.key).mean},
                                .scatter = true});
        return dots;
    }

    /// A line per model, through its best entry at each depth.
    std::vector<Curve> byDepth() const {
        std::map<QString, std::map<int, const Entry*>> best;
        for (const Entry& entry : m_comparison->entries)
            if (entry.first().settings.has("layers"))
                best[entry.first().model].try_emplace(entry.first().settings.integer("layers"), &entry);
        std::vector<Curve> lines;
        for (const auto& [model, depths] : best) {
            Curve& line = lines.emplace_back(
                Curve{.name = model, .colour = colourOf(*depths.begin()->second), .scatter = depths.size() == 1});
            for (const auto& [layers, entry] : depths) {
                line.x.push_back(layers);
                const auto [mean, deviation] = entry->scores.at(m_comparison->metric.key);
                line.y.push_back(mean);
                line.low.push_back(mean - deviation);
                line.high.push_back(mean + deviation);
            }
        }
        return lines;
    }

    Chart* m_curves = new Chart({});
    Chart* m_summary = new Chart({});
    QComboBox* m_what = comboBox(Tr::tr("Curve"), 12);
    QComboBox* m_axis = comboBox(Tr::tr("Horizontal axis"), 7);
    QComboBox* m_against = comboBox(Tr::tr("Score against"), 15);
    bool m_hadDepths = false;
};

} // namespace

CompareTab* makeCurvesTab(Workspace& workspace) {
    return new CurvesTab(workspace);
}

} // namespace rl::ui
