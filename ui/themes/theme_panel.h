#pragma once

#include "insight/themes/slice_themes.h"
#include "ui/shell/workspace.h"
#include "ui/widgets/controls.h"
#include "ui/widgets/histogram.h"

class QScrollArea;

namespace rl::ui {

/// One theme: its figures, its trend, its quotes, and then all its sentences as the model read them.
class ThemePanel : public QWidget {
    Q_OBJECT

public:
    /// `menu` holds what can be done with the theme.
    ThemePanel(Workspace& workspace, QMenu* menu);

    /// `shown` is null for none.
    void describe(const RankedTheme* shown, const SliceThemes& slice, std::shared_ptr<const TrainedModel> model,
                  const ThemeEdits& edits);

Q_SIGNALS:
    /// The user chose a sentence as a quote, or unchose it.
    void quoteToggled(const Mention& mention);

private:
    void append(std::span<const Mention> mentions, QBoxLayout* list);
    void showMore();
    void openReviews(const QString& title, std::vector<Row> rows) const;

    Workspace& m_workspace;
    Worker* m_worker;
    std::shared_ptr<const TrainedModel> m_model;
    RankedTheme m_theme{};
    ThemeEdits m_edits;
    std::size_t m_listed = 0;

    QLabel* m_name = new ElidedLabel("title");
    QLabel* m_summary = paragraph({}, "muted");
    QLabel* m_trendTitle = label(Tr::tr("Share of reviews over time"), "heading");
    Histogram* m_trend = new Histogram(Tr::tr("Trend"));
    QBoxLayout* m_quotes = column({}, 8);
    QBoxLayout* m_sentences = column({}, 8);
    QPushButton *m_open, *m_more;
    QScrollArea* m_area;
};

} // namespace rl::ui
