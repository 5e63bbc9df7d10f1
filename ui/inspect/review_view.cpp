#include "ui/inspect/review_view.h"

#include "core/format.h"
#include "reports/highlighted_text.h"
#include "ui/data/review_rows_model.h"

#include <QApplication>
#include <QClipboard>
#include <QMenu>
#include <QMimeData>

namespace rl::ui {

ReviewView::ReviewView(Workspace& workspace)
    : m_workspace(workspace), m_owners(new OwnersPanel(workspace)), m_ownersCard(card(column({m_owners}), 14)),
      m_steps(new StepPanel(workspace)), m_stepsCard(card(column({m_steps}), 14)), m_check(new CheckPanel(workspace)),
      m_first(workspace.makeWorker(this)), m_second(workspace.makeWorker(this)) {
    QWidget* check = card(column({m_check}));
    check->layout()->setContentsMargins(16, 6, 10, 4);
    setLayout(column(
        {scrolling(column({{makeReading(), 1}, m_ownersCard, m_stepsCard, makeEditor(), m_variants, check}, 10))}));
    connect(m_editor, &QPlainTextEdit::textChanged, this, [this] {
        m_draft.retype(m_editor->toPlainText().toStdString());
        recompute();
    });
    connect(m_owners, &OwnersPanel::swapped, this, [this](const std::string& user, const std::string& item) {
        m_draft.review.user = user;
        m_draft.review.item = item;
        recompute();
    });
}

QWidget* ReviewView::makeReading() {
    m_prediction->setObjectName("prediction");
    m_change->setObjectName("change");
    m_panes[0].text->setObjectName("highlight");
    m_panes[1].text->setObjectName("secondHighlight");
    QBoxLayout* panes = row({}, 24);
    for (Pane& pane : m_panes) {
        pane.text->makeWordsPickable();
        connect(pane.text, &HighlightView::wordPicked, this, [this, &pane](int word) {
            if (pane.text->highlight().text != m_draft.review.text)
                return; // the view is still catching up with the editor
            m_draft.toggle(word);
            recompute();
        });
        pane.widget = holder(column({pane.text, Stretch(), pane.title, pane.legend}, 2));
        pane.widget->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Preferred);
        panes->addWidget(pane.widget, 1);
    }
    QToolButton* share = iconButton("clipboard", Tr::tr("Copy this highlighted review"), {});
    share->setMenu(new QMenu(share));
    share->menu()->addAction(Tr::tr("Copy as rich text"), this, [this] { copy(false); })->setObjectName("copyText");
    share->menu()->addAction(Tr::tr("Copy as a picture"), this, [this] { copy(true); })->setObjectName("copyPicture");
    m_watch = iconButton("pin-angle", Tr::tr("Watch this review in later runs, and show it in reports"), [this] {
        m_workspace.change([id = m_model->dataset.id, at = m_row.value_or(0),
                            on = m_watch->isChecked()](const Project& project) { setPinned(project, id, at, on); });
    });
    m_watch->setCheckable(true);
    m_stepping = iconButton("grid-3x2-gap", Tr::tr("Word by word"), [this] { recompute(); });
    m_stepping->setCheckable(true);
    return card(column({column({row({m_prediction, m_bar, {m_change, 1}, m_stepping, m_watch, share}, 10), m_facts}, 0),
                        {panes, 1}},
                       10),
                16);
}

QWidget* ReviewView::makeEditor() {
    m_editor->setObjectName("editor");
    m_editor->setAccessibleName(Tr::tr("Edit the review"));
    m_editor->setPlaceholderText(Tr::tr("Type a review, and the highlights follow."));
    m_editor->setTabChangesFocus(true);
    m_editor->setFixedHeight(66);
    m_reset = button(
        Tr::tr("Undo all"), [this] { setDraft(m_original); }, "quiet", icon("arrow-counterclockwise", &Theme::link));
    QPushButton* pin =
        button(Tr::tr("Pin this variant"), [this] { pinVariant(); }, "quiet", icon("pin-angle", &Theme::link));
    pin->setObjectName("pinVariant");
    auto* hint = new ElidedLabel("small");
    hint->setText(Tr::tr("Type here, or click a word above to strike it out."));
    QWidget* editor = card(column({row({label(Tr::tr("What if…"), "heading"), {hint, 1}, m_reset, pin}), m_editor}, 4));
    editor->layout()->setContentsMargins(16, 7, 12, 12);
    return editor;
}

void ReviewView::setModel(std::shared_ptr<const TrainedModel> model, const Lens& lens) {
    m_model = std::move(model);
    const bool owned = m_model && m_model->classifier->capabilities().readsUserAndItem;
    m_ownersCard->setVisible(owned);
    m_stepping->setEnabled(m_model && readsWordByWord(*m_model));
    if (owned)
        m_owners->setModel(m_model);
    clear(m_variants);
    m_lens = lens;
    recompute();
}

void ReviewView::setLens(const Lens& lens) {
    const Lens before = std::exchange(m_lens, lens);
    if (before.method != lens.method || before.second != lens.second)
        return recompute();
    for (const Pane& pane : m_panes)
        pane.text->setHighlight(pane.text->highlight(), lens.top);
}

void ReviewView::open(std::optional<Row> row, std::optional<Part> part) {
    m_row = row;
    m_original = {row ? loadReviews(m_workspace.project(), m_workspace.dataset().id, {&*row, 1}).front() : Review()};
    const Review& review = m_original.review;
    QStringList facts{row ? fill(Tr::tr("Row %1"), *row + 1) : Tr::tr("Your own text"),
                      part ? labelOf(*part) : QString(),
                      ratingText(review, m_workspace.dataset()),
                      toQt(review.label),
                      bylineOf(review, m_workspace.items()),
                      toQt(review.title)};
    facts.removeAll("");
    m_facts->setText(facts.join(" · "));
    clear(m_variants);
    showWatch();
    setDraft(m_original);
    if (!row && isVisible())
        m_editor->setFocus();
}

void ReviewView::type(const Review& review, bool wordByWord) {
    m_stepping->setChecked(wordByWord);
    open({});
    setDraft(m_original = {review});
}

void ReviewView::showWatch() {
    m_watch->setVisible(m_row.has_value());
    m_watch->setChecked(m_row &&
                        std::ranges::count(loadPins(m_workspace.project(), m_workspace.dataset().id), *m_row) > 0);
}

void ReviewView::setDraft(const Draft& draft) {
    m_draft = draft;
    const QSignalBlocker quiet(m_editor);
    m_editor->setPlainText(toQt(draft.review.text));
    m_owners->showOwners(draft.review);
    recompute();
}

void ReviewView::recompute() {
    m_reset->setEnabled(m_draft != m_original);
    m_panes[1].widget->setVisible(m_lens.second.has_value());
    m_first->cancel();
    m_second->cancel();
    m_stepsCard->setVisible(m_stepping->isEnabled() && m_stepping->isChecked());
    if (!m_model)
        return;
    if (!m_stepsCard->isHidden())
        m_steps->follow(m_model, m_draft.review);
    const auto explain = [model = m_model, draft = m_draft](Method method) {
        return
            [=](const Progress& progress) { return highlight(*model, draft.review, method, draft.struck, progress); };
    };
    m_first->run(
        [work = explain(m_lens.method), model = m_model, original = m_original.review,
         changed = m_row && m_draft != m_original](const Progress& progress) {
            return std::pair(work(progress),
                             changed ? model->probabilities({&original, 1}).values : std::vector<float>());
        },
        [this](const auto& result) { showMain(result.first, result.second); });
    if (m_lens.second)
        m_second->run(explain(*m_lens.second), [this](const Highlight& found) { showPane(m_panes[1], found); });
    if (m_model->classifier->capabilities().readsUserAndItem)
        m_second->append(explain(Method::Attention),
                         [this](const Highlight& found) { m_owners->showAttention(found); });
}

void ReviewView::showMain(const Highlight& highlight, std::span<const float> original) {
    const ClassScheme& classes = m_model->classes;
    m_prediction->setText(highlight.words.empty() ? Tr::tr("No words yet")
                                                  : excerpt(describePrediction(highlight.probabilities, classes), 40));
    m_bar->setProbabilities(highlight.words.empty() ? std::vector<float>() : highlight.probabilities, classes);
    if (!original.empty()) {
        const int was = argmax(original);
        m_change->setText(fill(Tr::tr("was %1 (%2 points)"), describePrediction(original, classes),
                               withSign(100 * (highlight.probabilities[was] - original[was]), 1)));
    } else if (const int truth = classes.classOf(m_original.review); truth != ClassScheme::kNone) {
        m_change->setText(truth == highlight.predicted() ? Tr::tr("Right")
                                                         : fill(Tr::tr("Wrong: it is %1"), classes.names()[truth]));
    } else {
        m_change->setText(m_row ? Tr::tr("Its rating is in no class") : QString());
    }
    showPane(m_panes[0], highlight);
    m_check->check(m_model, m_draft.review, highlight);
    Q_EMIT highlighted();
}

void ReviewView::showPane(Pane& pane, const Highlight& highlight) {
    pane.text->setHighlight(highlight, m_lens.top);
    pane.legend->describe(highlight);
    const Highlight &first = m_panes[0].text->highlight(), &second = m_panes[1].text->highlight();
    m_panes[0].title->setText(labelOf(first.method));
    m_panes[0].title->setVisible(m_lens.second.has_value());
    m_panes[1].title->setText(fill(Tr::tr("%1 · agreement %2"), labelOf(second.method),
                                   decimal(first.text == second.text ? agreement(first, second) : NAN, 2)));
    m_panes[1].title->setToolTip(
        Tr::tr("The rank correlation of the two methods: 1 is the same order of words, 0 no relation."));
}

void ReviewView::pinVariant() {
    const Highlight& shown = m_panes[0].text->highlight();
    if (shown.words.empty())
        return;
    auto* text = new HighlightView(13);
    auto* bar = new PredictionBar;
    text->setHighlight(shown, m_lens.top);
    bar->setProbabilities(shown.probabilities, m_model->classes);
    auto* detail = new ElidedLabel("small");
    detail->setText(labelOf(shown.method) +
                    (m_ownersCard->isHidden() ? QString() : " · " + bylineOf(m_draft.review, m_model->items)));
    QBoxLayout* top =
        row({label(describePrediction(shown.probabilities, m_model->classes), "heading"),
             bar,
             {detail, 1},
             iconButton("pencil", Tr::tr("Edit this variant"), [this, draft = m_draft] { setDraft(draft); })},
            10);
    QWidget* variant = card(column({top, text}, 2));
    variant->setObjectName("variant");
    variant->layout()->setContentsMargins(16, 6, 12, 10);
    top->addWidget(iconButton("x-lg", Tr::tr("Remove this variant"), [variant] { variant->deleteLater(); }));
    m_variants->addWidget(variant);
}

void ReviewView::copy(bool asPicture) {
    const Highlight& shown = m_panes[0].text->highlight();
    const QString caption =
        m_prediction->text() + (m_row && m_workspace.dataset().synthetic ? Tr::tr(" (synthetic review)") : QString());
    auto* data = new QMimeData;
    if (asPicture) {
        data->setImageData(pictureOf(shown, caption, m_lens.top));
    } else {
        data->setText(toQt(shown.text));
        data->setHtml("<meta charset=\"utf-8\"><p><b>" + caption.toHtmlEscaped() + "</b></p>" +
                      highlightAsHtml(shown, m_lens.top) + legendAsHtml(shown));
    }
    QApplication::clipboard()->setMimeData(data);
    Q_EMIT m_workspace.noticed(Tr::tr("Copied."));
}

} // namespace rl::ui
