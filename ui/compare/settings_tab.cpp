#include "core/format.h"
#include "ui/compare/compare_tab.h"
#include "ui/widgets/diagram.h"

namespace rl::ui {

namespace {

/// Each entry's architecture, with only the settings in which the entries differ.
class SettingsTab : public CompareTab {
public:
    explicit SettingsTab(Workspace& workspace) : CompareTab(workspace) { setLayout(column({scrolling(m_list)})); }

private:
    void refresh() override {
        clear(m_list);
        for (const Entry& entry : m_comparison->entries) {
            const Run& run = entry.first();
            const ModelSpec* spec = lookUpModel(run.model);
            QStringList differences{run.note};
            for (const QString& key : m_comparison->differingSettings)
                if (const SettingTexts texts = run.settings.shareableTexts(); texts.contains(key))
                    differences << key + '=' + (texts[key].isEmpty() ? Tr::tr("none") : texts[key]);
            differences.removeAll("");
            auto* name = new ElidedLabel("heading");
            name->setText(run.name);
            QWidget* facts = holder(column({name, paragraph(differences.join(", "), "small"), Stretch()}, 2));
            facts->setFixedWidth(190);
            auto* diagram = new Diagram(Qt::Horizontal);
            diagram->setBlocks(spec ? spec->diagram(run.settings)
                                    : std::vector<Block>{{Block::Kind::Output,
                                                          Tr::tr("Outside model"),
                                                          {},
                                                          Tr::tr("Only its predictions were imported.")}});
            m_list->addLayout(row({facts, {diagram, 1}}, 16));
        }
        m_list->addStretch();
    }

    QBoxLayout* m_list = column({}, 10);
};

} // namespace

CompareTab* makeSettingsTab(Workspace& workspace) {
    return new SettingsTab(workspace);
}

} // namespace rl::ui
