#include "data/sample.h"
#include "insight/faithfulness.h"
#include "insight/replay.h"
#include "jobs/presets.h"
#include "models/registry.h"
#include "support/fixtures.h"

#include <QProcess>

using namespace rl;

class TrainingTest : public QObject {
    Q_OBJECT

    QByteArray weights(const Run& run) const { return loadRunFile(m_scratch.project(), run.id, RunFile::Model); }

    std::vector<std::pair<qint64, double>> losses(const Run& run) const {
        std::vector<std::pair<qint64, double>> values;
        for (const Point& point : loadPoints(m_scratch.project(), run.id, -1, "train/loss"))
            values.emplace_back(point.step, point.value);
        return values;
    }

    void verifySame(const Run& a, const Run& b) const {
        QCOMPARE(a.status, RunStatus::Finished);
        QVERIFY(weights(a) == weights(b));
        QCOMPARE(a.result, b.result);
        QVERIFY(losses(a) == losses(b));
    }

    test::Scratch m_scratch;
    Dataset m_dataset = m_scratch.add(test::sampleWithSplit(2000));

private Q_SLOTS:
    void defaultsLearnTheSampleAndAttendToPlantedWords() {
        const test::Scratch scratch;
        const Run run = trainNewRun(scratch.project(), importSample(scratch.projectPath()), {"bigru-attention"});
        VERIFY_ABOVE(test::testAccuracy(run), 0.94);
        QVERIFY(run.progress.step < run.progress.lastStep);
        QVERIFY(!hasRunFile(scratch.project(), run.id, RunFile::Checkpoint));
        const Sample sample = makeSample(kSampleReviews);
        const auto model = scratch.model(run);
        const std::vector<Row> rows = loadPredictions(scratch.project(), run.id, &model->classes)[Part::Test].rows;
        double hits = 0;
        for (const Row row : rows) {
            const HighlightedWord top = std::ranges::max(
                highlight(*model, sample.reviews[row], Method::Attention).words, {}, &HighlightedWord::weight);
            hits += std::ranges::any_of(sample.planted[row], [&](const Sample::Span& span) {
                return span.begin <= top.begin && top.end <= span.end;
            });
        }
        qInfo("the top word is planted in %.1f%% of %zu test reviews, after %.1f s", 100 * hits / rows.size(),
              rows.size(), run.progress.seconds);
        VERIFY_ABOVE(hits / rows.size(), 0.8);

        const std::vector<Frame> frames = loadFrames(scratch.project(), run.id);
        const auto sharpest = [&](const Frame& frame) {
            return std::ranges::max(replay(scratch.project(), run.dataset, frame).at(0).highlight.support());
        };
        VERIFY_ABOVE(sharpest(frames.back()), 2 * sharpest(frames.front()));
    }

    void defaultsSuitFiveHundredReviews() {
        const test::Scratch scratch;
        const Run run = trainNewRun(scratch.project(), importSample(scratch.projectPath(), 500), {"bigru-attention"});
        VERIFY_ABOVE(test::testAccuracy(run), 0.8);
    }

    void aSeedRepeatsBitForBit() {
        const Run first = m_scratch.train(m_dataset, "bigru-attention", {{"layers", "2"}});
        verifySame(first, m_scratch.train(m_dataset, "bigru-attention", {{"layers", "2"}}));
        QVERIFY(weights(first) != weights(m_scratch.train(m_dataset, "bigru-attention", {{"layers", "2"}}, 2)));
    }

    void aStoppedRunResumesExactly() {
        const Project project = m_scratch.project();
        for (const QString model : {"bigru-attention", "lstm", "huapa", "tfidf-linear"}) {
            const Run whole = m_scratch.train(m_dataset, model);
            const RunId id = queueRuns(project, m_dataset, std::array{requestOf(whole)}).front().id;
            int stops = 0;
            for (Run run; run.status != RunStatus::Finished; stops += run.status == RunStatus::Stopped) {
                std::stop_source stop;
                const auto stopAfterAStep = [&](const QString&, double) {
                    loadRun(project, id).progress.step > run.progress.step + (stops > 2 ? 999 : 0) &&
                        stop.request_stop();
                };
                run = trainRun(project, id, {stopAfterAStep, stop.get_token()});
            }
            QVERIFY(stops > 0);
            verifySame(loadRun(project, id), whole);
        }
    }

    void aKilledRunIsInterruptedAndResumesExactly() {
        const Project project = m_scratch.project();
        const Run whole =
            m_scratch.train(m_dataset, "bigru-attention", {{"epochs", "16"}, {"patience", "0"}, {"batch", "8"}});
        const std::vector<Run> queued =
            queueRuns(project, m_dataset, std::array{requestOf(whole), RunRequest{"tfidf-linear"}});
        const RunId id = queued.front().id;
        QProcess trainer;
        const auto trainPast = [&](qint64 step) {
            trainer.start(REVIEWLENS_CLI, {"resume", project.path(), "--run", toQt(id)});
            while (loadRun(project, id).progress.step <= step && !trainer.waitForFinished(2)) {
            }
        };
        trainPast(100);
        VERIFY_ERROR("already training", trainRun(project, id));
        requestStop(project, id);
        QVERIFY(trainer.waitForFinished());
        const Run stopped = loadRun(project, id);
        QCOMPARE(stopped.status, RunStatus::Stopped);

        trainPast(stopped.progress.step + 50);
        trainer.kill();
        QVERIFY(trainer.waitForFinished());
        QCOMPARE(loadRun(project, id).status, RunStatus::Interrupted);
        workThroughQueue(project, {}, [](const Run&) {});
        QCOMPARE(loadRun(project, queued.back().id).status, RunStatus::Finished);
        verifySame(trainRun(project, id), whole);
    }

    void testLabelsChangeNothingButTestScores() {
        std::vector<Review> reviews = test::sampleWithSplit(2000);
        for (Review& review : reviews)
            if (review.split == Part::Test)
                review.rating = 6 - review.rating.value();
        const Dataset flipped = m_scratch.add(reviews);
        for (const QString model : {"bigru-attention", "tfidf-linear"}) {
            const Run honest = m_scratch.train(m_dataset, model), other = m_scratch.train(flipped, model);
            QVERIFY(weights(honest) == weights(other));
            QCOMPARE(honest.result["valid"], other.result["valid"]);
            QCOMPARE(test::testAccuracy(honest), 1 - test::testAccuracy(other));
        }
    }

    void heldOutWordsStayOutOfTheVocabulary() {
        std::vector<Review> reviews = test::sampleWithSplit(300);
        for (Review& review : reviews)
            review.text += review.split == Part::Train ? " seen" : " secret";
        const Dataset dataset = m_scratch.add(reviews);
        for (const QString model : {"gru", "tfidf-linear", "svm"}) {
            const QJsonArray words = TensorFile(weights(m_scratch.train(dataset, model))).note("vocabulary").toArray();
            QVERIFY(words.contains("seen") && !words.contains("secret"));
        }
    }

    void theBestCheckpointIsKeptWhateverFollows() {
        const Run longer =
            m_scratch.train(m_dataset, "bigru-attention", {{"epochs", "25"}, {"patience", "0"}, {"dropout", "0"}});
        const qint64 epochs = (longer.progress.bestStep - 1) / longer.progress.stepsPerEpoch + 1;
        QVERIFY(epochs < 25);
        const Run shorter = m_scratch.train(m_dataset, "bigru-attention",
                                            {{"epochs", QString::number(epochs)}, {"patience", "0"}, {"dropout", "0"}});
        QCOMPARE(shorter.result, longer.result);
        QVERIFY(weights(shorter) == weights(longer));
    }

    void badRequestsNameTheCauseAndChangeNothing() {
        const std::size_t before = listRuns(m_scratch.project()).size();
        VERIFY_ERROR("no model “bert”", m_scratch.train(m_dataset, "bert"));
        VERIFY_ERROR("no setting “depth”", m_scratch.train(m_dataset, "gru", {{"depth", "2"}}));
        VERIFY_ERROR("from 1 to 4", m_scratch.train(m_dataset, "gru", {{"layers", "5"}}));
        VERIFY_ERROR("dropout", m_scratch.train(m_dataset, "gru", {{"dropout", "nan"}}));
        VERIFY_ERROR("no file", m_scratch.train(m_dataset, "gru", {{"vectors", "nowhere.txt"}}));
        VERIFY_ERROR("none of the reviews' words",
                     m_scratch.train(m_dataset, "gru", {{"vectors", m_scratch.write("v.txt", "xyzzy 1 2\n")}}));
        VERIFY_ERROR("one class", m_scratch.train(m_scratch.import("a.csv", "text,rating\na,5\nb,4\nc,3"), "gru"));
        VERIFY_ERROR("no text", m_scratch.train(m_scratch.import("b.csv", "user,item,rating\na,x,5\nb,x,1"), "gru"));
        VERIFY_ERROR("no ratings", m_scratch.train(m_scratch.import("c.csv", "text\na\nb"), "gru"));
        VERIFY_ERROR("no user", m_scratch.train(m_scratch.import("d.csv", "text,rating\na,5\nb,1"), "huapa"));
        VERIFY_ERROR("no validation", m_scratch.train(m_scratch.import("e.csv", "text,rating\na,5\nb,1"), "gru"));
        QCOMPARE(listRuns(m_scratch.project()).size(), before);
    }

    void sweepsExpandAndTheQueueKeepsItsOrder() {
        QCOMPARE(expandSweep({"gru", "tfidf-linear"}, {.settings = {{"layers", "1,2"}, {"balance", "0,1"}}}, 3).size(),
                 (4U + 2) * 3);
        QCOMPARE(findPreset("ten-architectures").requests({}, 2).size(), 20U);
        const Project project = m_scratch.project();
        const std::vector<Run> runs = queueRuns(project, m_dataset, expandSweep({"tfidf-linear"}, {}, 3));
        reorderRuns(project, std::array{runs[2].id, runs[1].id, runs[0].id});
        requestStop(project, runs[1].id);
        std::vector<int> seeds;
        workThroughQueue(project, {}, [&](const Run& run) {
            if (run.status == RunStatus::Finished)
                seeds.push_back(run.seed);
        });
        QCOMPARE(seeds, (std::vector{3, 1}));
        QCOMPARE(loadRun(project, runs[1].id).status, RunStatus::Stopped);
    }
};

REGISTER_SUITE(TrainingTest)
#include "training_test.moc"
