#pragma once

#include "ui/train/replay_panel.h"
#include "ui/train/run_form.h"
#include "ui/train/run_header.h"
#include "ui/train/run_list.h"
#include "ui/widgets/chart.h"
#include "ui/widgets/prompts.h"

#include <QStackedWidget>

namespace rl::ui {

class TrainPage : public QStackedWidget {
    Q_OBJECT

public:
    explicit TrainPage(Workspace& workspace);

    /// Comes to the front, on this run.
    void watch(RunId run);

protected:
    void showEvent(QShowEvent* event) override;

private:
    QWidget* makeRunView();
    void showRun();
    void drawCurves();
    /// How many steps make one unit of the charts' axis.
    double stepsPerUnit() const;

    Workspace& m_workspace;
    RunForm* m_form;
    RunList* m_list;
    RunHeader* m_header;
    ReplayPanel* m_replay;
    /// As many are shown as the run has plots.
    std::array<Chart*, 4> m_charts{new Chart({}), new Chart({}), new Chart({}), new Chart({})};
    QComboBox* m_axis = comboBox(Tr::tr("Horizontal axis"), 6);
    QStackedWidget* m_right = new QStackedWidget;
    Worker* m_loader;
    /// The run whose points are held, as it was when they were read.
    Run m_run;
    std::vector<Point> m_points;
    bool m_changedWhileLoading = false;
};

} // namespace rl::ui
