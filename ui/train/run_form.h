#pragma once

#include "ui/shell/workspace.h"
#include "ui/widgets/controls.h"
#include "ui/widgets/diagram.h"

#include <QFormLayout>
#include <QLineEdit>

namespace rl::ui {

/// The model picker and its settings, built from the registry. A number or choice may be a list, to try each.
class RunForm : public QWidget {
    Q_OBJECT

public:
    explicit RunForm(Workspace& workspace);

    void load(const RunRequest& request);
    /// Throws Error that names what is wrong.
    std::vector<RunRequest> requests() const;

Q_SIGNALS:
    void submitted(const std::vector<RunRequest>& requests);

private:
    const ModelSpec& spec() const;
    /// The form as it stands, lists unexpanded.
    RunRequest base() const;
    int seeds() const;
    void showTask();
    void showDataset();
    void buildEditors();
    QWidget* makeEditor(const SettingSpec& setting);
    QWidget* makeFileEditor(const SettingSpec& setting, const QString& value);
    void set(const SettingSpec& setting, const QString& text);
    void check();
    void submit(const std::function<std::vector<RunRequest>()>& make);

    Workspace& m_workspace;
    /// Only what differs from the defaults. It carries over from one model to the next.
    SettingTexts m_values;
    int m_splitSeed = 0;
    QComboBox* m_task = comboBox(Tr::tr("Task"));
    QBoxLayout* m_presets = column({}, 5);
    QComboBox* m_model = comboBox(Tr::tr("Model"));
    QComboBox* m_split = comboBox(Tr::tr("Split"), 6);
    QComboBox* m_place = comboBox(Tr::tr("Train on"), 6);
    QLineEdit* m_seed = new QLineEdit("1");
    QLineEdit* m_seeds = new QLineEdit("1");
    QLabel* m_summary = paragraph({}, "small");
    QLabel* m_problem = paragraph({}, "problem");
    Diagram* m_diagram = new Diagram(Qt::Vertical);
    QFormLayout* m_prominent;
    QFormLayout* m_further;
    QPushButton* m_train;
};

} // namespace rl::ui
