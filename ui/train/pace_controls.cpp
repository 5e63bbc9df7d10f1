#include "ui/train/pace_controls.h"

namespace rl::ui {

namespace {
constexpr double kSlowStepSeconds = 0.3;
} // namespace

PaceControls::PaceControls(Workspace& workspace)
    : m_workspace(workspace),
      m_pause(iconButton(
          "pause-fill", Tr::tr("Pause"),
          [this] { apply({m_pace.stepSeconds, m_pace.pauseAt ? std::nullopt : std::optional<qint64>(0)}); })),
      m_slow(iconButton("hourglass-split", Tr::tr("Slow motion"),
                        [this] { apply({m_pace.stepSeconds > 0 ? 0 : kSlowStepSeconds, m_pace.pauseAt}); })),
      m_next(iconButton("skip-end-fill", Tr::tr("One step"),
                        [this] { apply({m_pace.stepSeconds, std::max(m_step, m_pace.pauseAt.value_or(0)) + 1}); })) {
    m_pause->setCheckable(true);
    m_slow->setCheckable(true);
    setLayout(row({m_slow, m_pause, m_next}, 2));
}

void PaceControls::follow(const Run& run) {
    const bool running = run.status == RunStatus::Running;
    m_step = run.progress.step;
    setVisible(running);
    if (std::exchange(m_run, running ? run.id : RunId{}) != run.id && running)
        m_pace = loadPace(m_workspace.project(), run.id);
    showPace();
}

void PaceControls::apply(const Pace& pace) {
    m_pace = pace;
    m_workspace.change([id = m_run, pace](const Project& project) { setPace(project, id, pace); });
    showPace();
}

void PaceControls::showPace() {
    m_pause->setChecked(m_pace.pauseAt.has_value());
    m_slow->setChecked(m_pace.stepSeconds > 0);
    m_next->setEnabled(m_pace.pauseAt.has_value());
}

} // namespace rl::ui
