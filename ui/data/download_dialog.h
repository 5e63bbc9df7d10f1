#pragma once

#include "ui/shell/workspace.h"

class QWidget;

namespace rl::ui {

/// Lists the public datasets with their size, credit and terms, and fetches the one that the user picks.
void openDownloadDialog(QWidget* window, Workspace& workspace);

} // namespace rl::ui
