#include "evaluation/outside_predictions.h"

#include "data/cells.h"
#include "data/roles.h"
#include "evaluation/sentiment_task.h"

#include <QJsonDocument>

#include <numeric>

namespace rl {

namespace {

std::vector<float> probabilitiesIn(const Record& record, int listColumn, int classColumn, const ClassScheme& classes) {
    std::vector<float> probabilities;
    if (const std::string_view list = record.cell(listColumn); !list.empty()) {
        for (const QJsonValue& value : QJsonDocument::fromJson(QByteArray(list.data(), std::ssize(list))).array())
            probabilities.push_back(static_cast<float>(value.toDouble(-1)));
        if (std::ssize(probabilities) != classes.size() || std::ranges::min(probabilities) < 0 ||
            std::abs(std::reduce(probabilities.begin(), probabilities.end()) - 1) > 0.02)
            throw Error(
                Tr::tr("Line %1: probabilities must be a list that adds up to 1, with one number for each of: %2."),
                record.line, classes.names().join(", "));
        return probabilities;
    }
    if (trimmed(record.cell(classColumn)).empty())
        return {};
    const int label = classes.classNamed(record.cell(classColumn));
    if (label == ClassScheme::kNone)
        throw Error(
            Tr::tr("Line %1: the prediction “%2” is none of the classes %3. Correct it, or choose other classes."),
            record.line, record.cell(classColumn), classes.names().join(", "));
    probabilities.resize(classes.size());
    probabilities[label] = 1;
    return probabilities;
}

/// By row of the dataset; empty where the file has no answer.
std::vector<std::vector<float>> readAnswers(const QString& path, const Dataset& dataset, const ClassScheme& classes) {
    Table table({path});
    const int rowColumn = findColumn(table.columns(), "row"), listColumn = findColumn(table.columns(), "probabilities");
    const int classColumn = findColumn(table.columns(), "prediction");
    if (listColumn < 0 && classColumn < 0)
        throw Error(Tr::tr("“%1” needs a column named prediction or probabilities."), path);
    std::vector<std::vector<float>> answers(dataset.rows);
    Row lines = 0;
    for (Record record; table.next(record); ++lines) {
        if (!record.problem.isEmpty())
            throw Error(Tr::tr("Line %1 cannot be read: %2."), record.line, record.problem);
        const double row = rowColumn < 0 ? lines + 1 : parseNumber(record.cell(rowColumn)).value_or(0);
        if (row < 1 || row > dataset.rows || !answers[static_cast<Row>(row) - 1].empty())
            throw Error(
                Tr::tr(
                    "Line %1 is for no row of the dataset, or repeats one. Rows count from 1 to %2, as in the export."),
                record.line, dataset.rows);
        answers[static_cast<Row>(row) - 1] = probabilitiesIn(record, listColumn, classColumn, classes);
    }
    if (rowColumn < 0 && lines != dataset.rows)
        throw Error(
            Tr::tr(
                "The file has %1 rows and the dataset %2. Give one line for each, or add the export's “row” column."),
            lines, dataset.rows);
    return answers;
}

} // namespace

Run importPredictions(const Project& project, Run run, const QString& path, const Progress& progress) {
    const SentimentTask task(project, run, progress);
    const std::vector<std::vector<float>> answers = readAnswers(path, task.dataset(), task.classes());
    Predictions predictions;
    for (const Part part : {Part::Valid, Part::Test}) {
        const SentimentTask::Rows& held = task.rows(part);
        ScoredRows& scored = predictions[part] = {.probabilities = Matrix(0, task.classes().size())};
        const auto unanswered = [&](Row row) { return answers[row].empty(); };
        if (std::ranges::all_of(held.rows, unanswered))
            continue;
        // Leaving out the hard rows would be an easy way to win.
        if (const auto missing = std::ranges::find_if(held.rows, unanswered); missing != held.rows.end())
            throw Error(
                Tr::tr("Row %1 (%2) has no prediction. Predict all of its part, on the split that the export shows."),
                *missing + 1, keyOf(part));
        scored.rows = held.rows;
        scored.truth = held.labels;
        for (const Row row : held.rows)
            std::ranges::copy(answers[row], std::back_inserter(scored.probabilities.values));
    }
    if (predictions[Part::Valid].rows.empty() && predictions[Part::Test].rows.empty())
        throw Error(Tr::tr("The file has no prediction for a validation or test row."));
    run.model = kOutsideModel;
    run.status = RunStatus::Failed; // until its predictions are stored
    const RunId id = addRuns(project, {run}).front().id;
    updateRun(project, id,
              {.files = {{RunFile::Predictions, {toBytes(predictions)}}},
               .status = RunStatus::Finished,
               .result = task.result(predictions)});
    return loadRun(project, id);
}

} // namespace rl
