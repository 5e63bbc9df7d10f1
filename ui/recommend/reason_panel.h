#pragma once

#include "insight/explanation.h"
#include "ui/shell/workspace.h"
#include "ui/widgets/controls.h"

#include <QSlider>

namespace rl::ui {

/// A run that recommends, with all that it takes to show it.
struct Advisor {
    std::shared_ptr<const Recommender> recommender;
    /// Only for a run that predicts ratings.
    std::shared_ptr<const Explainer> explainer;
};

/// Why one item is, or is not, recommended to one visitor.
class ReasonPanel : public QWidget {
    Q_OBJECT

public:
    explicit ReasonPanel(Workspace& workspace);

    void explain(const Advisor& advisor, const Visitor& visitor, int item);
    void showNothing();

Q_SIGNALS:
    /// By event of the visitor's history, oldest first; empty if the model has none.
    void historyWeighed(const std::vector<float>& weights);

private:
    struct Rated;

    QWidget* makeGeneratedCard();
    void request();
    void requestRating();
    void showRating(const Rated& rated);
    void showTopics(const Rated& rated);
    void requestRanking();
    void addHeading(const QString& text, const QString& help = {});
    Action opener(Row row) const;

    Workspace& m_workspace;
    Worker* m_worker;
    Advisor m_advisor;
    Visitor m_visitor;
    int m_item = 0;
    int m_draw = 0;
    /// The topic whose reviews are shown; the one that counts most if none was picked.
    std::optional<int> m_topic;

    QLabel* m_name = new ElidedLabel("title");
    QLabel* m_facts = paragraph({}, "small");
    QLabel* m_figure = label({}, "figure");
    QLabel* m_generated = paragraph({}, "reading");
    QLabel* m_unsupported = paragraph({}, "small");
    QComboBox* m_side = comboBox(Tr::tr("Written from"), 11);
    QSlider* m_temperature = new QSlider(Qt::Horizontal);
    QBoxLayout* m_sections = column({}, 8);
    QWidget* m_generatedCard;
};

} // namespace rl::ui
