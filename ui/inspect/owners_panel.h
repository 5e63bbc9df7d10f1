#pragma once

#include "evaluation/trained_model.h"
#include "ui/shell/workspace.h"
#include "ui/widgets/controls.h"
#include "ui/widgets/highlight_view.h"

namespace rl::ui {

/// For models that know the user and the product: each one's attention, and pickers to swap them.
class OwnersPanel : public QWidget {
    Q_OBJECT

public:
    explicit OwnersPanel(Workspace& workspace);

    void setModel(const std::shared_ptr<const TrainedModel>& model);
    void showOwners(const Review& review);
    /// Takes the user's and the product's channels from an attention highlight.
    void showAttention(const Highlight& highlight);

Q_SIGNALS:
    void swapped(const std::string& user, const std::string& item);

private:
    void draw();
    static std::string idIn(const QComboBox* box);

    Workspace& m_workspace;
    std::shared_ptr<const TrainedModel> m_model;
    Review m_review;
    Highlight m_highlight;
    QComboBox* m_level = comboBox(Tr::tr("Level"), 9);
    std::array<QComboBox*, 2> m_pickers{comboBox(Tr::tr("User"), 12), comboBox(Tr::tr("Product"), 12)};
    std::array<QLabel*, 2> m_titles{label({}, "small"), label({}, "small")};
    std::array<HighlightView*, 2> m_views{new HighlightView(13), new HighlightView(13)};
    Worker* m_lister;
};

} // namespace rl::ui
