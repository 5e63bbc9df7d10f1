#include "ui/shell/run_picker.h"

#include "reports/curves.h"
#include "ui/widgets/controls.h"

#include <QWheelEvent>

namespace rl::ui {

RunPicker::RunPicker(Workspace& workspace, std::function<bool(const Run&)> suits)
    : m_workspace(workspace), m_suits(std::move(suits)) {
    styleComboBox(this, Tr::tr("Run"), 20);
    connect(this, &QComboBox::activated, this, [this] { choose(RunId{currentData().toLongLong()}); });
    connect(&workspace, &Workspace::datasetChanged, this, [this] { m_chosen = {}; });
    connect(&workspace, &Workspace::runsChanged, this, &RunPicker::list);
}

const Run* RunPicker::run() const {
    return m_workspace.run(RunId{currentData().toLongLong()});
}

bool RunPicker::choose(RunId id) {
    if (const Run* wanted = m_workspace.run(id); !wanted || !m_suits(*wanted))
        return false;
    m_chosen = id;
    list();
    return true;
}

void RunPicker::keepChoice() {
    m_chosen = RunId{currentData().toLongLong()};
}

void RunPicker::wheelEvent(QWheelEvent* event) {
    event->ignore();
}

void RunPicker::list() {
    clear();
    // The shown dataset's own runs end up first.
    for (const bool own : {false, true})
        for (const Run& run : m_workspace.runs()) {
            const bool finished = run.status == RunStatus::Finished;
            if (own != (run.dataset == m_workspace.dataset().id) || run.progress.bestStep == 0 || !m_suits(run) ||
                !(finished || hasRunFile(m_workspace.project(), run.id, RunFile::Model)))
                continue;
            insertItem(0, swatch(colourOf(run, m_workspace.runs())),
                       fill(Tr::tr("Run %1: %2"), run.id, run.name) +
                           (finished ? QString() : Tr::tr(" (best so far)")) +
                           (own ? QString() : Tr::tr(" (from other data)")),
                       number(run.id));
        }
    selectData(this, number(m_chosen));
    Q_EMIT changed();
}

} // namespace rl::ui
