#include "support/fixtures.h"

#include "core/files.h"
#include "data/sample.h"
#include "models/registry.h"
#include "store/dataset_writer.h"
#include "support/archives.h"

#include <QJsonDocument>
#include <QProcess>

namespace rl::test {

QMap<QString, std::function<QObject*()>>& suites() {
    static QMap<QString, std::function<QObject*()>> all;
    return all;
}

QString errorOf(const std::function<void()>& action) {
    try {
        action();
    } catch (const Error& error) {
        return messageOf(error);
    }
    return "(no error)";
}

PrivateHome::PrivateHome() {
    for (const char* variable : {"XDG_CONFIG_HOME", "XDG_DATA_HOME", "XDG_RUNTIME_DIR"})
        qputenv(variable, folder.path().toUtf8());
}

QString Scratch::write(const QString& name, const QByteArray& bytes) const {
    writeFile(path(name), bytes);
    return path(name);
}

QString Scratch::pack(const QString& name, const char* format, const QMap<QString, QByteArray>& entries) const {
    writeArchive(path(name), format, entries);
    return path(name);
}

QByteArray Scratch::read(const QString& name) const {
    QFile file(path(name));
    return file.open(QIODevice::ReadOnly) ? file.readAll() : QByteArray();
}

Dataset Scratch::import(const QString& name, const QByteArray& bytes, ImportRequest request) const {
    request.file.table.path = write(name, bytes);
    return importFile(projectPath(), request);
}

Dataset Scratch::add(const std::vector<Review>& reviews) const {
    const Project opened = Project::openOrCreate(projectPath());
    Dataset dataset;
    for (const Role role : {Role::Text, Role::Rating, Role::User, Role::Item, Role::Time, Role::Split})
        dataset.columns[role] = keyOf(role);
    dataset.keptColumns = {"visit"};
    DatasetWriter writer(opened, freeDatasetName(opened, "reviews"));
    for (const Review& review : reviews) {
        dataset.tally(review);
        writer.add(review);
    }
    return writer.publish(dataset, makeSample(1).items);
}

Run Scratch::train(const Dataset& dataset, const QString& model, SettingTexts settings, int seed) const {
    const SettingTexts small{{"hidden", "16"},          {"embedding", "16"},        {"epochs", "3"},
                             {"learning_rate", "0.01"}, {"generator_hidden", "32"}, {"filters", "4"}};
    for (const SettingSpec& setting : findModel(model).settings)
        if (small.contains(setting.key) && !settings.contains(setting.key) &&
            !(setting.key == "embedding" && settings.contains("vectors")))
            settings[setting.key] = small[setting.key];
    return trainNewRun(project(), dataset, {model, settings, seed});
}

bool Scratch::resumesExactly(const Run& unbroken, qint64 stopAt) const {
    const Project opened = project();
    const RunId id =
        addRuns(opened, {planRun(opened, loadDataset(opened, unbroken.dataset), requestOf(unbroken))}).front().id;
    setPace(opened, id, {.pauseAt = stopAt});
    std::stop_source stop;
    const auto stopThere = [&](const QString&, double) {
        if (loadRun(opened, id).progress.step == stopAt)
            stop.request_stop();
    };
    return trainRun(opened, id, {stopThere, stop.get_token()}).progress.step == stopAt &&
           trainRun(opened, id).result == unbroken.result &&
           loadRunFile(opened, id, RunFile::Model) == loadRunFile(opened, unbroken.id, RunFile::Model);
}

void assignSplit(std::vector<Review>& reviews) {
    for (std::size_t row = 0; row < reviews.size(); ++row)
        reviews[row].split = row % 10 == 0 ? Part::Valid : row % 10 == 1 ? Part::Test : Part::Train;
}

std::vector<Review> sampleWithSplit(int count) {
    std::vector<Review> reviews = makeSample(count).reviews;
    assignSplit(reviews);
    return reviews;
}

double testAccuracy(const Run& run) {
    return run.result["test"]["accuracy"].toDouble();
}

CliResult cli(const QStringList& arguments, const QStringList& environment) {
    QProcess process;
    process.start("env", environment + QStringList{REVIEWLENS_CLI} + arguments);
    process.waitForFinished(-1);
    CliResult result{process.exitStatus() == QProcess::NormalExit ? process.exitCode() : -1,
                     QString::fromUtf8(process.readAllStandardOutput()),
                     QString::fromUtf8(process.readAllStandardError())};
    for (const QString& line : result.out.split('\n', Qt::SkipEmptyParts))
        result.lines << QJsonDocument::fromJson(line.toUtf8()).object();
    return result;
}

} // namespace rl::test
