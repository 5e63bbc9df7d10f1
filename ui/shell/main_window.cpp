#include "ui/shell/main_window.h"

#include "api/importing.h"
#include "core/format.h"
#include "ui/compare/compare_page.h"
#include "ui/data/data_page.h"
#include "ui/data/download_dialog.h"
#include "ui/data/import_dialog.h"
#include "ui/inspect/inspect_page.h"
#include "ui/lessons/lesson_panel.h"
#include "ui/recommend/recommend_page.h"
#include "ui/shell/job_bar.h"
#include "ui/shell/manual.h"
#include "ui/themes/themes_page.h"
#include "ui/train/slurm_dialogs.h"
#include "ui/train/train_page.h"
#include "ui/widgets/presentation.h"
#include "ui/widgets/prompts.h"

#include <QActionGroup>
#include <QCloseEvent>
#include <QDir>
#include <QMenuBar>
#include <QMimeData>
#include <QSettings>
#include <QShortcut>
#include <QSplitter>
#include <QStandardPaths>

namespace rl::ui {

namespace {

constexpr int kRecentProjects = 8, kLessonWidth = 290;

QString projectFilter() {
    return Tr::tr("ReviewLens projects (*.rlens)");
}

QString droppedFile(const QMimeData* data) {
    return data->urls().size() == 1 ? data->urls().first().toLocalFile() : QString();
}

} // namespace

MainWindow::MainWindow(const QString& trainer)
    : m_workspace(trainer), m_projectMenu(new QMenu(Tr::tr("Open &recent"), this)) {
    setWindowIcon(QIcon(":/reviewlens.svg"));
    setAcceptDrops(true);
    const Stage stage{new TrainPage(m_workspace), new InspectPage(m_workspace), new RecommendPage(m_workspace),
                      new ComparePage(m_workspace), [this] { openSample(); }};
    for (QWidget* page : std::initializer_list<QWidget*>{new DataPage(m_workspace), stage.train, stage.inspect,
                                                         new ThemesPage(m_workspace), stage.recommend, stage.compare})
        m_pages->addWidget(pane(page));
    m_pages->setMinimumSize(600, 420);
    m_lessons = new LessonPanel(m_workspace, stage);
    m_lessons->setFixedWidth(kLessonWidth);
    m_lessons->hide();
    QWidget* pages = holder(column({makeNotice(), {m_pages, 1}}, 10), 12);
    setCentralWidget(holder(row({makeSidebar(), {column({makeTopBar(), {pages, 1}}, 0), 1}, m_lessons}, 0)));
    setStatusBar(new JobBar(m_workspace));
    addFileMenu();
    addViewMenu();
    addHelpMenu();
    connect(&m_workspace, &Workspace::datasetsChanged, this, &MainWindow::showDatasets);
    connect(&m_workspace, &Workspace::failed, this, &MainWindow::showProblem);
    connect(&m_workspace, &Workspace::pageRequested, this, &MainWindow::showPage);
    connect(&m_workspace, &Workspace::importRequested, this, &MainWindow::askToImport);
    restoreLayout();
    showPage(Page::Train);
    m_pages->setFocus(); // or the first button would start with a ring around it
}

MainWindow::~MainWindow() {
    // Pages and dialogs refer to the workspace, which as a member would otherwise go first.
    qDeleteAll(findChildren<QDialog*>(Qt::FindDirectChildrenOnly));
    delete takeCentralWidget();
    delete statusBar();
}

QWidget* MainWindow::makeSidebar() {
    const std::pair<QString, QString> pages[] = {
        {Tr::tr("Data"), "table"},         {Tr::tr("Train"), "graph-up"},
        {Tr::tr("Inspect"), "eyeglasses"}, {Tr::tr("Themes"), "chat-square-quote"},
        {Tr::tr("Recommend"), "stars"},    {Tr::tr("Compare"), "bar-chart-line"}};
    QToolButton* logo = iconButton({}, {}, {});
    logo->setIcon(windowIcon());
    logo->setIconSize({28, 28});
    logo->setAttribute(Qt::WA_TransparentForMouseEvents);
    logo->setFocusPolicy(Qt::NoFocus);
    QBoxLayout* layout = column({logo}, 4);
    const auto addEntry = [layout](QAction* action) {
        auto* entry = new QToolButton;
        entry->setDefaultAction(action);
        entry->setToolButtonStyle(Qt::ToolButtonTextUnderIcon);
        entry->setAccessibleName(action->text());
        entry->setIconSize({20, 20});
        entry->setSizePolicy(QSizePolicy::Preferred, QSizePolicy::Fixed);
        layout->addWidget(entry);
    };
    auto* group = new QActionGroup(this);
    for (const auto& [name, picture] : pages) {
        const int index = static_cast<int>(m_pageActions.size());
        QAction* action = m_pageActions.emplace_back(group->addAction(icon(picture), name));
        action->setCheckable(true);
        action->setIconVisibleInMenu(false);
        action->setShortcut(QKeySequence(Qt::CTRL | static_cast<Qt::Key>(Qt::Key_1 + index)));
        connect(action, &QAction::triggered, this, [this, index] { showPage(static_cast<Page>(index)); });
        addEntry(action);
    }
    layout->addStretch();
    m_showLessons = new QAction(icon("mortarboard"), Tr::tr("Lessons"), this);
    m_showLessons->setCheckable(true);
    m_showLessons->setIconVisibleInMenu(false);
    m_showLessons->setShortcut(QKeySequence(Qt::CTRL | Qt::Key_L));
    connect(m_showLessons, &QAction::toggled, m_lessons, &QWidget::setVisible);
    addEntry(m_showLessons);
    QWidget* sidebar = holder(layout, 6);
    sidebar->setObjectName("sidebar");
    return sidebar;
}

QWidget* MainWindow::makeTopBar() {
    m_projectButton->setMenu(m_projectMenu);
    m_projectButton->setAccessibleName(Tr::tr("Project"));
    connect(m_projectMenu, &QMenu::aboutToShow, this, [this] {
        m_projectMenu->clear();
        for (const QString& path : QSettings().value("recent").toStringList())
            m_projectMenu->addAction(plainCaption(path), this, [this, path] { openProject(path); });
    });
    connect(m_datasets, &QComboBox::activated, this,
            [this] { m_workspace.selectDataset(DatasetId{m_datasets->currentData().toLongLong()}); });
    m_synthetic->setToolTip(Tr::tr("A program wrote these reviews. No restaurant or diner in them exists."));
    m_synthetic->setSizePolicy(QSizePolicy::Fixed, QSizePolicy::Fixed);
    QWidget* bar =
        holder(row({m_projectButton, label("/", "muted"), m_datasets, m_size, m_synthetic, Stretch(),
                    button(
                        Tr::tr("Import reviews…"), [this] { askToImport(); }, "", icon("box-arrow-in-down"))},
                   10));
    bar->layout()->setContentsMargins(10, 7, 12, 8);
    bar->setObjectName("topBar");
    hideWhilePresenting({bar, menuBar()});
    return bar;
}

QWidget* MainWindow::makeNotice() {
    m_problem->setTextInteractionFlags(Qt::TextSelectableByMouse);
    m_problem->setObjectName("problem");
    QToolButton* sign = iconButton({}, {}, {});
    sign->setIcon(icon("exclamation-triangle", &Theme::warning));
    sign->setFocusPolicy(Qt::NoFocus);
    m_notice = card(row({sign, {m_problem, 1}, iconButton("x-lg", Tr::tr("Dismiss"), [this] { m_notice->hide(); })}), 6,
                    "notice");
    m_notice->hide();
    return m_notice;
}

void MainWindow::addFileMenu() {
    QMenu* menu = menuBar()->addMenu(Tr::tr("&File"));
    menu->addAction(Tr::tr("&New project…"), QKeySequence::New, this, [this] {
        askSavePath(this, Tr::tr("New project"), Tr::tr("Reviews"), {projectFilter()}, [this](const QString& path) {
            if (QFileInfo::exists(path))
                return showProblem(
                    fill(Tr::tr("“%1” exists already, and was not overwritten. Choose another name."), path));
            openProject(path, [path] { Project::openOrCreate(path); });
        });
    });
    menu->addAction(Tr::tr("&Open project…"), QKeySequence::Open, this, [this] {
        askOpenPath(this, Tr::tr("Open project"), projectFilter(), [this](const QString& path) { openProject(path); });
    });
    menu->addMenu(m_projectMenu);
    menu->addAction(Tr::tr("Open the sa&mple"), this, &MainWindow::openSample);
    QList<QAction*> needProject{menu->addAction(Tr::tr("&Save a copy…"), QKeySequence::SaveAs, this, [this] {
        askSavePath(this, Tr::tr("Save a copy"), Tr::tr("Copy"), {projectFilter()}, [this](const QString& path) {
            m_workspace.save(path, [path](const Project& project, const Progress&) { project.saveCopy(path); });
        });
    })};
    menu->addSeparator();
    needProject << menu->addAction(Tr::tr("&Import reviews…"), QKeySequence(Qt::CTRL | Qt::Key_I), this,
                                   &MainWindow::askToImport);
    needProject << menu->addAction(Tr::tr("&Download…"), this, [this] { openDownloadDialog(this, m_workspace); });
    needProject << menu->addAction(Tr::tr("Slurm &jobs…"), this, [this] { askToOpenSweep(this, m_workspace); });
    menu->addSeparator();
    menu->addAction(Tr::tr("&Quit"), QKeySequence(Qt::CTRL | Qt::Key_Q), this, &QWidget::close);
    for (QAction* action : needProject) {
        action->setEnabled(false);
        connect(&m_workspace, &Workspace::datasetsChanged, action, [action] { action->setEnabled(true); });
    }
}

void MainWindow::addViewMenu() {
    QMenu* menu = menuBar()->addMenu(Tr::tr("&View"));
    menu->addActions(m_pageActions);
    menu->addSeparator();
    menu->addAction(m_showLessons);
    // The window has it too, because the menu bar is hidden while presenting.
    addAction(menu->addAction(Tr::tr("&Presentation mode"), QKeySequence(Qt::Key_F5), this,
                              [this] { present(!isPresenting()); }));
    // Page Down and Page Up are what a presenter's remote sends.
    m_presenterKeys = {new QShortcut(Qt::Key_PageDown, m_lessons, m_lessons, &LessonPanel::advance),
                       new QShortcut(Qt::Key_PageUp, m_lessons, m_lessons, &LessonPanel::goBack),
                       new QShortcut(Qt::Key_Escape, this, this, [this] { present(false); })};
    for (QShortcut* key : m_presenterKeys)
        key->setEnabled(false);
    menu->addSeparator();
    auto* group = new QActionGroup(this);
    const QStringList names{Tr::tr("&System colours"), Tr::tr("&Light"), Tr::tr("Dar&k")};
    for (int scheme = 0; scheme < names.size(); ++scheme) {
        QAction* action = group->addAction(menu->addAction(names[scheme], this, [scheme] {
            QSettings().setValue("scheme", scheme);
            applyScheme(static_cast<Scheme>(scheme));
        }));
        action->setCheckable(true);
        action->setChecked(scheme == QSettings().value("scheme").toInt());
    }
    menu->addSeparator();
    addLanguageMenu(menu);
}

void MainWindow::addLanguageMenu(QMenu* view) {
    QMenu* menu = view->addMenu(Tr::tr("L&anguage"));
    auto* group = new QActionGroup(this);
    // Each in its own words, for someone who cannot read the present one.
    const std::pair<QString, QString> languages[] = {{"", Tr::tr("As the system")},
                                                     {"en", "English"},
                                                     {"zh_CN", "简体中文（由模型翻译）"},
                                                     {"zh_TW", "繁體中文（由模型翻譯）"}};
    for (const auto& [code, name] : languages) {
        QAction* action = group->addAction(menu->addAction(name, this, [this, chosen = code] {
            QSettings().setValue("language", chosen);
            openDialog(this, Tr::tr("Language"),
                       column({paragraph(Tr::tr("The language changes the next time that ReviewLens starts."))}));
        }));
        action->setCheckable(true);
        action->setChecked(code == QSettings().value("language").toString());
    }
}

void MainWindow::present(bool on) {
    setPresenting(on);
    showBackstage(*this, !on);
    for (QToolButton* entry : findChild<QWidget*>("sidebar")->findChildren<QToolButton*>())
        if (entry->defaultAction())
            entry->setToolButtonStyle(on ? Qt::ToolButtonIconOnly : Qt::ToolButtonTextUnderIcon);
    for (QShortcut* key : m_presenterKeys)
        key->setEnabled(on);
    setWindowState(windowState().setFlag(Qt::WindowFullScreen, on));
    Q_EMIT m_workspace.noticed(on ? Tr::tr("Page Down goes on through a lesson. Esc leaves presentation mode.")
                                  : QString());
}

void MainWindow::restoreLayout() {
    const QSettings settings;
    if (!restoreGeometry(settings.value("geometry").toByteArray()))
        resize(1280, 780);
    const QVariantList states = settings.value("splitters").toList();
    for (qsizetype index = 0; QSplitter * splitter : findChildren<QSplitter*>())
        if (const QByteArray state = states.value(index++).toByteArray(); !state.isEmpty())
            splitter->restoreState(state);
}

void MainWindow::saveLayout() const {
    if (isPresenting())
        return;
    QVariantList states;
    for (const QSplitter* splitter : findChildren<QSplitter*>())
        states << splitter->saveState();
    QSettings().setValue("geometry", saveGeometry());
    QSettings().setValue("splitters", states);
}

void MainWindow::addHelpMenu() {
    QMenu* menu = menuBar()->addMenu(Tr::tr("&Help"));
    menu->addAction(Tr::tr("&Manual"), QKeySequence::HelpContents, this, [this] { openManual(this); });
    menu->addAction(Tr::tr("&About ReviewLens"), this, [this] {
        openDialog(this, "ReviewLens " REVIEWLENS_VERSION,
                   column({paragraph(Tr::tr("A workbench for neural models of reviews. It is free software under the "
                                            "GNU GPL, version 3 or later, and comes with no warranty.")),
                           paragraph(Tr::tr("Built on Qt, LibTorch, QCustomPlot, SQLite, Highway, ICU, LIBLINEAR, "
                                            "LIBSVM and Bootstrap Icons."),
                                     "muted")}));
    });
}

void MainWindow::showPage(Page page) {
    m_pages->setCurrentIndex(static_cast<int>(page));
    m_pageActions[static_cast<int>(page)]->setChecked(true);
}

void MainWindow::showDatasets() {
    const QFileInfo file(m_workspace.project().path());
    setWindowTitle(file.completeBaseName() + " – ReviewLens");
    m_projectButton->setText(plainCaption(excerpt(file.completeBaseName(), 28)));
    m_projectButton->setToolTip(plainTip(file.filePath()));
    m_datasets->clear();
    for (const Dataset& dataset : m_workspace.datasets())
        m_datasets->addItem(dataset.name, number(dataset.id));
    selectData(m_datasets, number(m_workspace.dataset().id));
    m_datasets->setEnabled(m_workspace.hasDataset());
    m_size->setText(m_workspace.hasDataset() ? Tr::tr("%Ln row(s)", nullptr, m_workspace.dataset().rows) : QString());
    m_synthetic->setVisible(m_workspace.dataset().synthetic);
}

void MainWindow::showProblem(const QString& message) {
    m_problem->setText(excerpt(message, 600));
    m_notice->show();
}

bool MainWindow::openProject(const QString& path, const Action& prepare) {
    try {
        if (prepare)
            prepare();
        m_workspace.open(path);
    } catch (const std::exception& error) {
        showProblem(messageOf(error));
        return false;
    }
    m_notice->hide();
    QStringList recent = QSettings().value("recent").toStringList();
    recent.prepend(m_workspace.project().path());
    recent.removeDuplicates();
    QSettings().setValue("recent", recent.mid(0, kRecentProjects));
    if (!m_workspace.hasDataset())
        showPage(Page::Data);
    return true;
}

void MainWindow::openSample() {
    const QDir folder(QStandardPaths::writableLocation(QStandardPaths::AppDataLocation));
    const QString path = folder.filePath("Sample.rlens");
    if (m_workspace.isOpen() && QFileInfo(m_workspace.project().path()) == QFileInfo(path))
        return;
    openProject(path, [&] {
        folder.mkpath(".");
        if (std::ranges::none_of(listDatasets(Project::openOrCreate(path)), &Dataset::synthetic))
            importSample(path);
    });
}

void MainWindow::openUsual() {
    const QString last = QSettings().value("recent").toStringList().value(0);
    if (QFileInfo::exists(last) && openProject(last))
        return;
    const QString problem = m_problem->text();
    openSample();
    if (!problem.isEmpty())
        showProblem(problem);
}

void MainWindow::openFile(const QString& path) {
    const bool isProject = path.endsWith(".rlens", Qt::CaseInsensitive);
    if (isProject && openProject(path))
        return;
    if (!m_workspace.isOpen()) {
        openUsual();
        m_notice->setVisible(!m_problem->text().isEmpty());
    }
    if (!isProject && m_workspace.isOpen())
        (new ImportDialog(this, m_workspace, path))->open();
}

void MainWindow::askToImport() {
    askOpenPath(this, Tr::tr("Import reviews"), {}, [this](const QString& path) { openFile(path); });
}

void MainWindow::closeEvent(QCloseEvent* event) {
    saveLayout();
    if (m_mayClose || !m_workspace.isTraining())
        return;
    event->ignore();
    const auto leave = [this] {
        m_mayClose = true;
        QTimer::singleShot(0, this, &QWidget::close);
    };
    QPushButton* stop = button(Tr::tr("Stop training and quit"), [this, leave] {
        m_workspace.stopAll();
        m_workspace.change([](const Project&) {}, leave);
    });
    openDialog(this, Tr::tr("A run is still training"),
               column({paragraph(Tr::tr("It can carry on without the window, and a stopped run can be resumed later.")),
                       row({stop, Stretch()})},
                      12),
               button(Tr::tr("Leave it running and quit"), leave, "primary"));
}

void MainWindow::dragEnterEvent(QDragEnterEvent* event) {
    if (!droppedFile(event->mimeData()).isEmpty())
        event->acceptProposedAction();
}

void MainWindow::dropEvent(QDropEvent* event) {
    openFile(droppedFile(event->mimeData()));
}

} // namespace rl::ui
