#pragma once

#include "ui/inspect/review_list.h"
#include "ui/inspect/review_view.h"
#include "ui/shell/run_picker.h"

#include <QSlider>
#include <QStackedWidget>

namespace rl::ui {

class InspectPage : public QStackedWidget {
    Q_OBJECT

public:
    struct Demonstration {
        Review review;
        QString method; ///< the model's default if empty
        bool wordByWord = false;
    };

    explicit InspectPage(Workspace& workspace);

    void demonstrate(RunId run, const Demonstration& demonstration);

protected:
    void showEvent(QShowEvent* event) override;

private:
    QLayout* makeToolbar();
    void choose(RunId id);
    /// Loads the chosen run's model, unless it is loaded or the page is hidden.
    void load();
    void take(const Inspected& inspected);
    void showDemonstration();
    Lens lens() const;

    Workspace& m_workspace;
    ReviewList* m_list;
    ReviewView* m_view;
    RunPicker* m_run;
    QComboBox* m_method = comboBox(Tr::tr("Method"), 13);
    QComboBox* m_second = comboBox(Tr::tr("Second method"), 13);
    QSlider* m_top = new QSlider(Qt::Horizontal);
    QLabel* m_topLabel = label({}, "small");
    Worker* m_loader;
    Inspected m_inspected;
    /// It stays in view until the user picks a review.
    std::optional<Demonstration> m_demonstration;
    /// The run and its status that the loaded, or loading, model belongs to.
    std::pair<RunId, RunStatus> m_loaded{};
};

} // namespace rl::ui
