#include "ui/recommend/recommend_page.h"

#include "core/format.h"
#include "core/random.h"
#include "metrics/row_scores.h"
#include "ui/widgets/prompts.h"

#include <QShortcut>
#include <QSplitter>

namespace rl::ui {

namespace {

constexpr std::size_t kRankedItems = 50, kShownEvents = 100;

struct Loaded {
    Advisor advisor;
    QStringList visitors, items;
    /// Visitors with a history and a held-out last event, which make the fairest examples. All if there are none.
    std::vector<int> suggested;
};

Loaded loadAdvisor(const Project& project, RunId id, const Progress& progress) {
    const auto recommender = std::make_shared<const Recommender>(project, id, progress);
    Loaded loaded{
        {recommender, recommender->rater() ? std::make_shared<const Explainer>(project, recommender) : nullptr}};
    const Interactions& all = recommender->interactions;
    const Vocabulary& visitors = recommender->servesSessions() ? all.sessions : all.users;
    for (int visitor = 0; visitor < visitors.size(); ++visitor) {
        loaded.visitors << toQt(visitors[visitor]);
        const std::vector<Row>& rows =
            (recommender->servesSessions() ? recommender->rowsOfSession : recommender->rowsOfUser)[visitor];
        if (rows.size() > 3 && recommender->split.parts[rows.back()] > Part::Train)
            loaded.suggested.push_back(visitor);
    }
    if (loaded.suggested.empty())
        loaded.suggested = indices(visitors.size());
    Random(0).shuffle(loaded.suggested);
    QSet<QString> taken;
    for (int item = 0; item < all.items.size(); ++item) {
        const QString name = recommender->nameOf(item);
        loaded.items << (taken.contains(name) ? name + " (" + toQt(all.items[item]) + ')' : name);
        taken << name;
    }
    return loaded;
}

} // namespace

struct RecommendPage::Ranked {
    std::vector<ItemLine> history, ranking;
    QString remark;
};

RecommendPage::RecommendPage(Workspace& workspace)
    : m_workspace(workspace),
      m_run(new RunPicker(workspace,
                          [&workspace](const Run& run) {
                              return run.dataset == workspace.dataset().id && taskOf(run.model) != Task::Sentiment;
                          })),
      m_loader(workspace.makeWorker(this)), m_ranker(workspace.makeWorker(this)),
      m_reasons(new ReasonPanel(workspace)) {
    QPushButton* setUp = button(
        Tr::tr("Set one up"),
        [&workspace] {
            const Dataset& dataset = workspace.dataset();
            Q_EMIT workspace.formRequested({dataset.has(Role::Rating) && dataset.rowsWithText > 0 ? "mt" : "gru4rec"});
        },
        "primary");
    setUp->setObjectName("setUp");
    addWidget(new EmptyState("stars", Tr::tr("No recommender yet"),
                             Tr::tr("Train a model that predicts ratings or the next item. This page then shows what "
                                    "it offers each user, and why."),
                             setUp));
    for (QSplitter* splitter : {m_lists, m_parts}) {
        splitter->setHandleWidth(10);
        splitter->setChildrenCollapsible(false);
    }
    m_lists->addWidget(makeHistory());
    m_lists->addWidget(makeRanking());
    m_parts->addWidget(m_lists);
    m_parts->addWidget(card(column({m_reasons}), 16));
    m_lists->setSizes({290, 330});
    m_parts->setSizes({630, 560});
    QPushButton* another = button(Tr::tr("Someone else"), [this] { visitAnother(); }, "", icon("shuffle"));
    another->setObjectName("someoneElse");
    m_who->setMinimumWidth(170);
    addWidget(holder(column({row({{m_run, 3}, {m_who, 3}, another, Stretch()}), {m_parts, 1}}, 10)));

    connect(m_run, &RunPicker::changed, this, &RecommendPage::load);
    connect(m_who, &NameField::chosen, this, [this](int, const QString& id) { visit(id); });
    connect(&workspace, &Workspace::datasetChanged, this, [this] {
        for (Worker* worker : {m_loader, m_ranker})
            worker->cancel();
        m_loaded = {};
        m_advisor = {};
        m_who->clear();
        showRanking({});
    });
    connect(&workspace, &Workspace::inspectionRequested, this, [this](RunId id) {
        if (m_run->choose(id))
            Q_EMIT m_workspace.pageRequested(Page::Recommend);
    });
    connect(m_reasons, &ReasonPanel::historyWeighed, this,
            [this](const std::vector<float>& weights) { m_history->setWeights({weights.rbegin(), weights.rend()}); });
}

void RecommendPage::resizeEvent(QResizeEvent* event) {
    QStackedWidget::resizeEvent(event);
    arrange();
}

void RecommendPage::arrange() {
    const bool narrow = width() < scaled(860), editable = !m_editors->isHidden();
    const Qt::Orientation orientation = narrow && editable ? Qt::Vertical : Qt::Horizontal;
    const bool withHistory = !narrow || editable;
    if (m_parts->orientation() == orientation && m_lists->widget(0)->isHidden() != withHistory)
        return;
    m_parts->setOrientation(orientation);
    m_lists->widget(0)->setVisible(withHistory);
    m_lists->setSizes({2900, 3300});
    m_parts->setSizes({withHistory ? 6300 : 4700, orientation == Qt::Vertical ? 3600 : 5600});
}

QWidget* RecommendPage::makeHistory() {
    connect(m_adder, &NameField::chosen, this, [this](int item) { addToHistory(item); });
    connect(m_history, &QListWidget::currentRowChanged, this, [this] {
        if (m_advisor.explainer)
            explain(m_history, m_ranking);
    });
    new QShortcut(QKeySequence::Delete, m_history, this, [this] { removeFromHistory(); }, Qt::WidgetShortcut);
    QToolButton* remove = iconButton("dash-lg", Tr::tr("Remove the selected item"), [this] { removeFromHistory(); });
    QToolButton* forget = iconButton("trash", Tr::tr("Start from an empty history"), [this] {
        m_visitor = {.isSession = m_visitor.isSession};
        m_target.reset();
        m_who->clear();
        rank();
    });
    m_editors = holder(row({{m_adder, 1}, remove, forget}, 2));
    return card(column({m_historyTitle, m_editors, {m_history, 1}}, 6), 10);
}

QWidget* RecommendPage::makeRanking() {
    m_remark->setObjectName("remark");
    connect(m_ranking, &QListWidget::currentRowChanged, this, [this] { explain(m_ranking, m_history); });
    connect(m_finder, &NameField::chosen, this, [this](int item) {
        if (item < 0)
            return;
        m_ranking->setCurrentRow(-1);
        m_reasons->explain(m_advisor, m_visitor, item);
    });
    return card(column({label(Tr::tr("Recommended"), "heading"), m_finder, m_remark, {m_ranking, 1}}, 6), 10);
}

void RecommendPage::demonstrate(RunId run, const QString& visitor) {
    m_who->setText(visitor);
    Q_EMIT m_workspace.inspectionRequested(run);
    if (!m_loader->isBusy() && !visitor.isEmpty())
        visit(visitor);
}

void RecommendPage::showEvent(QShowEvent* event) {
    QStackedWidget::showEvent(event);
    m_run->list();
}

void RecommendPage::load() {
    const Run* run = m_run->run();
    setCurrentIndex(run != nullptr);
    if (!run || !isVisible() || m_loaded == std::pair(run->id, run->status))
        return;
    m_loaded = {run->id, run->status};
    m_run->keepChoice();
    m_loader->run(m_workspace.withProject([id = run->id](const Project& project, const Progress& progress) {
        return loadAdvisor(project, id, progress);
    }),
                  [this](Loaded loaded) {
                      m_advisor = loaded.advisor;
                      m_suggested = std::move(loaded.suggested);
                      m_who->setNames(loaded.visitors);
                      m_adder->setNames(loaded.items);
                      m_finder->setNames(loaded.items);
                      m_editors->setVisible(m_advisor.recommender->ranker() != nullptr);
                      arrange();
                      if (loaded.visitors.contains(m_who->text()))
                          visit(m_who->text());
                      else
                          visitAnother();
                  });
}

void RecommendPage::visitAnother() {
    if (!m_advisor.recommender || m_suggested.empty())
        return;
    const Interactions& all = m_advisor.recommender->interactions;
    visit(toQt((m_advisor.recommender->servesSessions()
                    ? all.sessions
                    : all.users)[m_suggested[m_nextSuggested++ % m_suggested.size()]]));
}

void RecommendPage::visit(const QString& id) {
    if (!m_advisor.recommender)
        return;
    const Recommender& recommender = *m_advisor.recommender;
    m_who->setText(id);
    m_visitor =
        recommender.servesSessions() ? recommender.session(id.toStdString()) : recommender.user(id.toStdString());
    m_target.reset();
    if (recommender.ranker() && m_visitor.rows.size() > 1 &&
        recommender.split.parts[m_visitor.rows.back()] > Part::Train) {
        m_target = m_visitor.history.back().item;
        m_visitor.history.pop_back();
        m_visitor.rows.pop_back();
    }
    rank();
}

void RecommendPage::addToHistory(int item) {
    if (item < 0) {
        Q_EMIT m_workspace.noticed(Tr::tr("No item has that name. Pick one from the list that opens as you type."));
        return;
    }
    m_adder->clear();
    m_visitor.history.push_back({item, m_visitor.history.empty() ? 0 : m_visitor.history.back().time});
    m_visitor.rows.push_back(-1);
    rank();
}

void RecommendPage::removeFromHistory() {
    const int line = std::max(0, m_history->currentRow());
    if (!m_advisor.recommender || m_advisor.explainer || line >= std::ssize(m_visitor.history))
        return;
    m_visitor.history.erase(m_visitor.history.end() - 1 - line);
    m_visitor.rows.erase(m_visitor.rows.end() - 1 - line);
    rank();
}

void RecommendPage::rank() {
    if (!m_advisor.recommender)
        return;
    const auto work = [recommender = m_advisor.recommender, visitor = m_visitor,
                       target = m_target](const Project& project, const Progress&) {
        Ranked ranked{.remark = recommender->fallbackFor(visitor)};
        for (std::size_t back = 1; back <= std::min(kShownEvents, visitor.history.size()); ++back) {
            ItemLine& line =
                ranked.history.emplace_back(lineFor(project, *recommender, visitor.history.end()[-back].item));
            if (const Row row = visitor.rows.end()[-back];
                row >= 0 && recommender->rater() && recommender->interactions.rows[row].rating)
                line.value = QLocale().toString(recommender->interactions.rows[row].rating.value_or(0)) + " ★";
        }
        const std::vector<float> scores = recommender->scores(visitor);
        for (const auto [item, score] : recommender->bestOf(scores, kRankedItems)) {
            ItemLine& line = ranked.ranking.emplace_back(lineFor(project, *recommender, item));
            line.value = recommender->rater() ? decimal(score, 1) + " ★" : toQt(ranked.ranking.size());
            line.isTarget = item == target;
        }
        if (target)
            ranked.remark = fill(Tr::tr("What really came next, “%1”, is number %2 of %3."),
                                 excerpt(recommender->nameOf(*target), 60), rankOf(scores, *target),
                                 recommender->interactions.items.size());
        return ranked;
    };
    m_ranker->run(m_workspace.withProject(work), [this](Ranked ranked) { showRanking(std::move(ranked)); });
}

void RecommendPage::showRanking(Ranked ranked) {
    const auto events = static_cast<int>(m_advisor.recommender ? m_visitor.history.size() : 0);
    m_historyTitle->setText(Tr::tr("History: %Ln item(s), newest first", nullptr, events));
    m_remark->setText(ranked.remark);
    m_remark->setVisible(!ranked.remark.isEmpty());
    m_finder->clear();
    m_history->setLines(std::move(ranked.history));
    m_ranking->setLines(std::move(ranked.ranking));
    if (m_ranking->count() == 0)
        m_reasons->showNothing();
    m_ranking->setCurrentRow(0);
}

void RecommendPage::explain(ItemList* picked, ItemList* other) {
    const std::optional<int> item = picked->currentItemNumber();
    if (!item)
        return;
    other->setCurrentRow(-1);
    m_reasons->explain(m_advisor, m_visitor, *item);
}

} // namespace rl::ui
