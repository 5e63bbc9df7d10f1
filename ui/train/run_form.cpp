#include "ui/train/run_form.h"

#include "core/format.h"
#include "data/classes.h"
#include "data/splits.h"
#include "jobs/presets.h"
#include "ui/train/slurm_dialogs.h"
#include "ui/widgets/prompts.h"

#include <QFileInfo>

namespace rl::ui {

namespace {

QFormLayout* formLayout() {
    auto* form = new QFormLayout;
    form->setContentsMargins(0, 0, 0, 0);
    form->setVerticalSpacing(5);
    return form;
}

void addRow(QFormLayout* form, const QString& name, const QString& help, QWidget* editor) {
    QLabel* caption = label(name, "muted");
    caption->setFixedWidth(112);
    caption->setToolTip(plainTip(help));
    editor->setToolTip(plainTip(help));
    editor->setAccessibleName(name);
    editor->setAccessibleDescription(help);
    form->addRow(caption, editor);
}

int wholeNumber(const QLineEdit* edit, double minimum, double maximum) {
    const SettingSpec spec{.key = edit->accessibleName(), .minimum = minimum, .maximum = maximum};
    return spec.parse(edit->text()).toInt();
}

} // namespace

RunForm::RunForm(Workspace& workspace)
    : m_workspace(workspace), m_prominent(formLayout()), m_further(formLayout()),
      m_train(button(
          Tr::tr("Train"), [this] { submit([this] { return requests(); }); }, "primary", whiteIcon("play-fill"))) {
    for (const Task task : {Task::Sentiment, Task::Rating, Task::NextItem})
        m_task->addItem(labelOf(task));
    m_train->setObjectName("train");
    m_train->setFixedHeight(38);

    QFormLayout* experiment = formLayout();
    addRow(experiment, Tr::tr("Split"), Tr::tr("Which reviews are held out. Runs are compared only on one split."),
           m_split);
    addRow(experiment, Tr::tr("Seeds"),
           Tr::tr("Trains each configuration this many times, to tell real differences from luck."), m_seeds);
    addRow(experiment, Tr::tr("First seed"), Tr::tr("The same seed gives the same run."), m_seed);
    addRow(experiment, Tr::tr("Train on"), Tr::tr("This computer, or a cluster as a Slurm job array."), m_place);
    m_place->addItems({Tr::tr("this computer"), "Slurm"});
    QWidget* further = holder(column({paragraph(Tr::tr("Give a list, such as 1,2,3, to try each value."), "small"),
                                      experiment, m_further, m_presets},
                                     5));
    further->hide();
    QPushButton* more = button(Tr::tr("More settings"), {}, "quiet", icon("chevron-right", &Theme::link));
    more->setObjectName("moreSettings");
    connect(more, &QPushButton::clicked, this, [=] {
        further->setVisible(further->isHidden());
        more->setIcon(icon(further->isHidden() ? "chevron-right" : "chevron-down", &Theme::link));
    });
    QScrollArea* area =
        scrolling(column({m_task, m_model, m_summary, m_diagram, holder(m_prominent), more, further, Stretch()}, 9));
    area->widget()->layout()->setContentsMargins(0, 0, 2, 0);
    setLayout(column({{area, 1}, m_problem, m_train}));

    connect(m_task, &QComboBox::currentIndexChanged, this, &RunForm::showTask);
    connect(m_model, &QComboBox::currentIndexChanged, this, &RunForm::buildEditors);
    connect(m_seeds, &QLineEdit::textChanged, this, &RunForm::check);
    connect(m_seed, &QLineEdit::textChanged, this, &RunForm::check);
    connect(&workspace, &Workspace::datasetChanged, this, &RunForm::showDataset);
    showTask();
}

const ModelSpec& RunForm::spec() const {
    return findModel(m_model->currentData().toString());
}

void RunForm::showTask() {
    const auto task = static_cast<Task>(m_task->currentIndex());
    {
        const QSignalBlocker quiet(m_model);
        m_model->clear();
        for (const ModelSpec& model : models())
            if (model.task() == task)
                m_model->addItem(model.title, model.name);
    }
    clear(m_presets);
    for (const Preset& preset : presets())
        if (preset.task == task) {
            QPushButton* queue = button(fill(Tr::tr("Queue “%1”"), preset.title),
                                        [this, &preset] { submit([&] { return preset.requests(base(), seeds()); }); });
            queue->setToolTip(plainTip(preset.help));
            m_presets->addWidget(queue);
        }
    // Settings of one name mean other things in another task.
    m_values = {{"classes", ClassScheme::defaultKind(m_workspace.dataset())}};
    selectData(m_split, defaultSplit(m_workspace.dataset(), task));
    buildEditors();
}

void RunForm::showDataset() {
    const Dataset& dataset = m_workspace.dataset();
    const bool rated = dataset.has(Role::Rating) && dataset.has(Role::User) && dataset.has(Role::Item);
    m_task->setCurrentIndex(static_cast<int>(dataset.rowsWithText > 0 || !dataset.has(Role::Item) ? Task::Sentiment
                                             : rated                                              ? Task::Rating
                                                                                                  : Task::NextItem));
    if (dataset.rowsWithText == 0 && rated)
        selectData(m_model, "mf");
    m_split->clear();
    for (const QString& method : splitMethods(m_workspace.dataset()))
        m_split->addItem(splitLabel(method), method);
    selectData(m_split, defaultSplit(dataset, spec().task()));
    for (const char* key : {"cluster_user", "start_from", "item_features"})
        m_values.remove(key);
    m_values["classes"] = ClassScheme::defaultKind(m_workspace.dataset());
    m_splitSeed = 0;
    buildEditors();
}

void RunForm::load(const RunRequest& request) {
    m_task->setCurrentIndex(static_cast<int>(taskOf(request.model)));
    m_values = request.settings;
    for (const SettingSpec& setting : findModel(request.model).settings)
        if (m_values.value(setting.key) == settingText(setting.fallback) && setting.key != "classes")
            m_values.remove(setting.key);
    m_splitSeed = request.splitSeed;
    m_seed->setText(QString::number(request.seed));
    selectData(m_split, request.splitMethod.isEmpty() ? defaultSplit(m_workspace.dataset(), taskOf(request.model))
                                                      : request.splitMethod);
    selectData(m_model, request.model);
    buildEditors();
}

void RunForm::buildEditors() {
    for (QFormLayout* form : {m_prominent, m_further})
        while (form->rowCount() > 0)
            form->removeRow(0);
    m_summary->setText(spec().summary);
    for (const SettingSpec& setting : spec().settings)
        if (setting.choices.size() != 1) {
            QWidget* editor = makeEditor(setting);
            editor->setObjectName(setting.key);
            addRow(setting.prominent ? m_prominent : m_further, setting.label, setting.help, editor);
        }
    check();
}

QWidget* RunForm::makeEditor(const SettingSpec& setting) {
    const QString value = m_values.value(setting.key, settingText(setting.fallback));
    const auto setText = [this, &setting](const QString& text) { set(setting, text); };
    switch (setting.type) {
    case SettingSpec::Type::Choice:
    case SettingSpec::Type::Switch: {
        QComboBox* box = comboBox(setting.label, 6);
        const QStringList choices = setting.choices.isEmpty() ? QStringList{"on", "off"} : setting.choices;
        for (const QString& choice : choices)
            box->addItem(choice, choice);
        if (setting.key != "classes")
            box->addItem(Tr::tr("try each"), choices.join(','));
        selectData(box, value);
        connect(box, &QComboBox::currentIndexChanged, this, [=] { setText(box->currentData().toString()); });
        return box;
    }
    case SettingSpec::Type::File:
        return makeFileEditor(setting, value);
    default:
        auto* edit = new QLineEdit(value);
        edit->setPlaceholderText(setting.type == SettingSpec::Type::Text ? Tr::tr("none")
                                                                         : settingText(setting.fallback));
        connect(edit, &QLineEdit::textChanged, this, setText);
        return edit;
    }
}

QWidget* RunForm::makeFileEditor(const SettingSpec& setting, const QString& value) {
    QComboBox* box = comboBox(setting.label, 6);
    box->addItems({Tr::tr("none"), Tr::tr("Choose a file…")});
    const auto offer = [this, box, &setting](const QString& path) {
        box->insertItem(1, QFileInfo(path).fileName(), path);
        box->setCurrentIndex(1);
        set(setting, path);
    };
    if (!value.isEmpty())
        offer(value);
    connect(box, &QComboBox::activated, this, [=, this, &setting](int index) {
        if (index + 1 < box->count())
            return set(setting, box->currentData().toString());
        selectData(box, m_values.value(setting.key));
        askOpenPath(box, setting.label, {}, offer);
    });
    return box;
}

void RunForm::set(const SettingSpec& setting, const QString& text) {
    if ((text.isEmpty() || text == settingText(setting.fallback)) && setting.key != "classes")
        m_values.remove(setting.key);
    else
        m_values[setting.key] = text;
    check();
}

int RunForm::seeds() const {
    return wholeNumber(m_seeds, 1, 100);
}

RunRequest RunForm::base() const {
    RunRequest request{spec().name, {}, wholeNumber(m_seed, 0, 1e9), m_split->currentData().toString(), m_splitSeed};
    for (const SettingSpec& setting : spec().settings)
        if (m_values.contains(setting.key))
            request.settings[setting.key] = m_values[setting.key];
    return request;
}

std::vector<RunRequest> RunForm::requests() const {
    return expandSweep({spec().name}, base(), seeds());
}

void RunForm::check() {
    QString problem;
    try {
        const std::vector<RunRequest> all = requests();
        for (auto request = all.rbegin(); request != all.rend(); ++request)
            if (const Settings settings(spec().settings, request->settings); request + 1 == all.rend())
                m_diagram->setBlocks(spec().diagram(settings));
        m_train->setText(' ' + (all.size() == 1 ? Tr::tr("Train")
                                                : Tr::tr("Train %Ln run(s)", nullptr, static_cast<int>(all.size()))));
        m_train->setShortcut(QKeySequence(Qt::CTRL | Qt::Key_Return)); // setText clears it
    } catch (const Error& error) {
        problem = messageOf(error);
    }
    m_problem->setText(excerpt(problem, 300));
    m_problem->setVisible(!problem.isEmpty());
    m_train->setEnabled(problem.isEmpty());
}

void RunForm::submit(const std::function<std::vector<RunRequest>()>& make) {
    try {
        if (m_place->currentIndex() == 0)
            Q_EMIT submitted(make());
        else
            askToSendToSlurm(window(), m_workspace, make());
    } catch (const Error& error) {
        Q_EMIT m_workspace.failed(messageOf(error));
    }
}

} // namespace rl::ui
