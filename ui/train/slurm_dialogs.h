#pragma once

#include "ui/shell/workspace.h"

class QWidget;

namespace rl::ui {

/// Asks for a folder and sbatch's options, and sends the runs to Slurm.
void askToSendToSlurm(QWidget* parent, Workspace& workspace, const std::vector<RunRequest>& requests);
/// Follows the jobs of a sweep that was sent before.
void askToOpenSweep(QWidget* parent, Workspace& workspace);
void openSweepDialog(QWidget* parent, Workspace& workspace, const QString& folder);

} // namespace rl::ui
