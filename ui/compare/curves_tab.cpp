#include "ui/compare/compare_tab.h"
#include "ui/widgets/chart.h"

namespace rl::ui {

namespace {

/// Overlaid validation curves, beside the final score against training time or depth.
class CurvesTab : public CompareTab {
public:
    explicit CurvesTab(Workspace& workspace) : CompareTab(workspace) {
        m_what->addItems({Tr::tr("Accuracy"), Tr::tr("Loss")});
        m_axis->addItems({Tr::tr("by epoch"), Tr::tr("by step"), Tr::tr("by time")});
        m_against->addItems({Tr::tr("against training time"), Tr::tr("against depth")});
        for (QComboBox* box : {m_what, m_axis, m_against}) {
            box->setProperty("kind", "quiet");
            connect(box, &QComboBox::activated, this, &CurvesTab::refresh);
        }
        m_accuracy->setKeyShown(false);
        m_loss->setKeyShown(false);
        m_loss->hide();
        setLayout(row({{column({{m_accuracy, 1}, {m_loss, 1}, row({m_what, m_axis, Stretch()})}, 0), 3},
                       {column({{m_summary, 1}, row({m_against, Stretch()})}, 0), 2}},
                      20));
    }

private:
    void refresh() override {
        const auto axis = static_cast<Axis>(m_axis->currentIndex());
        m_accuracy->setVisible(m_what->currentIndex() == 0);
        m_loss->setVisible(m_what->currentIndex() == 1);
        m_worker->run(
            m_workspace.withProject([comparison = m_comparison, axis](const Project& project, const Progress&) {
                return curvesOf(project, *comparison, axis);
            }),
            [this, axis](RunCurves curves) {
                m_loss->setCurves(std::move(curves.loss), labelOf(axis));
                m_accuracy->setCurves(std::move(curves.accuracy), labelOf(axis));
            });
        // A comparison of depths, such as the ten architectures, opens on that view.
        const bool depths = m_comparison->differingSettings.contains("layers");
        if (std::exchange(m_hadDepths, depths) != depths)
            m_against->setCurrentIndex(depths);
        m_summary->setKeyShown(m_against->currentIndex() == 1);
        if (m_against->currentIndex() == 1)
            m_summary->setCurves(byDepth(), Tr::tr("Layers"));
        else
            m_summary->setCurves(byTime(), Tr::tr("Seconds of training"));
    }

    std::vector<Curve> byTime() const {
        std::vector<Curve> dots;
        for (const Entry& entry : m_comparison->entries)
            if (entry.first().progress.step > 0)
                dots.push_back({.name = entry.first().name,
                                .colour = colourOf(entry),
                                .x = {entry.seconds},
                                .y = {entry.accuracy.mean},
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
                line.y.push_back(entry->accuracy.mean);
                line.low.push_back(entry->accuracy.mean - entry->accuracy.deviation);
                line.high.push_back(entry->accuracy.mean + entry->accuracy.deviation);
            }
        }
        return lines;
    }

    Chart* m_accuracy = new Chart(Tr::tr("Validation accuracy"), true);
    Chart* m_loss = new Chart(Tr::tr("Validation loss"));
    Chart* m_summary = new Chart(Tr::tr("Accuracy"), true);
    QComboBox* m_what = comboBox(Tr::tr("Curve"), 7);
    QComboBox* m_axis = comboBox(Tr::tr("Horizontal axis"), 7);
    QComboBox* m_against = comboBox(Tr::tr("Accuracy against"), 15);
    bool m_hadDepths = false;
};

} // namespace

CompareTab* makeCurvesTab(Workspace& workspace) {
    return new CurvesTab(workspace);
}

} // namespace rl::ui
