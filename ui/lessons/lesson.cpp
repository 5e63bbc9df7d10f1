#include "ui/lessons/lesson.h"

#include "models/registry.h"
#include "ui/lessons/lesson_parser.h"

#include <QDir>

namespace rl::ui {

namespace {

constexpr qint64 kLongestFile = 1 << 20;

} // namespace

Lesson Lesson::read(const QString& path) {
    QFile file(path);
    if (!file.open(QIODevice::ReadOnly | QIODevice::Text))
        throw Error(Tr::tr("Cannot read “%1”: %2."), path, file.errorString());
    if (file.size() > kLongestFile)
        throw Error(Tr::tr("“%1” is over 1 MB, which no lesson is. Choose a Markdown file."), path);
    const auto expand = [folder = QFileInfo(path).dir()](RunRequest request, int seeds) {
        if (request.settings.contains("vectors"))
            request.settings["vectors"] = folder.absoluteFilePath(request.settings["vectors"]);
        const Settings checked(findModel(request.model).settings, request.settings);
        return expandSweep({request.model}, request, seeds);
    };
    return parseLesson(QTextStream(&file).readAll(), expand);
}

QStringList Lesson::builtIn() {
    QStringList paths;
    for (const QFileInfo& file : QDir(":/lessons").entryInfoList(QDir::Files, QDir::Name))
        paths << file.filePath();
    return paths;
}

std::optional<Run> findRun(const Project& project, const Dataset& dataset, const RunRequest& request) {
    const Run wanted = planRun(project, dataset, request);
    const auto identity = [](const Run& run) {
        return std::tie(run.dataset, run.model, run.settings, run.seed, run.splitMethod, run.splitSeed);
    };
    for (const Run& run : listRuns(project))
        if (identity(run) == identity(wanted) && run.status != RunStatus::Failed)
            return run;
    return {};
}

} // namespace rl::ui
