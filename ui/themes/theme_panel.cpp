#include "ui/themes/theme_panel.h"

#include "core/format.h"
#include "insight/faithfulness.h"
#include "reports/findings_report.h"
#include "ui/data/review_rows_model.h"
#include "ui/widgets/highlight_view.h"
#include "ui/widgets/quote_card.h"

#include <QScrollArea>
#include <QScrollBar>

namespace rl::ui {

namespace {

constexpr std::size_t kSentencesAtOnce = 20;

struct Sentence {
    Mention mention;
    Review review;
    Highlight highlight;
};

/// The first that has a sign, so that the colour says which way a word pushes.
Method signedMethod(const Classifier& classifier) {
    const Classifier::Capabilities can = classifier.capabilities();
    return !can.splitsScore ? Method::LeaveOneOut : can.isLinear ? Method::Weights : Method::Contribution;
}

} // namespace

ThemePanel::ThemePanel(Workspace& workspace, QMenu* menu)
    : m_workspace(workspace), m_worker(workspace.makeWorker(this)),
      m_open(button(Tr::tr("Open the reviews"), [this] { openReviews(m_theme.name, m_theme.rows); })),
      m_more(button({}, [this] { showMore(); }, "quiet")) {
    QToolButton* edit = iconButton("three-dots", Tr::tr("Rename, merge or hide this theme"), {});
    edit->setMenu(menu);
    m_more->setObjectName("moreSentences");
    m_open->setObjectName("openReviews");
    m_trend->setFixedHeight(84);
    m_area = scrolling(column({m_summary, m_trendTitle, m_trend, label(Tr::tr("Quotes"), "heading"), m_quotes,
                               m_sentences, row({m_more, Stretch()}), Stretch()},
                              10));
    m_area->widget()->layout()->setContentsMargins(0, 0, 4, 0);
    setLayout(column({row({{m_name, 1}, m_open, edit}), {m_area, 1}}, 6));
}

void ThemePanel::describe(const RankedTheme* shown, const SliceThemes& slice, std::shared_ptr<const TrainedModel> model,
                          const ThemeEdits& edits) {
    m_worker->cancel();
    setVisible(shown != nullptr);
    if (!shown)
        return;
    m_theme = *shown;
    m_model = std::move(model);
    m_edits = edits;
    m_name->setText(shown->name);
    m_summary->setText(describeTheme(*shown, slice));
    std::vector<Histogram::Bar> bars;
    const std::vector<double> shares = trendShares(*shown, slice);
    for (std::size_t period = 0; period < shares.size(); ++period) {
        const auto& [name, reviews] = slice.periods[period];
        bars.push_back({period % (1 + shares.size() / 5) == 0 ? name : QString(), name, shown->trend[period],
                        shares[period],
                        fill(Tr::tr("%1 of %2 reviews, %3"), shown->trend[period], reviews, percent(shares[period]))});
    }
    m_trend->setBars(std::move(bars));
    for (QWidget* part : std::initializer_list<QWidget*>{m_trendTitle, m_trend})
        part->setVisible(shares.size() > 1);
    clear(m_quotes);
    clear(m_sentences);
    m_area->verticalScrollBar()->setValue(0);
    m_listed = 0;
    m_more->setText(Tr::tr("Show all %Ln sentence(s)", nullptr, static_cast<int>(shown->mentions.size())));
    m_more->show();
    append(shown->quotes, m_quotes);
}

void ThemePanel::showMore() {
    if (m_listed == 0)
        m_sentences->addWidget(label(Tr::tr("All sentences, the clearest first"), "heading"));
    const std::span next =
        std::span(m_theme.mentions).subspan(m_listed, std::min(kSentencesAtOnce, m_theme.mentions.size() - m_listed));
    m_listed += next.size();
    m_more->setText(Tr::tr("Show more (%Ln left)", nullptr, static_cast<int>(m_theme.mentions.size() - m_listed)));
    m_more->setVisible(m_listed < m_theme.mentions.size());
    append(next, m_sentences);
}

void ThemePanel::append(std::span<const Mention> mentions, QBoxLayout* list) {
    const auto work = [model = m_model, dataset = m_workspace.dataset().id,
                       mentions = std::vector(mentions.begin(), mentions.end())](const Project& project,
                                                                                 const Progress& progress) {
        std::vector<Sentence> sentences;
        for (const Mention& mention : mentions) {
            progress.throwIfCancelled();
            const auto [text, review] = textOf(project, dataset, mention);
            sentences.push_back({mention, review, highlight(*model, {.text = text}, signedMethod(*model->classifier))});
        }
        return sentences;
    };
    m_worker->append(m_workspace.withProject(work), [this, list](const std::vector<Sentence>& sentences) {
        for (const Sentence& sentence : sentences) {
            const Mention mention = sentence.mention;
            auto* view = new HighlightView(14);
            view->setHighlight(sentence.highlight, 4);
            QToolButton* pin = iconButton("pin-angle", Tr::tr("Quote this in the report"),
                                          [this, mention] { Q_EMIT quoteToggled(mention); });
            pin->setCheckable(true);
            pin->setChecked(m_edits.quotes.contains({mention.row, mention.span.begin}));
            pin->setIconSize({12, 12});
            const Review anonymous{.item = sentence.review.item, .time = sentence.review.time};
            const QString byline =
                ratingText(sentence.review, m_workspace.dataset()) + "  " + bylineOf(anonymous, m_workspace.items());
            list->addWidget(quoteCard(
                view, byline.trimmed().isEmpty() ? fill(Tr::tr("Row %1"), mention.row + 1) : byline,
                [this, row = mention.row] { openReviews(fill(Tr::tr("Row %1"), row + 1), {row}); }, pin));
        }
    });
}

void ThemePanel::openReviews(const QString& title, std::vector<Row> rows) const {
    Q_EMIT m_workspace.selectionRequested({title, std::move(rows)});
}

} // namespace rl::ui
