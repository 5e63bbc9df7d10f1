#include "ui/inspect/review_list_model.h"

#include "core/format.h"
#include "reports/highlighted_text.h"
#include "ui/widgets/theme.h"
#include "ui/widgets/tinted_text.h"

#include <QPainter>

namespace rl::ui {

namespace {

constexpr std::size_t kBatch = 16, kCached = 2000;

/// The word to start an excerpt at, so that the strongest word is in it.
int excerptStart(const Highlight& highlight) {
    constexpr std::ptrdiff_t kWordsThatFit = 14, kLeadIn = 7;
    const auto strongest = std::ranges::max_element(highlight.words, {},
                                                    [](const HighlightedWord& word) { return std::abs(word.weight); });
    auto start = strongest - highlight.words.begin() < kWordsThatFit
                     ? highlight.words.begin()
                     : std::min(strongest - kLeadIn, highlight.words.end() - kWordsThatFit);
    while (start < strongest && !start->isWord)
        ++start;
    return static_cast<int>(start - highlight.words.begin());
}

} // namespace

HighlightedRowsModel::HighlightedRowsModel(Workspace& workspace, QObject* parent)
    : ReviewRowsModel(workspace, parent), m_highlighter(workspace.makeWorker(this)) {
    m_soon->setSingleShot(true);
    connect(m_soon, &QTimer::timeout, this, &HighlightedRowsModel::fetchWanted);
}

void HighlightedRowsModel::setTrainedModel(std::shared_ptr<const TrainedModel> model,
                                           std::shared_ptr<const Split> split) {
    m_highlighter->cancel();
    m_model = std::move(model);
    m_split = std::move(split);
    m_highlights.clear();
    m_wanted.clear();
    if (!m_model)
        setRows({});
}

const Highlight* HighlightedRowsModel::highlightOf(int index) const {
    if (const auto found = m_highlights.find(rows()[index]); found != m_highlights.end())
        return &found->second;
    if (std::ranges::count(m_wanted, rows()[index]) == 0)
        m_wanted.push_back(rows()[index]);
    m_soon->start(0);
    return nullptr;
}

void HighlightedRowsModel::fetchWanted() {
    if (!m_model || m_wanted.empty())
        return;
    // Rows that were scrolled past are asked for again if they come back.
    std::vector<Row> rows(m_wanted.end() - static_cast<std::ptrdiff_t>(std::min(kBatch, m_wanted.size())),
                          m_wanted.end());
    m_wanted.clear();
    m_highlighter->run(
        m_workspace.withProject([model = m_model, rows](const Project& project, const Progress& progress) {
            return highlightAll(*model, loadReviews(project, model->dataset.id, rows), quickMethod(*model->classifier),
                                progress);
        }),
        [this, rows](std::vector<Highlight> highlights) {
            if (m_highlights.size() > kCached)
                m_highlights.clear();
            for (std::size_t index = 0; index < rows.size(); ++index)
                m_highlights[rows[index]] = std::move(highlights[index]);
            if (rowCount() > 0)
                Q_EMIT dataChanged(index(0, 0), index(rowCount() - 1, 0));
        });
}

QVariant HighlightedRowsModel::data(const QModelIndex& index, int role) const {
    return index.isValid() && role == Qt::AccessibleTextRole ? excerpt(toQt(review(index.row()).text), 200)
                                                             : QVariant();
}

void HighlightedRowDelegate::paint(QPainter* painter, const QStyleOptionViewItem& option,
                                   const QModelIndex& index) const {
    const auto& rows = static_cast<const HighlightedRowsModel&>(*index.model());
    const TrainedModel* model = rows.trainedModel();
    if (!model)
        return;
    painter->save();
    painter->setRenderHint(QPainter::Antialiasing);
    painter->fillRect(option.rect.adjusted(6, option.rect.height() - 1, -6, 0), theme().border);
    painter->setPen(Qt::NoPen);
    painter->setBrush(theme().selection);
    if (option.state & QStyle::State_Selected)
        painter->drawRoundedRect(option.rect, 7, 7);

    const Review& review = rows.review(index.row());
    const Highlight* found = rows.highlightOf(index.row());
    const Part part = rows.partOf(index.row());
    const int truth = model->classes.classOf(review);
    QRect top = option.rect.adjusted(9, 8, -9, 0);
    top.setHeight(15);
    QFont small = smallFont();
    painter->setFont(small);
    painter->setPen(part == Part::Train ? theme().warning : theme().muted);
    painter->drawText(top, Qt::AlignRight | Qt::AlignVCenter,
                      ratingText(review, model->dataset) + excerpt(toQt(review.label), 14) + "  " + labelOf(part));
    if (found) {
        static const QIcon right = icon("check-circle-fill", &Theme::good), wrong = icon("x-circle-fill", &Theme::bad),
                           unjudged = icon("info-circle");
        (truth == ClassScheme::kNone   ? unjudged
         : truth == found->predicted() ? right
                                       : wrong)
            .paint(painter, QRect(top.topLeft() + QPoint(0, 1), QSize(12, 12)));
        small.setWeight(QFont::DemiBold);
        painter->setFont(small);
        painter->setPen(theme().muted);
        painter->drawText(top.adjusted(17, 0, 0, 0), Qt::AlignVCenter,
                          excerpt(describePrediction(found->probabilities, model->classes), 26));
    }
    TintedText text(found ? *found : Highlight{review.text}, option.font);
    text.layOut(option.rect.width() - 14, 2, found ? excerptStart(*found) : 0);
    text.draw(*painter, option.rect.topLeft() + QPoint(7, 27));
    painter->restore();
}

} // namespace rl::ui
