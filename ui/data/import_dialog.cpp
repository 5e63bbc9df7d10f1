#include "ui/data/import_dialog.h"

#include "core/format.h"
#include "store/dataset_writer.h"
#include "ui/data/dataset_actions.h"
#include "ui/widgets/prompts.h"

#include <QFileInfo>
#include <QHeaderView>

namespace rl::ui {

namespace {
constexpr int kPreviewRows = 40, kPreviewColumns = 100;
}

struct ImportDialog::Preview {
    QStringList entries;
    QStringList columns;
    RoleColumns roles;
    TextTable rows;
    /// Why the file cannot be imported as it stands.
    QString problem;
};

ImportDialog::ImportDialog(QWidget* window, Workspace& workspace, const QString& path)
    : QDialog(window), m_workspace(workspace), m_request{.file = {.table = {path}}},
      m_items(button(
          Tr::tr("Add item details from a second file…"),
          [this] {
              askOpenPath(this, Tr::tr("Item file"), {}, [this](const QString& file) {
                  m_request.items = {file};
                  m_items->setText(plainCaption(fill(Tr::tr("Item details: %1"), QFileInfo(file).fileName())));
              });
          },
          "quiet")),
      m_import(button(Tr::tr("Import"), [this] { startImport(); }, "primary")) {
    setAttribute(Qt::WA_DeleteOnClose);
    setWindowTitle(Tr::tr("Import reviews"));
    m_name->setText(freeDatasetName(workspace.project(), datasetNameFor(path)));
    m_import->setDefault(true);
    m_import->setObjectName("import");
    m_table->setSelectionMode(QAbstractItemView::NoSelection);
    m_table->horizontalHeader()->hide();
    m_table->horizontalHeader()->setStretchLastSection(true);
    m_problem->setObjectName("question");
    m_notice->hide();
    auto* title = new ElidedLabel("title");
    title->setText(QFileInfo(path).fileName());
    setLayout(column({title,
                      makeOptions(),
                      m_notice,
                      {card(column({m_table}), 6), 1},
                      row({m_items, Stretch(), button(Tr::tr("Cancel"), [this] { reject(); }), m_import})},
                     12));
    layout()->setContentsMargins(20, 16, 20, 16);
    resize(1020, 600);
    refresh();
}

QLayout* ImportDialog::makeOptions() {
    m_encoding->setEditable(true);
    m_encoding->addItems({"UTF-8", "windows-1252", "windows-1250", "windows-1251", "windows-1256", "ISO-8859-15",
                          "macintosh", "GB18030", "Big5", "Shift_JIS", "EUC-KR", "UTF-16LE"});
    const std::pair<QString, QString> separators[] = {{Tr::tr("Automatic"), ""},  {Tr::tr("Comma"), ","},
                                                      {Tr::tr("Semicolon"), ";"}, {Tr::tr("Tab"), "\t"},
                                                      {Tr::tr("Bar"), "|"},       {Tr::tr("Space"), " "}};
    for (const auto& [name, separator] : separators)
        m_separator->addItem(name, separator);
    m_dates->addItems({Tr::tr("Automatic"), Tr::tr("Day first"), Tr::tr("Month first")});
    m_scale->addItem(Tr::tr("Automatic"));
    for (const int best : {5, 6, 7, 10, 20, 100})
        m_scale->addItem(toQt(best), best);
    m_name->setAccessibleName(Tr::tr("Name"));
    QBoxLayout* line = row({}, 10);
    for (QWidget* control :
         std::initializer_list<QWidget*>{m_name, m_entry, m_encoding, m_separator, m_dates, m_scale}) {
        QWidget* field = holder(column({label(control->accessibleName(), "small"), control}, 3));
        line->addWidget(field, control == m_name ? 2 : 1);
        if (control == m_entry)
            (m_entryField = field)->hide();
    }
    for (QComboBox* box : {m_entry, m_encoding, m_separator, m_dates, m_scale})
        connect(box, &QComboBox::activated, this, [this, box] {
            if (box != m_dates && box != m_scale)
                m_request.file.columns.clear(); // the columns may now be others
            refresh();
        });
    return line;
}

void ImportDialog::refresh() {
    ReadOptions& file = m_request.file;
    file.table.encoding = m_encoding->currentText();
    file.table.separator = m_separator->currentData().toString();
    file.table.entry = m_entry->currentText();
    file.dateOrder = static_cast<DateOrder>(m_dates->currentIndex());
    file.scale = m_scale->currentData().toDouble();
    m_import->setEnabled(false);
    m_previewer->run([file](const Progress& progress) { return makePreview(file, progress); },
                     [this](const Preview& preview) { showPreview(preview); });
}

ImportDialog::Preview ImportDialog::makePreview(const ReadOptions& options, const Progress& progress) {
    Preview preview;
    try {
        preview.entries = Table::entries(options.table.path);
        const ReviewReader reader(options, progress);
        preview.columns = reader.table().columns().mid(0, kPreviewColumns);
        preview.roles = reader.roles();
        if (reader.question())
            preview.problem = reader.question()->text;
        for (const Record& record : reader.table().sample()) {
            if (preview.rows.size() == kPreviewRows)
                break;
            preview.rows.emplace_back();
            for (int column = 0; column < preview.columns.size(); ++column)
                preview.rows.last() << excerpt(toQt(record.cell(column)), 160);
        }
    } catch (const std::exception& error) {
        preview.problem = messageOf(error);
    }
    return preview;
}

void ImportDialog::showPreview(const Preview& preview) {
    if (m_entry->count() == 0 && preview.entries.size() > 1) {
        m_entry->addItems(preview.entries);
        m_entry->setPlaceholderText(Tr::tr("Automatic"));
        m_entry->setCurrentIndex(-1);
        m_entryField->show();
    }
    m_columns = preview.columns;
    m_roles = preview.roles;
    m_problem->setText(preview.problem);
    m_notice->setVisible(!preview.problem.isEmpty());
    m_import->setEnabled(preview.problem.isEmpty());
    m_items->setEnabled(m_roles.contains(Role::Item));

    m_table->setRowCount(0);
    m_table->setColumnCount(static_cast<int>(m_columns.size()));
    m_table->setRowCount(static_cast<int>(preview.rows.size()) + 2);
    m_table->setRowHeight(0, 42);
    QFont bold = font();
    bold.setWeight(QFont::DemiBold);
    for (int at = 0; at < m_columns.size(); ++at) {
        const auto role = std::ranges::find(m_roles, at, &RoleColumns::value_type::second);
        const bool used = role != m_roles.end();
        QComboBox* picker = comboBox(fill(Tr::tr("Role of %1"), m_columns[at]), 4);
        picker->addItem(Tr::tr("Keep"));
        for (const Role each : kRoles)
            picker->addItem(swatch(theme().accent.rgb()), labelOf(each));
        picker->setCurrentIndex(used ? static_cast<int>(role->first) + 1 : 0);
        connect(
            picker, &QComboBox::activated, this,
            [this, at](int index) { assign(at, index ? std::optional(kRoles.at(index - 1)) : std::nullopt); },
            Qt::QueuedConnection);
        m_table->setCellWidget(0, at, holder(row({picker})));
        for (int line = 1; line < m_table->rowCount(); ++line) {
            auto* item = new QTableWidgetItem(line == 1 ? m_columns[at] : preview.rows[line - 2][at]);
            item->setForeground(used ? theme().text : theme().muted);
            item->setFont(line == 1 ? bold : font());
            m_table->setItem(line, at, item);
        }
        m_table->setColumnWidth(at, used && role->first == Role::Text ? 340 : 124);
    }
}

void ImportDialog::assign(int column, std::optional<Role> role) {
    // From the first choice on, nothing is proposed any more: what the pickers show is what is read.
    std::erase_if(m_roles, [column](const auto& entry) { return entry.second == column; });
    if (role)
        m_roles[*role] = column;
    for (const Role each : kRoles)
        m_request.file.columns[each] = m_roles.contains(each) ? m_columns.value(m_roles[each]) : QString();
    refresh();
}

void ImportDialog::startImport() {
    m_request.name = m_name->text().trimmed();
    m_request.items.encoding = m_request.file.table.encoding;
    Worker* job = m_workspace.startJob(
        Tr::tr("Importing"),
        [request = m_request](const Project& project, const Progress& progress) {
            return importFile(project.path(), request, progress);
        },
        [this](const Dataset& dataset) {
            presentDataset(parentWidget(), m_workspace, dataset);
            deleteLater();
        });
    // A fault deep in the file brings the dialog back with the choices made so far.
    hide();
    disconnect(job, &Worker::failed, &m_workspace, nullptr);
    connect(job, &Worker::failed, this, [this](const QString& message) {
        m_problem->setText(message);
        m_notice->show();
        open();
    });
    connect(job, &Worker::idle, this, [this] {
        if (isHidden())
            deleteLater();
    });
}

} // namespace rl::ui
