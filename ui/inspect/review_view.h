#pragma once

#include "ui/inspect/check_panel.h"
#include "ui/inspect/draft.h"
#include "ui/inspect/owners_panel.h"
#include "ui/inspect/step_panel.h"
#include "ui/widgets/prediction_bar.h"

#include <QPlainTextEdit>

namespace rl::ui {

/// How highlights are made and shown.
struct Lens {
    Method method = Method::Attention;
    std::optional<Method> second;
    int top = 0; ///< 0 for all words
};

/// One review, large: its highlight and prediction, an editor that they follow, pinned variants, and the check.
class ReviewView : public QWidget {
    Q_OBJECT

public:
    explicit ReviewView(Workspace& workspace);

    /// Keeps the review and the user's edits.
    void setModel(std::shared_ptr<const TrainedModel> model, const Lens& lens);
    void setLens(const Lens& lens);
    /// A stored review, or with no row a blank one to type into.
    void open(std::optional<Row> row, std::optional<Part> part = {});
    /// As if the user had typed it.
    void type(const Review& review, bool wordByWord);
    std::optional<Row> shownRow() const { return m_row; }

Q_SIGNALS:
    /// The main highlight now matches the editor.
    void highlighted();

private:
    struct Pane {
        HighlightView* text = new HighlightView(16);
        Legend* legend = new Legend;
        QLabel* title = new ElidedLabel("small");
        QWidget* widget = nullptr;
    };

    QWidget* makeReading();
    QWidget* makeEditor();
    void setDraft(const Draft& draft);
    void recompute();
    void showMain(const Highlight& highlight, std::span<const float> original);
    void showPane(Pane& pane, const Highlight& highlight);
    void pinVariant();
    void copy(bool asPicture);
    void showWatch();

    Workspace& m_workspace;
    std::shared_ptr<const TrainedModel> m_model;
    Lens m_lens;
    std::optional<Row> m_row;
    Draft m_original, m_draft;
    QLabel* m_prediction = label({}, "figure");
    QLabel* m_change = new ElidedLabel("muted");
    QLabel* m_facts = new ElidedLabel("small");
    PredictionBar* m_bar = new PredictionBar;
    std::array<Pane, 2> m_panes;
    QPlainTextEdit* m_editor = new QPlainTextEdit;
    QPushButton* m_reset = nullptr;
    QToolButton* m_watch = nullptr;
    QBoxLayout* m_variants = column({});
    OwnersPanel* m_owners;
    QWidget* m_ownersCard;
    StepPanel* m_steps;
    QWidget* m_stepsCard;
    QToolButton* m_stepping = nullptr;
    CheckPanel* m_check;
    /// Apart, so that a slow second method never holds up the first.
    Worker *m_first, *m_second;
};

} // namespace rl::ui
