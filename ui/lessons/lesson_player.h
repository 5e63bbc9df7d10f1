#pragma once

#include "ui/lessons/lesson_page.h"
#include "ui/shell/workspace.h"

namespace rl::ui {

class ComparePage;
class InspectPage;
class RecommendPage;
class TrainPage;

/// What a lesson can work.
struct Stage {
    TrainPage* train;
    InspectPage* inspect;
    RecommendPage* recommend;
    ComparePage* compare;
    std::function<void()> openSample;
};

/// Carries out a lesson's actions on the real pages. It trains only the runs that the project lacks.
class LessonPlayer : public QObject {
    Q_OBJECT

public:
    LessonPlayer(Workspace& workspace, Stage stage, QObject* parent);

    /// Opens the lesson's data.
    void start(const Lesson& lesson);
    /// Shows the training of the cue's runs for as long as it has to wait for them. It replaces any waiting cue.
    void perform(const std::optional<Cue>& cue);
    /// Trains all the lesson's runs, and then calls `done`.
    void prepare(const std::function<void(const LessonRuns&)>& done = {});
    /// Deletes the lesson's runs, so that they train live again.
    void forgetRuns();
    bool isWaiting() const { return m_next != nullptr || m_pending > 0; }

Q_SIGNALS:
    void waitingChanged();

private:
    /// Queues what is missing of these runs. `next` is called once they have all finished, or with `atOnce` begun.
    void need(const QStringList& names, bool atOnce, std::function<void()> next);
    void proceed();
    void show(const Cue& cue);
    std::vector<RunId> idsOf(const QStringList& names) const;

    Workspace& m_workspace;
    Stage m_stage;
    Lesson m_lesson;
    LessonRuns m_runs;
    QStringList m_awaited;
    bool m_atOnce = false;
    std::function<void()> m_next;
    /// Only the latest request may go on.
    int m_request = 0;
    int m_pending = 0;
};

} // namespace rl::ui
