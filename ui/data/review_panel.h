#pragma once

#include "ui/shell/workspace.h"
#include "ui/widgets/controls.h"

#include <QPlainTextEdit>

namespace rl::ui {

/// One whole review with all its fields.
class ReviewPanel : public QWidget {
public:
    explicit ReviewPanel(Workspace& workspace);

    /// Null for none.
    void showReview(const Review* review);

private:
    Workspace& m_workspace;
    QLabel* m_heading = new ElidedLabel("heading");
    QLabel* m_byline = paragraph({}, "small");
    QPlainTextEdit* m_text = new QPlainTextEdit;
};

} // namespace rl::ui
