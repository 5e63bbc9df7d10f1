#pragma once

#include "ui/lessons/lesson_player.h"
#include "ui/widgets/controls.h"

#include <QStackedWidget>

namespace rl::ui {

/// The side panel that lists the lessons, and steps through one.
class LessonPanel : public QStackedWidget {
    Q_OBJECT

public:
    LessonPanel(Workspace& workspace, Stage stage);

    /// A built-in lesson or a teacher's own. What is wrong with it is shown as a problem.
    void open(const QString& path);
    /// Reveals a hidden answer, or else goes to the next step.
    void advance();
    void goBack();
    /// Trains what is missing first.
    void exportTo(const QString& path);
    bool isWaiting() const { return m_player->isWaiting(); }
    bool isAtEnd() const;

private:
    QWidget* makeContents();
    QWidget* makeReader();
    QMenu* makeMenu();
    void goTo(std::size_t step, bool revealed = false);
    void showProgress();

    Workspace& m_workspace;
    LessonPlayer* m_player;
    Lesson m_lesson;
    std::size_t m_step = 0;
    bool m_revealed = false;

    QLabel* m_place = new ElidedLabel("small");
    QLabel* m_title = paragraph({}, "title");
    QLabel* m_text = paragraph({}, "lesson");
    QLabel* m_answer = paragraph({}, "lesson");
    QWidget* m_answerCard = nullptr;
    QLabel* m_waiting = paragraph({}, "small");
    QPushButton *m_back = nullptr, *m_next = nullptr;
};

} // namespace rl::ui
