#include "core/format.h"
#include "insight/tints.h"
#include "ui/compare/compare_tab.h"

#include <QHeaderView>

namespace rl::ui {

namespace {

template <class Test>
std::vector<Row> rowsWhere(const ScoredRows& scored, Test test) {
    std::vector<Row> rows;
    for (std::size_t index = 0; index < scored.rows.size(); ++index)
        if (test(index))
            rows.push_back(scored.rows[index]);
    return rows;
}

/// Two entries' confusion matrices, and the reviews that only one of them gets right. Seeds: the first of each.
class ErrorsTab : public CompareTab {
public:
    explicit ErrorsTab(Workspace& workspace) : CompareTab(workspace) { setLayout(m_layout); }

    bool suits(const Comparison& comparison) const override { return comparison.classes != nullptr; }

private:
    void refresh() override {
        clear(m_layout);
        const auto [picked, reference] = pair();
        if (&picked != &reference)
            m_layout->addLayout(matrixOf(picked, Tr::tr("A")), 2);
        m_layout->addLayout(matrixOf(reference, Tr::tr("B")), 2);
        if (&picked != &reference)
            m_layout->addLayout(disagreements(picked, reference));
    }

    QLayout* matrixOf(const Entry& entry, const QString& letter) {
        const QStringList& names = m_comparison->classes->names();
        const ScoredRows& scored = entry.scored.front();
        const Confusion confusion = scored.confusion();
        const int count = confusion.classes();
        QTableWidget* table = tableWidget(Tr::tr("Confusion matrix"));
        table->setRowCount(count);
        table->setColumnCount(count + 2);
        table->setHorizontalHeaderLabels(names + QStringList{Tr::tr("Recall"), Tr::tr("Precision")});
        table->setVerticalHeaderLabels(names);
        table->verticalHeader()->show();
        table->verticalHeader()->setSectionResizeMode(QHeaderView::Stretch);
        table->horizontalHeader()->setSectionResizeMode(QHeaderView::Stretch);
        for (const int figure : {count, count + 1})
            table->horizontalHeader()->setSectionResizeMode(figure, QHeaderView::ResizeToContents);
        table->horizontalHeader()->setDefaultAlignment(Qt::AlignCenter);
        table->setSelectionBehavior(QAbstractItemView::SelectItems);
        table->setCursor(Qt::PointingHandCursor);
        table->setProperty("kind", "matrix");
        for (int truth = 0; truth < count; ++truth)
            for (int at = 0; at < count + 2; ++at) {
                auto* item = new QTableWidgetItem(
                    at < count ? toQt(confusion.count(truth, at))
                               : percent(at == count ? confusion.recall(truth) : confusion.precision(truth)));
                item->setTextAlignment(Qt::AlignCenter);
                if (at < count) {
                    QColor colour(at == truth ? hue::kHigh : hue::kLow);
                    colour.setAlphaF(0.55F * std::sqrt(static_cast<float>(confusion.count(truth, at)) /
                                                       static_cast<float>(std::max(1, confusion.actual(truth)))));
                    item->setBackground(colour);
                }
                table->setItem(truth, at, item);
            }
        const auto open = [this, keep = m_comparison, &entry, &scored, &names, count](int truth, int guess) {
            if (guess < count)
                openReviews(fill(Tr::tr("%1 taken for %2"), names[truth], names[guess]),
                            rowsWhere(scored,
                                      [&](std::size_t index) {
                                          return scored.truth[index] == truth &&
                                                 argmax(scored.probabilities[index]) == guess;
                                      }),
                            entry);
        };
        connect(table, &QTableWidget::cellClicked, this, open);
        connect(table, &QTableWidget::cellActivated, this, open);
        auto* title = new ElidedLabel("heading");
        title->setText(letter + ": " + entry.first().name +
                       (entry.runs.size() > 1 ? fill(Tr::tr(", seed %1"), entry.first().seed) : QString()));
        return column({title, label(Tr::tr("True class by row, prediction by column"), "small"), {table, 1}}, 1);
    }

    QLayout* disagreements(const Entry& a, const Entry& b) {
        const auto isRight = [](const Entry& entry, std::size_t index) {
            return argmax(entry.scored.front().probabilities[index]) == entry.scored.front().truth[index];
        };
        const std::tuple<QString, bool, bool> cases[] = {{Tr::tr("A right, B wrong"), true, false},
                                                         {Tr::tr("B right, A wrong"), false, true},
                                                         {Tr::tr("Both wrong"), false, false},
                                                         {Tr::tr("Both right"), true, true}};
        QBoxLayout* list = column({label(Tr::tr("Where they differ"), "heading")}, 4);
        for (const auto& each : cases) {
            const QString& title = std::get<0>(each);
            const std::vector<Row> rows = rowsWhere(a.scored.front(), [&](std::size_t index) {
                return isRight(a, index) == std::get<1>(each) && isRight(b, index) == std::get<2>(each);
            });
            QPushButton* open = button(
                fill(QStringLiteral("%1: %2"), title, rows.size()),
                [this, keep = m_comparison, title, rows, &wrong = std::get<1>(each) ? b : a] {
                    openReviews(title, rows, wrong);
                },
                "quiet");
            open->setEnabled(!rows.empty());
            list->addWidget(open);
        }
        list->addStretch();
        return list;
    }

    QBoxLayout* m_layout = row({}, 24);
};

} // namespace

CompareTab* makeErrorsTab(Workspace& workspace) {
    return new ErrorsTab(workspace);
}

} // namespace rl::ui
