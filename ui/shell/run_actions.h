#pragma once

#include "evaluation/comparison.h"
#include "ui/shell/workspace.h"

class QMenu;
class QWidget;

namespace rl::ui {

/// Adds what can be done with a run on any page. `runs` is one run, or the seeds of one configuration.
void addRunActions(QMenu& menu, QWidget* parent, Workspace& workspace, const std::vector<Run>& runs);

/// Asks where, and writes the HTML report of `runs`.
void askToReport(QWidget* parent, Workspace& workspace, const std::vector<Run>& runs,
                 const CompareOptions& options = {}, const std::vector<Row>& rows = {});

/// Shows who is in the run's taste cluster, and what its user is likely to like.
void openClusterDialog(QWidget* parent, Workspace& workspace, const Run& run);

} // namespace rl::ui
