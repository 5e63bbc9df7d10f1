#pragma once

#include "api/importing.h"
#include "ui/shell/workspace.h"
#include "ui/widgets/controls.h"

#include <QDialog>
#include <QLineEdit>

namespace rl::ui {

/// Shows how a file will be read, lets the user correct that, and imports it.
class ImportDialog : public QDialog {
    Q_OBJECT

public:
    ImportDialog(QWidget* window, Workspace& workspace, const QString& path);

private:
    struct Preview;

    static Preview makePreview(const ReadOptions& options, const Progress& progress);
    QLayout* makeOptions();
    void refresh();
    void showPreview(const Preview& preview);
    void assign(int column, std::optional<Role> role);
    void startImport();

    Workspace& m_workspace;
    ImportRequest m_request;
    QStringList m_columns;
    RoleColumns m_roles;
    Worker* m_previewer = new Worker(this);
    QLineEdit* m_name = new QLineEdit;
    QComboBox* m_entry = comboBox(Tr::tr("Table"));
    QComboBox* m_encoding = comboBox(Tr::tr("Encoding"));
    QComboBox* m_separator = comboBox(Tr::tr("Separator"));
    QComboBox* m_dates = comboBox(Tr::tr("Dates"));
    QComboBox* m_scale = comboBox(Tr::tr("Best rating"));
    QWidget* m_entryField = nullptr;
    QTableWidget* m_table = tableWidget(Tr::tr("Preview"));
    QLabel* m_problem = paragraph();
    QWidget* m_notice = card(column({m_problem}), 10, "notice");
    QPushButton* m_items;
    QPushButton* m_import;
};

} // namespace rl::ui
