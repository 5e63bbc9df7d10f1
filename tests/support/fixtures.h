#pragma once

#include "api/importing.h"
#include "api/runs.h"
#include "evaluation/trained_model.h"

#include <QFileInfo>
#include <QTemporaryDir>
#include <QTest>

#define REGISTER_SUITE(Suite)                                                                                          \
    static const auto registered = rl::test::suites().insert(QFileInfo(__FILE__).baseName(), [] { return new Suite; });

/// Fails unless the statement throws an Error whose message holds `words`.
#define VERIFY_ERROR(words, ...)                                                                                       \
    do {                                                                                                               \
        const QString message = rl::test::errorOf([&] { __VA_ARGS__; });                                               \
        QVERIFY2(message.contains(words), qPrintable("the message was: " + message));                                  \
    } while (false)

#define VERIFY_ABOVE(value, bound)                                                                                     \
    QVERIFY2((value) > (bound), qPrintable(QString("%1 against %2").arg(value).arg(bound)))

namespace rl::test {

QMap<QString, std::function<QObject*()>>& suites();
QString errorOf(const std::function<void()>& action);

/// Keeps settings and the sample project out of the user's own folders.
struct PrivateHome {
    PrivateHome();
    QTemporaryDir folder;
};

/// A folder for one test, with a project in it.
class Scratch {
public:
    QString path(const QString& name) const { return m_folder.filePath(name); }
    QString projectPath() const { return path("test.rlens"); }
    Project project() const { return Project::open(projectPath()); }

    QString write(const QString& name, const QByteArray& bytes) const;
    QString pack(const QString& name, const char* format, const QMap<QString, QByteArray>& entries) const;
    QByteArray read(const QString& name) const;

    Dataset import(const QString& name, const QByteArray& bytes, ImportRequest request = {}) const;
    std::vector<Review> reviews(const Dataset& dataset) const { return loadReviews(project(), dataset); }
    /// Imports reviews as they are, with their split.
    Dataset add(const std::vector<Review>& reviews) const;

    /// Neural models get small sizes unless `settings` says otherwise.
    Run train(const Dataset& dataset, const QString& model, SettingTexts settings = {}, int seed = 1) const;
    /// Whether a run that is stopped after some steps and resumed keeps the same model as `unbroken` did.
    bool resumesExactly(const Run& unbroken, qint64 stopAt) const;
    std::shared_ptr<const TrainedModel> model(const Run& run) const { return TrainedModel::load(project(), run.id); }

private:
    QTemporaryDir m_folder;
};

/// The sample's reviews, with every tenth to validate and every tenth to test.
std::vector<Review> sampleWithSplit(int count);
void assignSplit(std::vector<Review>& reviews);
double testAccuracy(const Run& run);

struct CliResult {
    int status = 0;
    QString out;
    QString errors;
    QList<QJsonObject> lines; ///< stdout, where it is JSON
};
CliResult cli(const QStringList& arguments, const QStringList& environment = {});

} // namespace rl::test
