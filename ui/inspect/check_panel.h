#pragma once

#include "insight/faithfulness.h"
#include "ui/shell/workspace.h"
#include "ui/widgets/chart.h"
#include "ui/widgets/controls.h"

namespace rl::ui {

/// Tests a highlight by deleting its top words, and says what came of it.
class CheckPanel : public QWidget {
public:
    explicit CheckPanel(Workspace& workspace);

    void check(const std::shared_ptr<const TrainedModel>& model, const Review& review, const Highlight& highlight);

private:
    void showCheck(const DeletionCheck& check);

    QLabel* m_sentence = paragraph();
    Chart* m_curve = new Chart(Tr::tr("As words are removed"), true);
    Worker* m_checker;
};

/// Ranks a run's methods by faithfulness and, given a file, by agreement with words that people marked.
void openMethodsDialog(QWidget* parent, Workspace& workspace, const std::shared_ptr<const TrainedModel>& model);

} // namespace rl::ui
