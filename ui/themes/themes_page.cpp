#include "ui/themes/themes_page.h"

#include "core/format.h"
#include "nn/hardware.h"
#include "store/assets.h"
#include "ui/themes/theme_actions.h"
#include "ui/widgets/prompts.h"

#include <QMenu>
#include <QSplitter>

namespace rl::ui {

namespace {

bool findsOpinions(const Run& run) {
    return run.settings.has("classes") && lookUpModel(run.model);
}

} // namespace

ThemesPage::ThemesPage(Workspace& workspace)
    : m_workspace(workspace), m_run(new RunPicker(workspace, findsOpinions)), m_filter(new FilterBar(workspace)),
      m_otherFilter(new FilterBar(workspace)), m_finder(workspace.makeWorker(this)),
      m_panel(new ThemePanel(workspace, makeThemeMenu())) {
    QPushButton* train =
        button(Tr::tr("Go to Train"), [&workspace] { Q_EMIT workspace.pageRequested(Page::Train); }, "primary");
    QPushButton* copy = button(Tr::tr("Copy a run from another project…"),
                               [this] { askToCopyRun(this, m_workspace, [this](RunId id) { m_run->choose(id); }); });
    addWidget(
        new EmptyState("chat-square-quote", Tr::tr("Themes need a model that tells praise from complaint"),
                       Tr::tr("Train one on reviews with ratings. It then works on any dataset, even one without."),
                       holder(row({train, copy}))));
    auto* halves = new QSplitter;
    halves->setHandleWidth(10);
    halves->setChildrenCollapsible(false);
    halves->addWidget(makeList());
    halves->addWidget(card(column({m_panel}), 16));
    halves->setSizes({660, 520});
    m_otherFilter->line()->insertWidget(0, label(Tr::tr("The other slice"), "muted"));
    m_otherFilter->hide();
    m_panel->hide();
    addWidget(holder(column({makeToolbar(), m_otherFilter, {halves, 1}}, 10)));

    connect(m_run, &RunPicker::changed, this, &ThemesPage::followRun);
    for (FilterBar* filter : {m_filter, m_otherFilter})
        connect(filter, &FilterBar::changed, this, &ThemesPage::find);
    connect(&workspace, &Workspace::datasetChanged, this, [this] {
        m_finder->cancel();
        m_indexed = {};
        m_index.reset();
        m_found = {};
        m_filter->reset();
        m_otherFilter->reset();
        m_edits = ThemeEdits(loadAsset(m_workspace.project(), m_workspace.dataset().id, Asset::Themes, {}));
        showThemes();
    });
    connect(&workspace, &Workspace::themesRequested, this, [this](const Selection& selection) {
        m_filter->showOnly(selection);
        Q_EMIT m_workspace.pageRequested(Page::Themes);
    });
    connect(m_panel, &ThemePanel::quoteToggled, this, [this](const Mention& mention) {
        edit([key = std::pair(mention.row, mention.span.begin)](ThemeEdits& edits) {
            if (edits.quotes.erase(key) == 0)
                edits.quotes.insert(key);
        });
    });
}

QLayout* ThemesPage::makeToolbar() {
    m_against->addItems({Tr::tr("on its own"), Tr::tr("against the rest"), Tr::tr("against another slice")});
    connect(m_against, &QComboBox::activated, this, [this](int against) {
        m_otherFilter->setVisible(against == Another);
        find();
    });
    QPushButton* report = button(
        Tr::tr("Report…"),
        [this] {
            askSavePath(this, Tr::tr("Write the findings"), Tr::tr("Findings"),
                        {Tr::tr("PDF (*.pdf)"), Tr::tr("Web page (*.html)")},
                        [this](const QString& path) { saveReport(path); });
        },
        "", icon("download"));
    QToolButton* more = iconButton("three-dots", Tr::tr("More"), {});
    more->setMenu(new QMenu(more));
    connect(more->menu(), &QMenu::aboutToShow, this, [this, more] { fillMoreMenu(*more->menu()); });
    for (QWidget* control : std::initializer_list<QWidget*>{m_against, m_run, report, more})
        m_filter->line()->addWidget(control);
    return row({m_filter});
}

QWidget* ThemesPage::makeList() {
    m_stances->addTab(swatch(colourOf(Stance::Complaint).rgb() & RGB_MASK), Tr::tr("Complaints"));
    m_stances->addTab(swatch(colourOf(Stance::Praise).rgb() & RGB_MASK), Tr::tr("Praise"));
    m_stances->setDrawBase(false);
    m_stances->setExpanding(false);
    m_stances->setAccessibleName(Tr::tr("Complaints or praise"));
    m_progress->setTextVisible(false);
    m_progress->hide();
    m_status->setObjectName("themeStatus");
    connect(m_stances, &QTabBar::currentChanged, this, &ThemesPage::showThemes);
    connect(m_list, &QListWidget::currentRowChanged, this, &ThemesPage::showCurrent);
    connect(m_finder, &Worker::progressed, this, [this](const QString& stage, double fraction) {
        m_progress->setValue(static_cast<int>(100 * fraction));
        m_progress->show();
        m_status->setText(stage + "… " + Tr::tr("A filter makes it quicker."));
        m_list->setEnabled(false);
    });
    connect(m_finder, &Worker::idle, this, [this] {
        m_progress->hide();
        m_list->setEnabled(true);
    });
    QPushButton* add = button(
        Tr::tr("Add a theme"), [this] { askToEditTheme(this, {}, std::bind_front(&ThemesPage::edit, this)); }, "quiet",
        icon("plus-lg", &Theme::link));
    add->setObjectName("addTheme");
    return card(column({row({m_stances, Stretch(), add}), m_nothing, {m_list, 1}, m_progress, m_status}, 4), 10);
}

QMenu* ThemesPage::makeThemeMenu() {
    auto* menu = new QMenu(this);
    menu->setObjectName("themeMenu");
    connect(menu, &QMenu::aboutToShow, this, [this, menu] {
        menu->clear();
        if (m_list->current())
            addThemeActions(*menu, this, *m_list->current(), m_list->slice(), std::bind_front(&ThemesPage::edit, this));
    });
    return menu;
}

void ThemesPage::fillMoreMenu(QMenu& menu) {
    menu.clear();
    menu.addAction(Tr::tr("Export the rows, with predictions and themes…"), this, &ThemesPage::askToExport)
        ->setEnabled(!m_found.rows.empty());
    menu.addSeparator();
    QMenu* hidden = menu.addMenu(Tr::tr("Show a hidden theme"));
    for (ThemeRule rule : m_edits.rules)
        if (std::exchange(rule.hidden, false))
            hidden->addAction(plainCaption(excerpt(rule.name.isEmpty() ? rule.keywords.join(", ") : rule.name, 50)),
                              this, [this, rule] { edit([&](ThemeEdits& edits) { edits.put(rule); }); });
    hidden->setEnabled(!hidden->isEmpty());
    menu.addAction(Tr::tr("Undo all changes to the themes…"), this,
                   [this] {
                       confirm(this, Tr::tr("Undo all changes to the themes?"),
                               Tr::tr("Your names, merges, added themes and chosen quotes will be gone for good."),
                               Tr::tr("Undo all"), [this] { edit([](ThemeEdits& edits) { edits = {}; }); });
                   })
        ->setEnabled(!m_edits.rules.empty() || !m_edits.quotes.empty());
    menu.addSeparator();
    menu.addAction(Tr::tr("Copy a run from another project…"), this,
                   [this] { askToCopyRun(this, m_workspace, [this](RunId id) { m_run->choose(id); }); });
    if (const Run* run = m_run->run();
        run && std::ranges::count(m_workspace.datasets(), run->dataset, &Dataset::id) == 0)
        menu.addAction(Tr::tr("Remove this copied run"), this, [this, id = run->id] {
            m_workspace.change([id](const Project& project) { deleteRun(project, id); });
        });
}

void ThemesPage::showEvent(QShowEvent* event) {
    QStackedWidget::showEvent(event);
    m_run->list();
}

void ThemesPage::followRun() {
    const Run* run = m_workspace.hasDataset() ? m_run->run() : nullptr;
    setCurrentIndex(run != nullptr);
    if (!run || !isVisible() || m_indexed == std::pair(run->id, run->status))
        return;
    m_indexed = {run->id, run->status};
    m_index = std::make_shared<std::optional<OpinionIndex>>();
    m_run->keepChoice();
    find();
}

void ThemesPage::find() {
    if (!m_index)
        return;
    const auto work = [index = m_index, run = m_indexed.first, dataset = m_workspace.dataset(), edits = m_edits,
                       filter = m_filter->filter(), other = m_otherFilter->filter(),
                       against = m_against->currentIndex(),
                       alone = !m_workspace.isTraining()](const Project& project, const Progress& progress) {
        nn::useThreads(alone ? 0 : 1);
        if (!*index)
            index->emplace(project, TrainedModel::load(project, run), dataset);
        const Items items =
            filter.conditions.empty() && other.conditions.empty() ? Items() : loadItems(project, dataset.id);
        Found found{.rows = findReviews(project, dataset, filter, progress).rows,
                    .heading = {describeSlice(filter, dataset, items),
                                against == Rest ? Tr::tr("The rest") : describeSlice(other, dataset, items)},
                    .source = index->value().source};
        std::optional<std::vector<Row>> others;
        if (against != Nothing)
            others =
                against == Rest ? restOf(dataset, found.rows) : findReviews(project, dataset, other, progress).rows;
        found.slice =
            std::make_shared<SliceThemes>(findThemes(project, index->value(), edits, found.rows, others, progress));
        return found;
    };
    m_finder->run(m_workspace.withProject(work), [this](Found found) {
        m_found = std::move(found);
        showThemes();
    });
}

void ThemesPage::showThemes() {
    const SliceThemes& slice = *m_found.slice;
    m_list->setThemes(m_found.slice, static_cast<Stance>(m_stances->currentIndex()));
    m_nothing->setText(slice.reviews == 0 ? Tr::tr("No review is in this slice. Loosen the filter.")
                                          : Tr::tr("Nothing comes up often enough to list."));
    m_nothing->setVisible(m_found.source.model && m_list->count() == 0);
    QStringList status{Tr::tr("%Ln review(s)", nullptr, slice.reviews)};
    if (slice.otherReviews)
        status.last() = fill(Tr::tr("%1, against %2"), status.last(), *slice.otherReviews);
    status << fill(Tr::tr("The model does not know %1 of the words here."), percent(m_found.source.unknownShare));
    m_status->setText(m_found.source.model ? status.join(" · ") : QString());
    showCurrent();
}

void ThemesPage::showCurrent() {
    m_panel->describe(m_list->current(), *m_found.slice, m_found.source.model, m_edits);
}

void ThemesPage::edit(const std::function<void(ThemeEdits&)>& change) {
    change(m_edits);
    m_workspace.change([id = m_workspace.dataset().id, json = m_edits.toJson()](const Project& project) {
        storeAssets(project, id, {{{Asset::Themes, {}}, json}});
    });
    find();
}

void ThemesPage::saveReport(const QString& path) {
    if (m_found.source.model)
        m_workspace.save(path, [found = m_found, path](const Project& project, const Progress&) {
            saveFindings(findingsReport(project, found.source, *found.slice, found.heading), path);
        });
}

void ThemesPage::askToExport() {
    askSavePath(this, Tr::tr("Export"), m_workspace.dataset().name,
                {Tr::tr("CSV for spreadsheets (*.csv)"), Tr::tr("JSON Lines, exact (*.jsonl)")},
                [this, found = m_found](const QString& path) {
                    m_workspace.save(path, [=](const Project& project, const Progress& progress) {
                        saveDataset(
                            project,
                            {found.source.dataset, found.rows, {}, themeColumns(found.source.model, *found.slice)},
                            path, progress);
                    });
                });
}

} // namespace rl::ui
