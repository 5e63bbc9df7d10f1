#pragma once

#include "reports/exports.h"
#include "ui/shell/workspace.h"

class QMenu;
class QWidget;

namespace rl::ui {

/// Adds what can be done with the current dataset. `view` is the rows and split that the page shows.
void addDatasetActions(QMenu& menu, QWidget* parent, Workspace& workspace, const DatasetExport& view);

void openReceipt(QWidget* parent, const Dataset& dataset);
/// Makes a newly imported dataset the current one, and shows it with its receipt.
void presentDataset(QWidget* window, Workspace& workspace, const Dataset& dataset);

} // namespace rl::ui
