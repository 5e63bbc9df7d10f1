#include "ui/inspect/check_panel.h"

#include "insight/tints.h"
#include "reports/summaries.h"
#include "ui/widgets/prompts.h"

#include <QProgressBar>

namespace rl::ui {

CheckPanel::CheckPanel(Workspace& workspace) : m_checker(workspace.makeWorker(this)) {
    QLabel* heading = label(Tr::tr("Do these words matter?"), "heading");
    heading->setMinimumHeight(28);
    m_sentence->setObjectName("check");
    m_curve->setFixedSize(380, 138);
    setLayout(row({{column({heading, m_sentence, Stretch()}, 0), 1}, m_curve}, 24));
}

void CheckPanel::check(const std::shared_ptr<const TrainedModel>& model, const Review& review,
                       const Highlight& highlight) {
    m_checker->run([=](const Progress& progress) { return checkByDeletion(*model, review, highlight, progress); },
                   [this](const DeletionCheck& result) { showCheck(result); });
}

void CheckPanel::showCheck(const DeletionCheck& check) {
    m_sentence->setText(check.sentence());
    Curve top{Tr::tr("Top"), hue::kAttention, {0}, {check.full}}, random{Tr::tr("Random"), 0x8A93A8, {0}, {check.full}};
    for (const DeletionCheck::Step& step : check.steps) {
        if (step.words == top.x.back())
            continue;
        top.x.push_back(step.words);
        top.y.push_back(step.top.removed);
        random.y.push_back(step.random.removed);
    }
    random.x = top.x;
    m_curve->setCurves({top, random}, Tr::tr("Words removed"));
}

void openMethodsDialog(QWidget* parent, Workspace& workspace, const std::shared_ptr<const TrainedModel>& model) {
    QTableWidget *faithful = tableWidget(Tr::tr("Faithfulness")),
                 *plausible = tableWidget(Tr::tr("Agreement with people"));
    auto* bar = new QProgressBar;
    QLabel* problem = paragraph({}, "problem");
    bar->setTextVisible(false);
    QPushButton* choose = button(Tr::tr("Compare with words that people marked…"), {}, "quiet");
    QWidget* plausibleCard = card(column({plausible}), 8);
    plausibleCard->hide();
    QDialog* dialog =
        openDialog(parent, Tr::tr("Which method can be trusted?"),
                   column({paragraph(Tr::tr("Comprehensiveness is how far the prediction's probability falls when a "
                                            "method's top words are removed; higher is better. "
                                            "Sufficiency is how far it falls when only they are kept; lower is better. "
                                            "Both are means over validation reviews."),
                                     "muted"),
                           bar,
                           {card(column({faithful}), 8), 1},
                           row({choose, Stretch()}),
                           problem,
                           {plausibleCard, 1}}),
                   nullptr, {640, 600});
    auto* worker = new Worker(dialog);
    QObject::connect(worker, &Worker::progressed, bar, [bar](const QString&, double fraction) {
        bar->show();
        bar->setValue(static_cast<int>(100 * fraction));
    });
    QObject::connect(worker, &Worker::idle, bar, &QWidget::hide);
    QObject::connect(worker, &Worker::failed, problem, &QLabel::setText);
    worker->append(workspace.withProject([model](const Project& project, const Progress& progress) {
        return scoreFaithfulness(project, *model, kCheckedReviews, progress);
    }),
                   [faithful](const std::vector<MethodScore>& scores) { fillTable(faithful, methodTable(scores)); });
    QObject::connect(choose, &QPushButton::clicked, dialog, [=] {
        askOpenPath(dialog, Tr::tr("JSON Lines with text and marked"), {}, [=](const QString& path) {
            problem->clear();
            worker->append([=](const Progress& progress) { return scoreAgainstMarks(*model, path, progress); },
                           [=](const std::vector<MethodScore>& scores) {
                               fillTable(plausible, methodTable(scores));
                               plausibleCard->show();
                           });
        });
    });
}

} // namespace rl::ui
