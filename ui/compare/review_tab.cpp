#include "core/format.h"
#include "insight/faithfulness.h"
#include "models/registry.h"
#include "reports/highlighted_text.h"
#include "ui/compare/compare_tab.h"
#include "ui/data/review_rows_model.h"
#include "ui/widgets/highlight_view.h"

#include <QLineEdit>
#include <QMenu>

namespace rl::ui {

namespace {

constexpr int kMostModels = 4;

/// One review under up to four models. It steps through those that they disagree on first.
class ReviewTab : public CompareTab {
public:
    explicit ReviewTab(Workspace& workspace) : CompareTab(workspace) {
        m_typed->setPlaceholderText(Tr::tr("Or type a review"));
        m_typed->setAccessibleName(m_typed->placeholderText());
        m_typed->setClearButtonEnabled(true);
        connect(m_typed, &QLineEdit::textChanged, this, &ReviewTab::explain);
        QPushButton* choose = button(Tr::tr("Models"), {}, "", icon("chevron-down"));
        choose->setMenu(m_menu);
        setLayout(column({row({button(Tr::tr("Previous"), [this] { step(-1); }),
                               button(Tr::tr("Next"), [this] { step(1); }),
                               {m_facts, 1},
                               {m_typed, 1},
                               choose}),
                          {scrolling(m_columns), 1}}));
    }

    bool suits(const Comparison& comparison) const override { return comparison.classes != nullptr; }

private:
    using Loaded = std::map<RunId, std::shared_ptr<const TrainedModel>>;

    void refresh() override {
        m_menu->clear();
        const auto [picked, reference] = pair();
        int spare = std::max(0, 3 - (&picked == &reference ? 1 : 2));
        for (const Entry& entry : m_comparison->entries) {
            QAction* action = m_menu->addAction(plainCaption(entry.first().name), this, &ReviewTab::orderRows);
            action->setCheckable(true);
            action->setVisible(lookUpModel(entry.first().model) != nullptr);
            action->setChecked(action->isVisible() && (&entry == &picked || &entry == &reference || spare-- > 0));
        }
        orderRows();
    }

    std::vector<const Entry*> chosen() const {
        std::vector<const Entry*> entries;
        for (int index = 0; index < m_menu->actions().size(); ++index)
            if (m_menu->actions()[index]->isChecked())
                entries.push_back(&m_comparison->entries[index]);
        return entries;
    }

    void orderRows() {
        const std::vector<const Entry*> entries = chosen();
        for (QAction* action : m_menu->actions())
            action->setEnabled(action->isChecked() || std::ssize(entries) < kMostModels);
        std::vector<Row> agreed;
        m_rows.clear();
        for (std::size_t index = 0; index < m_comparison->rows().size(); ++index) {
            const auto answer = [index](const Entry* entry) {
                return argmax(entry->scored.front().probabilities[index]);
            };
            (std::ranges::adjacent_find(entries, std::not_equal_to(), answer) == entries.end() ? agreed : m_rows)
                .push_back(m_comparison->rows()[index]);
        }
        m_disputed = static_cast<int>(m_rows.size());
        m_rows.insert(m_rows.end(), agreed.begin(), agreed.end());
        m_position = 0;
        explain();
    }

    void step(int by) {
        const QSignalBlocker quiet(m_typed);
        m_typed->clear();
        m_position = (m_position + by + static_cast<int>(m_rows.size())) % static_cast<int>(m_rows.size());
        explain();
    }

    void explain() {
        Review review{.text = m_typed->text().toStdString()};
        m_facts->clear();
        if (review.text.empty()) {
            review =
                loadReviews(m_workspace.project(), m_comparison->dataset.id, std::span(m_rows).subspan(m_position, 1))
                    .front();
            const Row row = m_rows[m_position] + 1;
            const QString truth = ratingText(review, m_comparison->dataset) + toQt(review.label);
            m_facts->setText(m_position < m_disputed ? fill(Tr::tr("Disagreement %1 of %2 · row %3 · %4"),
                                                            m_position + 1, m_disputed, row, truth)
                                                     : fill(Tr::tr("They agree · row %1 · %2"), row, truth));
        }
        Loaded wanted;
        for (const Entry* entry : chosen())
            wanted[entry->first().id] =
                m_loadedFrom == m_workspace.project().path() ? m_loaded[entry->first().id] : nullptr;
        m_worker->run(m_workspace.withProject([wanted, review](const Project& project, const Progress& progress) {
            std::pair<Loaded, std::map<RunId, Highlight>> result{wanted, {}};
            for (auto& [id, model] : result.first) {
                model = model ? model : TrainedModel::load(project, id);
                result.second[id] = highlight(*model, review, methodsOf(*model->classifier).front(), {}, progress);
            }
            return result;
        }),
                      [this](const auto& result) {
                          m_loaded = result.first;
                          m_loadedFrom = m_workspace.project().path();
                          clear(m_columns);
                          for (const Entry* entry : chosen())
                              addColumn(*entry, result.second.at(entry->first().id));
                      });
    }

    void addColumn(const Entry& entry, const Highlight& found) {
        auto *name = new ElidedLabel("heading"), *verdict = new ElidedLabel("small");
        auto* text = new HighlightView(13);
        auto* legend = new Legend;
        QLabel* dot = label();
        dot->setPixmap(swatch(colourOf(entry)).pixmap(QSize(14, 14), devicePixelRatio()));
        name->setText(entry.first().name);
        verdict->setText(describePrediction(found.probabilities, *m_comparison->classes) + " · " +
                         labelOf(found.method));
        text->setHighlight(found);
        legend->describe(found);
        QWidget* pane = holder(column({row({dot, {name, 1}}, 4), verdict, text, legend, Stretch()}, 2));
        pane->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Preferred);
        m_columns->addWidget(pane, 1);
    }

    QLineEdit* m_typed = new QLineEdit;
    QLabel* m_facts = new ElidedLabel("small");
    QMenu* m_menu = new QMenu(this);
    QBoxLayout* m_columns = row({}, 20);
    std::vector<Row> m_rows;
    int m_position = 0;
    int m_disputed = 0;
    Loaded m_loaded;
    QString m_loadedFrom;
};

} // namespace

CompareTab* makeReviewTab(Workspace& workspace) {
    return new ReviewTab(workspace);
}

} // namespace rl::ui
