#pragma once

#include "ui/shell/workspace.h"
#include "ui/widgets/controls.h"

#include <QMainWindow>
#include <QStackedWidget>

class QShortcut;

namespace rl::ui {

class LessonPanel;

class MainWindow : public QMainWindow {
public:
    /// `trainer` is the path of reviewlens-cli.
    explicit MainWindow(const QString& trainer);
    ~MainWindow() override;

    /// Opens the project used last or, on the first start, the sample.
    void openUsual();
    /// Opens a project, or offers to import any other file.
    void openFile(const QString& path);
    void showPage(Page page);
    /// Full screen, large type, and only what an audience needs.
    void present(bool on);
    Workspace& workspace() { return m_workspace; }

protected:
    void closeEvent(QCloseEvent* event) override;
    void dragEnterEvent(QDragEnterEvent* event) override;
    void dropEvent(QDropEvent* event) override;

private:
    QWidget* makeSidebar();
    QWidget* makeTopBar();
    QWidget* makeNotice();
    void addFileMenu();
    void addViewMenu();
    void addLanguageMenu(QMenu* view);
    void addHelpMenu();
    void restoreLayout();
    void saveLayout() const;
    void showDatasets();
    void showProblem(const QString& message);
    /// Calls `prepare`, then opens `path`. A failure of either is shown, and returns false.
    bool openProject(const QString& path, const Action& prepare = {});
    void openSample();
    void askToImport();

    Workspace m_workspace;
    QStackedWidget* m_pages = new QStackedWidget;
    QList<QAction*> m_pageActions;
    LessonPanel* m_lessons = nullptr;
    QList<QShortcut*> m_presenterKeys;
    QAction* m_showLessons = nullptr;
    QMenu* m_projectMenu;
    QPushButton* m_projectButton = button({}, {}, "quiet");
    QComboBox* m_datasets = comboBox(Tr::tr("Dataset"), 22);
    QLabel* m_synthetic = label(Tr::tr("Synthetic data"), "badge");
    QLabel* m_size = label({}, "muted");
    QLabel* m_problem = paragraph();
    QWidget* m_notice = nullptr;
    bool m_mayClose = false;
};

} // namespace rl::ui
