#pragma once

#include "reports/findings_report.h"
#include "ui/shell/workspace.h"

class QMenu;
class QWidget;

namespace rl::ui {

using EditThemes = std::function<void(const std::function<void(ThemeEdits&)>&)>;

/// Rename and keywords, merge, and hide.
void addThemeActions(QMenu& menu, QWidget* parent, const RankedTheme& current, const SliceThemes& slice,
                     const EditThemes& edit);
/// Asks for a name and keywords. An empty `rule` adds a theme.
void askToEditTheme(QWidget* parent, ThemeRule rule, const EditThemes& edit);
/// Asks for a project and one of its classifiers, and copies that here.
void askToCopyRun(QWidget* parent, Workspace& workspace, const std::function<void(RunId)>& copied);
/// PDF if `path` ends in .pdf, else HTML. It may run on any thread.
void saveFindings(const QString& html, const QString& path);

} // namespace rl::ui
