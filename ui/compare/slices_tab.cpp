#include "core/format.h"
#include "ui/compare/compare_tab.h"

namespace rl::ui {

namespace {

constexpr std::size_t kMostGroups = 60;

/// Each entry's score by length, rating or any other column.
class SlicesTab : public CompareTab {
public:
    explicit SlicesTab(Workspace& workspace) : CompareTab(workspace) {
        m_table->setSelectionBehavior(QAbstractItemView::SelectItems);
        m_table->setCursor(Qt::PointingHandCursor);
        setLayout(column({row({m_title, m_field, Stretch()}), {m_table, 1}}, 4));
        connect(m_field, &QComboBox::activated, this, &SlicesTab::refresh);
        connect(m_table, &QTableWidget::cellClicked, this, &SlicesTab::open);
        connect(m_table, &QTableWidget::cellActivated, this, &SlicesTab::open);
    }

private:
    void refresh() override {
        const std::vector<Field> fields = fieldsOf(m_comparison->dataset);
        const QString before =
            m_field->count() ? m_field->currentText() : labelOf({Field::Kind::Length}, m_comparison->dataset);
        m_field->clear();
        for (const Field& field : fields)
            m_field->addItem(labelOf(field, m_comparison->dataset));
        m_field->setCurrentIndex(std::max(0, m_field->findText(before)));
        m_title->setText(fill(Tr::tr("%1 by"), m_comparison->metric.label));
        m_slices.clear();
        m_worker->run(m_workspace.withProject([comparison = m_comparison, field = fields.at(m_field->currentIndex())](
                                                  const Project& project, const Progress&) {
            return sliceBy(project, *comparison, field, kMostGroups);
        }),
                      [this](std::vector<Slice> slices) {
                          m_slices = std::move(slices);
                          TextTable table{{m_field->currentText(), Tr::tr("Reviews")}};
                          for (const Entry& entry : m_comparison->entries)
                              table.first() << excerpt(entry.first().name, 30);
                          for (const Slice& slice : m_slices) {
                              table.append({slice.name, toQt(slice.rows.size())});
                              for (const double score : slice.scores)
                                  table.last() << m_comparison->metric.text(score);
                          }
                          fillTable(m_table, table);
                          for (int entry = 0; entry < std::ssize(m_comparison->entries); ++entry)
                              m_table->horizontalHeaderItem(entry + 2)->setIcon(
                                  swatch(colourOf(m_comparison->entries[entry])));
                      });
    }

    void open(int line, int at) {
        if (line < std::ssize(m_slices))
            openReviews(m_field->currentText() + ": " + m_slices[line].name, m_slices[line].rows,
                        m_comparison->entries.at(at < 2 ? m_picked : at - 2));
    }

    QLabel* m_title = label({}, "heading");
    QComboBox* m_field = comboBox(Tr::tr("Group by"), 14);
    QTableWidget* m_table = tableWidget(Tr::tr("Scores by group"));
    std::vector<Slice> m_slices;
};

} // namespace

CompareTab* makeSlicesTab(Workspace& workspace) {
    return new SlicesTab(workspace);
}

} // namespace rl::ui
