#pragma once

#include "reports/findings_report.h"
#include "ui/data/filter_bar.h"
#include "ui/shell/run_picker.h"
#include "ui/themes/theme_list.h"
#include "ui/themes/theme_panel.h"

#include <QProgressBar>
#include <QStackedWidget>
#include <QTabBar>

namespace rl::ui {

/// What a slice of the reviews complains of and praises, ranked.
class ThemesPage : public QStackedWidget {
    Q_OBJECT

public:
    explicit ThemesPage(Workspace& workspace);

    /// PDF or HTML, by the ending of `path`.
    void saveReport(const QString& path);

protected:
    void showEvent(QShowEvent* event) override;

private:
    enum Against { Nothing, Rest, Another };

    QLayout* makeToolbar();
    QWidget* makeList();
    QMenu* makeThemeMenu();
    void fillMoreMenu(QMenu& menu);
    /// Asks again if the run or the dataset is no longer the one that is shown.
    void followRun();
    void find();
    void showThemes();
    void showCurrent();
    void edit(const std::function<void(ThemeEdits&)>& change);
    void askToExport();

    Workspace& m_workspace;
    RunPicker* m_run;
    FilterBar *m_filter, *m_otherFilter;
    Worker* m_finder;
    /// Filled and used on m_finder's thread alone. Of the run and status in m_indexed.
    std::shared_ptr<std::optional<OpinionIndex>> m_index;
    std::pair<RunId, RunStatus> m_indexed{};
    ThemeEdits m_edits;

    struct Found {
        std::shared_ptr<const SliceThemes> slice = std::make_shared<SliceThemes>();
        std::vector<Row> rows;
        FindingsHeading heading;
        ThemeSource source;
    } m_found;

    QComboBox* m_against = comboBox(Tr::tr("Compare with"), 16);
    QTabBar* m_stances = new QTabBar;
    ThemeList* m_list = new ThemeList;
    QLabel* m_status = new ElidedLabel("small");
    QLabel* m_nothing = paragraph({}, "muted");
    QProgressBar* m_progress = new QProgressBar;
    ThemePanel* m_panel;
};

} // namespace rl::ui
