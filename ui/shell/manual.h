#pragma once

class QWidget;

namespace rl::ui {

/// Shows the pages of docs/, which are built into the program.
void openManual(QWidget* parent);

} // namespace rl::ui
