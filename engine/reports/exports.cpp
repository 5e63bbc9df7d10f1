#include "reports/exports.h"

#include "core/files.h"
#include "core/random.h"
#include "data/times.h"
#include "evaluation/sentiment_task.h"
#include "reports/highlighted_text.h"
#include "reports/tables.h"

#include <QDir>
#include <QJsonDocument>

namespace rl {

namespace {

QJsonValue valueOf(const Review& review, Role role) {
    const auto unlessEmpty = [](const QString& text) { return text.isEmpty() ? QJsonValue() : text; };
    switch (role) {
    case Role::Text:
        return toQt(review.text);
    case Role::Title:
        return toQt(review.title);
    case Role::Rating:
        return review.rating ? QJsonValue(*review.rating) : QJsonValue();
    case Role::Label: {
        // Labels that are plain whole numbers go out as numbers, as predictions do.
        const QString label = toQt(review.label);
        return QString::number(label.toInt()) == label ? QJsonValue(label.toInt()) : unlessEmpty(label);
    }
    case Role::User:
        return unlessEmpty(toQt(review.user));
    case Role::Item:
        return unlessEmpty(toQt(review.item));
    case Role::Time:
        return review.time ? isoTime(*review.time) : QJsonValue();
    case Role::Session:
        return unlessEmpty(toQt(review.session));
    case Role::Split:
        break;
    }
    return unlessEmpty(keyOf(review.split));
}

/// With the words as the model read them, so that other programs need not copy the tokeniser.
QJsonObject classifiedAsJson(const ScoredRows& scored, std::size_t index, const Corpus& corpus,
                             const ClassScheme& classes) {
    QJsonArray words;
    for (const Word word : corpus.documents[index].words)
        words.append(toQt((*corpus.lexicon)[word.id]));
    QJsonObject json = predictionAsJson(scored.probabilities[index], classes);
    json["truth"] = classes.prediction(scored.truth[index]);
    json["words"] = words;
    return json;
}

QByteArray jsonLine(const QJsonObject& object) {
    return QJsonDocument(object).toJson(QJsonDocument::Compact) + '\n';
}

} // namespace

void exportDataset(const Project& project, const DatasetExport& what, ExportFormat format,
                   const std::function<void(const QByteArray&)>& write, const Progress& progress) {
    const Dataset& dataset = what.dataset;
    std::vector<Role> roles;
    QStringList names;
    for (const Role role : kRoles)
        if (dataset.has(role) || (role == Role::Split && what.split)) {
            roles.push_back(role);
            names << keyOf(role);
        }
    QStringList keptNames = dataset.keptColumns;
    for (QString& name : keptNames)
        if (name == "row" || what.extras.names.contains(name))
            name += " (as written)";
    if (format == ExportFormat::Csv)
        write(csvLine(QStringList{"row"} + names + keptNames + what.extras.names).toUtf8());

    const auto writeRow = [&](Row row, Review& review, const QJsonArray& extras) {
        review.kept.resize(keptNames.size());
        if (what.split)
            review.split = what.split->parts[row];
        if (format == ExportFormat::Csv) {
            QStringList cells{QString::number(row + 1)};
            for (const Role role : roles)
                cells << settingText(valueOf(review, role));
            for (const std::string& cell : review.kept)
                cells << toQt(cell);
            for (const QJsonValue& extra : extras)
                cells << settingText(extra);
            return write(csvLine(cells).toUtf8());
        }
        QJsonObject object{{"row", row + 1}};
        for (const QString key : {"text", "rating", "label", "user", "item", "time", "split"})
            object[key] = QJsonValue();
        for (qsizetype index = 0; index < names.size(); ++index)
            object[names[index]] = valueOf(review, roles[index]);
        for (qsizetype index = 0; index < keptNames.size(); ++index)
            object[keptNames[index]] = toQt(review.kept[index]);
        for (qsizetype index = 0; index < extras.size(); ++index)
            object[what.extras.names[index]] = extras[index];
        write(jsonLine(object));
    };
    constexpr std::size_t kChunk = 4096;
    const std::vector<Row> rows = what.rows ? *what.rows : indices(dataset.rows);
    for (std::size_t first = 0; first < rows.size(); first += kChunk) {
        progress.report(Tr::tr("Exporting"), static_cast<double>(first) / static_cast<double>(rows.size()));
        const std::span some = std::span(rows).subspan(first, std::min(kChunk, rows.size() - first));
        std::vector<Review> reviews = loadReviews(project, dataset.id, some);
        const std::vector<QJsonArray> extras =
            what.extras.cells ? what.extras.cells(some, reviews) : std::vector<QJsonArray>(some.size());
        for (std::size_t index = 0; index < reviews.size(); ++index)
            writeRow(some[index], reviews[index], extras[index]);
    }
}

void saveDataset(const Project& project, const DatasetExport& what, const QString& path, const Progress& progress) {
    const bool json = path.endsWith(".jsonl", Qt::CaseInsensitive) || path.endsWith(".json", Qt::CaseInsensitive);
    OutputFile file(path);
    if (!json)
        file.write("\xEF\xBB\xBF"); // Excel needs the mark to read UTF-8
    exportDataset(
        project, what, json ? ExportFormat::JsonLines : ExportFormat::Csv,
        [&](const QByteArray& line) { file.write(line); }, progress);
    file.commit();
}

QJsonObject runAsJson(const Run& run) {
    const RunProgress& progress = run.progress;
    QJsonObject json{{"run", number(run.id)},
                     {"name", run.name},
                     {"note", run.note},
                     {"model", run.model},
                     {"status", keyOf(run.status)},
                     {"seed", run.seed},
                     {"split_by", run.splitMethod},
                     {"settings", run.settings.json()},
                     {"step", progress.step},
                     {"best_step", progress.bestStep},
                     {"epochs_run", progress.epochs()},
                     {"train_seconds", progress.seconds},
                     {"step_seconds", progress.secondsInSteps},
                     {"tokens_per_second", std::round(progress.tokensPerSecond())},
                     {"parameters", progress.parameters}};
    if (!run.error.isEmpty())
        json["error"] = run.error;
    for (const QString& key : run.result.keys())
        json[key] = run.result[key];
    return json;
}

void exportRun(const Project& project, RunId id, const QString& folder) {
    const Run run = loadRun(project, id);
    if (run.status != RunStatus::Finished)
        throw Error(Tr::tr("Run %1 has not finished, so it has no scores. Resume it first."), id);
    const Task task = taskOf(run.model);
    std::optional<ClassScheme> classes;
    if (task == Task::Sentiment)
        classes.emplace(loadDataset(project, run.dataset), run.settings.text("classes"));
    const QDir directory(folder);
    if (!directory.isEmpty() && directory.exists())
        throw Error(Tr::tr("The folder “%1” is not empty. Choose a new one, so that nothing is overwritten."), folder);
    directory.mkpath(".");

    QJsonObject description = runAsJson(run), settings = run.settings.json();
    if (run.settings.has("vectors"))
        settings["vectors"] = run.settings.shareableTexts()["vectors"];
    description["settings"] = settings;
    if (classes)
        description["classes"] = QJsonArray::fromStringList(classes->names());
    writeFile(directory.filePath("run.json"), QJsonDocument(description).toJson());

    if (const QByteArray model = loadRunFile(project, id, RunFile::Model); !model.isEmpty()) {
        writeFile(directory.filePath("model.safetensors"), model);
        if (classes)
            writeFile(directory.filePath("vocabulary.txt"),
                      (TensorFile(model).note("vocabulary").toVariant().toStringList().join('\n') + '\n').toUtf8());
    }
    TextTable curves{{"series", "step", "seconds", "value"}};
    for (const Point& point : loadPoints(project, id))
        curves.append({point.series, QString::number(point.step), QString::number(point.seconds),
                       QString::number(point.value, 'g', 9)});
    writeFile(directory.filePath("curves.csv"), toCsv(curves).toUtf8());

    OutputFile lines(directory.filePath("predictions.jsonl"));
    for (const auto& [part, scored] : loadPredictions(project, id, classes ? &*classes : nullptr)) {
        const Corpus corpus = classes ? makeCorpus(loadReviews(project, run.dataset, scored.rows), {}) : Corpus();
        for (std::size_t index = 0; index < scored.rows.size(); ++index) {
            QJsonObject line = classes ? classifiedAsJson(scored, index, corpus, *classes)
                                       : QJsonObject{{task == Task::Rating ? "error" : "rank", scored.measures[index]}};
            line["row"] = scored.rows[index] + 1;
            line["split"] = keyOf(part);
            lines.write(jsonLine(line));
        }
    }
    lines.commit();
}

} // namespace rl
