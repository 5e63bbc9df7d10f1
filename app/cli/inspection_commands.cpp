#include "api/answering.h"
#include "command.h"
#include "core/files.h"
#include "core/format.h"
#include "core/platform.h"
#include "models/registry.h"
#include "nn/hardware.h"
#include "reports/highlighted_text.h"
#include "reports/summaries.h"

namespace rl::cli {

namespace {

std::shared_ptr<const TrainedModel> loadModel(const Project& project, const Arguments& arguments) {
    platform::reuseFreedMemory();
    nn::useThreads(0);
    return TrainedModel::load(project, arguments.run());
}

void predict(const Arguments& arguments, Console& console) {
    if (taskOf(loadRun(arguments.project(), arguments.run()).model) != Task::Sentiment)
        return predictRatings(arguments, console);
    const auto model = loadModel(arguments.project(), arguments);
    forEachChunk(
        {Role::Text}, arguments.file(),
        [&](const RowChunk& chunk) {
            const Matrix probabilities = model->probabilities(chunk.reviews);
            for (int row = 0; row < chunk.problems.size(); ++row) {
                if (answerProblem(chunk.problems[row], console))
                    continue;
                if (console.json)
                    console.result(predictionAsJson(probabilities[row], model->classes));
                else
                    console.say(describePrediction(probabilities[row], model->classes).leftJustified(18) +
                                excerpt(toQt(chunk.reviews[row].text), 80));
            }
        },
        console.progress());
}

void highlightFile(const Arguments& arguments, Console& console) {
    const auto model = loadModel(arguments.project(), arguments);
    const Method method = findMethod(*model->classifier, arguments.text("--method"));
    const int top = arguments.integer("--top", 0, 1);
    std::optional<OutputFile> page;
    if (arguments.has("--html"))
        page.emplace(arguments.text("--html")).write("<!DOCTYPE html>\n<meta charset=\"utf-8\">\n");
    forEachChunk(
        {Role::Text}, arguments.file(),
        [&](const RowChunk& chunk) {
            const std::vector<Highlight> highlights = highlightAll(*model, chunk.reviews, method, console.progress());
            for (int row = 0; row < chunk.problems.size(); ++row) {
                if (answerProblem(chunk.problems[row], console))
                    continue;
                const Highlight& found = highlights[row];
                const QString verdict = describePrediction(found.probabilities, model->classes);
                if (page)
                    page->write(
                        ("<h4>" + verdict.toHtmlEscaped() + "</h4>" + highlightAsHtml(found, top) + legendAsHtml(found))
                            .toUtf8());
                if (console.json)
                    console.result(highlightAsJson(found, model->classes));
                else if (!page)
                    console.result({}, terminalSafe(verdict) + " · " + legendForTerminal(found, console.colour()) +
                                           '\n' + highlightForTerminal(found, console.colour(), top) + '\n');
            }
        },
        console.progress());
    if (page)
        page->commit();
}

void checkFile(const TrainedModel& model, const Arguments& arguments, Console& console) {
    const Method method = findMethod(*model.classifier, arguments.text("--method"));
    forEachChunk(
        {Role::Text}, arguments.file(),
        [&](const RowChunk& chunk) {
            for (int row = 0; row < chunk.problems.size(); ++row) {
                if (answerProblem(chunk.problems[row], console))
                    continue;
                const Highlight found = highlight(model, chunk.reviews[row], method, {}, console.progress());
                const DeletionCheck check = checkByDeletion(model, chunk.reviews[row], found);
                const DeletionCheck::Outcome top = check.drop(&DeletionCheck::Step::top),
                                             random = check.drop(&DeletionCheck::Step::random);
                console.result({{"prediction", model.classes.prediction(found.predicted())},
                                {"method", keyOf(method)},
                                {"comprehensiveness", top.removed},
                                {"sufficiency", top.alone},
                                {"random_comprehensiveness", random.removed},
                                {"random_sufficiency", random.alone},
                                {"sentence", check.sentence()}},
                               terminalSafe(check.sentence()));
            }
        },
        console.progress());
}

void check(const Arguments& arguments, Console& console) {
    const Project project = arguments.project();
    const auto model = loadModel(project, arguments);
    if (arguments.has("FILE"))
        return checkFile(*model, arguments, console);
    const std::vector<MethodScore> scores =
        arguments.has("--rationales")
            ? scoreAgainstMarks(*model, arguments.text("--rationales"), console.progress())
            : scoreFaithfulness(project, *model, arguments.integer("--reviews", kCheckedReviews, 1),
                                console.progress());
    for (const MethodScore& score : scores)
        console.result({{"method", score.method ? keyOf(*score.method) : "random"},
                        {"comprehensiveness", score.comprehensiveness},
                        {"sufficiency", score.sufficiency},
                        {"auprc", score.auprc},
                        {"reviews", score.reviews}});
    console.table(methodTable(scores));
}

} // namespace

QList<Command> inspectionCommands() {
    const QList<Option> run{projectOption(), runOption()};
    const Option method{"--method", Tr::tr("attention, contribution, weights, integrated-gradients or leave-one-out")};
    QList<Option> optionalFile = fileOptions();
    optionalFile.first() = {"FILE", Tr::tr("Check each of these reviews, and not the run as a whole")};
    return {
        {"predict", Tr::tr("Predict each row of a file"), run + fileOptions(), predict},
        {"highlight", Tr::tr("Show the words behind each prediction"),
         run + fileOptions() +
             QList<Option>{method,
                           {"--top", Tr::tr("Mark only this many words")},
                           {"--html", Tr::tr("Write them to this HTML file")}},
         highlightFile},
        {"check", Tr::tr("Measure how far each kind of highlight can be trusted"),
         run + optionalFile +
             QList<Option>{method,
                           {"--reviews", Tr::tr("How many validation reviews to check")},
                           {"--rationales", Tr::tr("Compare with the words that people marked in this file")}},
         check},
    };
}

} // namespace rl::cli
