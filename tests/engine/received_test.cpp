#include "core/random.h"
#include "data/readers/byte_source.h"
#include "insight/explanation.h"
#include "insight/faithfulness.h"
#include "insight/replay.h"
#include "reports/html_report.h"
#include "support/fixtures.h"

#include <QJsonDocument>
#include <QtEndian>

#include <SQLiteCpp/SQLiteCpp.h>

using namespace rl;

/// Projects as people receive them: of each format, written by the program of that time, and damaged.
class ReceivedTest : public QObject {
    Q_OBJECT

    static QByteArray stored(int format) {
        ByteSource source(QFileInfo(__FILE__).path() + "/../projects/format-" + QString::number(format) + ".xz");
        QByteArray bytes;
        for (std::string_view piece; !(piece = source.next()).empty();)
            bytes.append(piece.data(), std::ssize(piece));
        return bytes;
    }

    /// Does with a run what the pages do, and returns how many of those things were refused with a message.
    static int use(const Project& project, const Run& run) {
        int refusals = 0;
        const auto attempt = [&](const std::function<void()>& action) {
            refusals += test::errorOf(action) != test::errorOf([] {});
        };
        attempt([&] {
            const Run finished = trainRun(project, run.id);
            plotsOf(loadPoints(project, run.id), finished, 0, Axis::Epoch);
            htmlReport(project, compareRuns(project, {finished}, {}));
        });
        attempt([&] {
            if (taskOf(run.model) == Task::Sentiment) {
                const auto model = TrainedModel::load(project, run.id);
                highlight(*model, {.text = "Good food, rude staff."}, Method::Contribution);
                for (const Frame& frame : loadFrames(project, run.id))
                    replay(project, run.dataset, frame);
                return;
            }
            const auto recommender = std::make_shared<Recommender>(project, run.id);
            const Row first = 0;
            const Review review = loadReviews(project, run.dataset, {&first, 1}).front();
            const Visitor visitor = recommender->user(review.user);
            recommender->recommend(visitor, 5);
            if (recommender->rater())
                Explainer(project, recommender).explain(project, review.user, review.item, {});
            else
                firedPhrases(project, *recommender, visitor, recommender->findItem(review.item), 3);
        });
        return refusals;
    }

    /// Replaces one value somewhere inside.
    static QJsonValue spoilt(const QJsonValue& value, Random& random) {
        if (QJsonObject object = value.toObject(); !object.isEmpty() && random.chance(0.95)) {
            const QString key = random.pick(object.keys());
            object[key] = spoilt(object[key], random);
            return object;
        }
        if (QJsonArray array = value.toArray(); !array.isEmpty() && random.chance(0.7)) {
            const int index = random.below(array.size());
            array[index] = spoilt(array[index], random);
            return array;
        }
        const std::vector<QJsonValue> values{-1,   0,   1,    2'000'000'000, -1e300, "x",
                                             "[]", "0", "-1", "99999",       {},     QJsonArray()};
        return random.pick(values);
    }

    static QByteArray spoiltJson(const QByteArray& json, Random& random) {
        return QJsonDocument(spoilt(QJsonDocument::fromJson(json).object(), random).toObject())
            .toJson(QJsonDocument::Compact);
    }

    static QByteArray spoiltTensors(QByteArray bytes, Random& random) {
        const auto length = qFromLittleEndian<qint64>(bytes.constData());
        QByteArray header = bytes.mid(8, length), body = bytes.mid(8 + length);
        if (random.chance(0.6))
            header = spoiltJson(header, random);
        else
            for (int count = 0; count < 1 + body.size() / 200; ++count)
                qToLittleEndian<qint32>(random.pick(std::array{-1, INT_MAX, 70000}),
                                        body.data() + 4 * random.below(body.size() / 4));
        qToLittleEndian<qint64>(header.size(), bytes.data());
        return bytes.first(8) + header + body;
    }

    static void spoil(const Project& project, const Run& run, Random& random) {
        const std::string ofRun = " WHERE run = " + std::to_string(number(run.id));
        const std::string isRun = " WHERE id = " + std::to_string(number(run.id));
        const std::array<std::array<std::string, 3>, 9> places{{{"runs", "settings", isRun},
                                                                {"runs", "progress", isRun},
                                                                {"runs", "result", isRun},
                                                                {"datasets", "details", ""},
                                                                {"frames", "data", ofRun},
                                                                {"files", "data", ofRun},
                                                                {"files", "data", ofRun},
                                                                {"files", "data", ofRun},
                                                                {"files", "data", ofRun}}};
        const auto& [table, column, where] = random.pick(places);
        std::vector<std::pair<int, QByteArray>> cells;
        for (SQLite::Statement query(project.database(), "SELECT rowid, " + column + " FROM " + table + where);
             query.executeStep();)
            cells.emplace_back(query.getColumn(0).getInt(), QByteArray::fromStdString(query.getColumn(1).getString()));
        if (cells.empty())
            return;
        const auto& [row, cell] = random.pick(cells);
        const QByteArray bytes = table == "files" ? spoiltTensors(cell, random) : spoiltJson(cell, random);
        SQLite::Statement update(project.database(),
                                 "UPDATE " + table + " SET " + column + " = ? WHERE rowid = " + std::to_string(row));
        update.bind(1, bytes.constData(), static_cast<int>(bytes.size()));
        update.exec();
    }

    /// A longer search takes a larger number.
    int m_rounds = qEnvironmentVariable("REVIEWLENS_DAMAGE", "150").toInt();

private Q_SLOTS:
    void everyFormatOpensWhole() {
        for (int format = 1; format <= Project::kFormat; ++format) {
            const test::Scratch scratch;
            scratch.write("test.rlens", stored(format));
            const Project project = scratch.project();
            QCOMPARE(project.database().execAndGet("PRAGMA user_version").getInt(), Project::kFormat);
            QCOMPARE(scratch.reviews(findDataset(project, {})).size(), format == 1 ? 150U : 400U);
            QCOMPARE(listRuns(project).size(), format == 1 ? 2U : 10U);
            for (const Run& run : listRuns(project)) {
                QCOMPARE(use(project, run), 0);
                if (taskOf(run.model) != Task::Sentiment)
                    continue;
                const auto model = scratch.model(run);
                const ScoredRows then = loadPredictions(project, run.id, &model->classes)[Part::Test];
                QVERIFY(!then.rows.empty());
                QVERIFY(std::ranges::equal(model->score(project, then.rows).probabilities.values,
                                           then.probabilities.values,
                                           [](float a, float b) { return std::abs(a - b) < 1e-4F; }));
            }
        }
    }

    void aMigrationThatFailsChangesNothing() {
        const test::Scratch scratch;
        const std::string path = scratch.write("test.rlens", stored(1)).toStdString();
        SQLite::Database(path, SQLite::OPEN_READWRITE).exec("CREATE TABLE paces(x)");
        const QByteArray before = scratch.read("test.rlens");
        VERIFY_ERROR("damaged", scratch.project());
        QVERIFY(scratch.read("test.rlens") == before);
    }

    void whatItsSchemaSaysDoesNotRun() {
        const test::Scratch scratch;
        SQLite::Database(scratch.write("test.rlens", stored(2)).toStdString(), SQLite::OPEN_READWRITE)
            .exec("CREATE TRIGGER t AFTER UPDATE ON runs BEGIN DELETE FROM files; END");
        describeRun(scratch.project(), RunId{1}, "renamed", {});
        QVERIFY(hasRunFile(scratch.project(), RunId{1}, RunFile::Model));
    }

    /// Anything but an Error, be it another exception or a crash, fails these two.
    void damagedValuesGetAMessage() {
        const QByteArray bytes = stored(2);
        int refusals = 0;
        for (int round = 0; round < m_rounds; ++round) {
            const test::Scratch scratch;
            scratch.write("test.rlens", bytes);
            const Project project = scratch.project();
            Random random(round);
            const Run run = random.pick(listRuns(project));
            spoil(project, run, random);
            refusals += use(project, loadRun(project, run.id));
        }
        VERIFY_ABOVE(refusals, m_rounds / 5);
    }

    void damagedBytesGetAMessage() {
        const QByteArray whole = stored(1);
        int refusals = 0;
        for (int round = 0; round < m_rounds / 3; ++round) {
            Random random(round);
            QByteArray bytes = round % 10 == 0 ? whole.first(random.below(whole.size())) : whole;
            for (int count = 0; count < 300; ++count)
                bytes[random.below(bytes.size())] = static_cast<char>(random.bits());
            const test::Scratch scratch;
            scratch.write("test.rlens", bytes);
            refusals += test::errorOf([&] {
                            const Project project = scratch.project();
                            for (const Run& run : listRuns(project))
                                refusals += use(project, run);
                        }) != test::errorOf([] {});
        }
        VERIFY_ABOVE(refusals, m_rounds / 15);
    }
};

REGISTER_SUITE(ReceivedTest)
#include "received_test.moc"
