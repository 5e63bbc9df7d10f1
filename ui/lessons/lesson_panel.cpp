#include "ui/lessons/lesson_panel.h"

#include "core/files.h"
#include "ui/widgets/prompts.h"

#include <QListWidget>
#include <QMenu>

namespace rl::ui {

LessonPanel::LessonPanel(Workspace& workspace, Stage stage)
    : m_workspace(workspace), m_player(new LessonPlayer(workspace, std::move(stage), this)) {
    setObjectName("lessons");
    addWidget(makeContents());
    addWidget(makeReader());
    connect(m_player, &LessonPlayer::waitingChanged, this, &LessonPanel::showProgress);
}

QWidget* LessonPanel::makeContents() {
    auto* list = new QListWidget;
    list->setAccessibleName(Tr::tr("Lessons"));
    list->setWordWrap(true);
    list->setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    list->setCursor(Qt::PointingHandCursor);
    const QStringList paths = Lesson::builtIn();
    for (const QString& path : paths)
        list->addItem(toQt(list->count() + 1) + ". " + Lesson::read(path).title);
    const auto start = [=, this](const QListWidgetItem* item) { open(paths[list->row(item)]); };
    connect(list, &QListWidget::itemClicked, this, start);
    connect(list, &QListWidget::itemActivated, this, start);
    QPushButton* own = button(Tr::tr("Open your own…"), [this] {
        askOpenPath(this, Tr::tr("Open a lesson"), Tr::tr("Markdown (*.md)"),
                    [this](const QString& path) { open(path); });
    });
    return holder(
        column({label(Tr::tr("Lessons"), "title"),
                paragraph(Tr::tr("Each trains real models on the sample, and works the pages for you."), "muted"),
                {list, 1},
                own}),
        16);
}

QWidget* LessonPanel::makeReader() {
    for (QLabel* text : {m_text, m_answer})
        text->setTextFormat(Qt::RichText);
    m_answer->setObjectName("answer");
    m_answerCard = card(column({m_answer}), 12, "inset");
    m_back = button(Tr::tr("Back"), [this] { goBack(); });
    m_next = button({}, [this] { advance(); }, "primary");
    m_back->setObjectName("lessonBack");
    m_next->setObjectName("lessonNext");
    QToolButton* more = iconButton("three-dots", Tr::tr("More for this lesson"), {});
    more->setMenu(makeMenu());
    return holder(column({row({iconButton("list-ul", Tr::tr("All lessons"), [this] { setCurrentIndex(0); }),
                               {m_place, 1},
                               iconButton("arrow-counterclockwise", Tr::tr("Reset the lesson"), [this] { goTo(0); }),
                               more},
                              2),
                          {scrolling(column({m_title, m_text, m_answerCard, Stretch()}, 10)), 1},
                          m_waiting,
                          row({m_back, {m_next, 1}})}),
                  14);
}

QMenu* LessonPanel::makeMenu() {
    auto* menu = new QMenu(this);
    menu->addAction(Tr::tr("Prepare its runs now"), this, [this] { m_player->prepare(); });
    menu->addAction(Tr::tr("Forget its runs…"), this, [this] {
        confirm(this, Tr::tr("Delete this lesson's runs?"), Tr::tr("They will train live again the next time."),
                Tr::tr("Delete"), [this] {
                    m_player->forgetRuns();
                    goTo(0);
                });
    });
    menu->addAction(Tr::tr("Export as a web page…"), this, [this] {
        askSavePath(this, Tr::tr("Export"), m_lesson.title, {Tr::tr("Web page (*.html)")},
                    [this](const QString& path) { exportTo(path); });
    });
    return menu;
}

void LessonPanel::open(const QString& path) {
    try {
        m_lesson = Lesson::read(path);
    } catch (const Error& error) {
        Q_EMIT m_workspace.failed(messageOf(error));
        return;
    }
    m_player->start(m_lesson);
    setCurrentIndex(1);
    goTo(0);
}

bool LessonPanel::isAtEnd() const {
    return m_step + 1 == m_lesson.steps.size() && (m_revealed || !m_lesson.steps.back().answer);
}

void LessonPanel::advance() {
    if (currentIndex() == 0)
        return;
    if (isAtEnd())
        setCurrentIndex(0);
    else if (m_lesson.steps[m_step].answer && !m_revealed)
        goTo(m_step, true);
    else
        goTo(m_step + 1);
}

void LessonPanel::goBack() {
    if (currentIndex() > 0 && (m_revealed || m_step > 0))
        goTo(m_revealed ? m_step : m_step - 1);
}

void LessonPanel::goTo(std::size_t step, bool revealed) {
    m_step = step;
    m_revealed = revealed;
    const auto& [title, passage, answer] = m_lesson.steps[step];
    m_place->setText(fill(Tr::tr("Step %1 of %2"), step + 1, m_lesson.steps.size()));
    m_title->setText(title);
    m_text->setText(markdownAsHtml(passage.text));
    m_answer->setText(revealed && answer ? markdownAsHtml(answer->text) : QString());
    m_answerCard->setVisible(revealed);
    m_back->setEnabled(step > 0 || revealed);
    m_next->setText(answer && !revealed ? Tr::tr("Show the answer") : isAtEnd() ? Tr::tr("Finish") : Tr::tr("Next"));
    m_player->perform(revealed && answer ? answer->cue : passage.cue);
}

void LessonPanel::showProgress() {
    m_waiting->setText(isWaiting() && m_workspace.isTraining() ? Tr::tr("Waiting for training to finish…") : QString());
}

void LessonPanel::exportTo(const QString& path) {
    m_player->prepare([this, path](const LessonRuns& runs) {
        m_workspace.save(path, [=, lesson = m_lesson](const Project& project, const Progress& progress) {
            writeFile(path, lessonAsHtml(project, lesson, runs, progress).toUtf8());
        });
    });
}

} // namespace rl::ui
