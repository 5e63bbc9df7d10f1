#include "api/item_features.h"
#include "evaluation/next_item_task.h"
#include "insight/explanation.h"
#include "nn/recurrent.h"
#include "nn/text_convolution.h"
#include "store/assets.h"
#include "support/fixtures.h"

#include <ATen/Functions.h>
#include <ATen/TensorOperators.h>
#include <QImage>

#include <ranges>

using namespace rl;
using nn::Tensor;

class NextItemTest : public QObject {
    Q_OBJECT

    test::Scratch m_scratch;
    Dataset m_diners;
    std::map<QString, Run> m_runs;

    static double testScore(const Run& run, const QString& metric) { return run.result["test"][metric].toDouble(); }

    /// Each session is an item of some kind, and then that kind's one sequel. Held-out sessions open with items that
    /// training never saw, so only their descriptions can tell.
    Dataset plantedSessions() const {
        const QStringList kinds{"violin", "trumpet", "drum", "piano", "flute", "cello", "banjo", "organ"};
        QString events = "session,item,split\n", items = "item,description\n", vectors = "item,vector\n";
        for (int session = 0; session < 1600; ++session) {
            const QString split = session < 1200 ? "train" : session < 1400 ? "valid" : "test";
            const int first = session < 1200 ? session % 400 : session, kind = first % 8;
            events += QString("s%1,i%2,%3\ns%1,sequel%4,%3\n").arg(session).arg(first).arg(split).arg(kind);
            if (first == session) {
                items += QString("i%1,a fine %2 for sale\n").arg(first).arg(kinds[kind]);
                vectors +=
                    QString("i%1,\"[%2,%3,%4,0.5]\"\n").arg(first).arg(kind & 1).arg(kind >> 1 & 1).arg(kind >> 2);
            }
        }
        const Dataset dataset =
            m_scratch.import("planted.csv", events.toUtf8(), {.items = {m_scratch.write("items.csv", items.toUtf8())}});
        importItemVectors(m_scratch.project(), dataset, {m_scratch.write("vectors.csv", vectors.toUtf8())});
        return dataset;
    }

    SequenceInput inputOf(const Dataset& dataset, const QString& model, const SettingTexts& settings) const {
        const Run run = planRun(m_scratch.project(), dataset, {model, settings});
        SequenceInput input = NextItemTask(m_scratch.project(), run, {}).input;
        input.settings = run.settings;
        return input;
    }

    static std::unique_ptr<Learner> learnerOf(const QString& model, const SequenceInput& input) {
        return std::get<MakeLearner<SequenceInput>>(findModel(model).makeLearner)(input, {});
    }

    QString randomResNet() const {
        nn::Parameters weights(1);
        const auto add = [&](const std::string& convolution, const std::string& norm, int inputs, int outputs,
                             int size) {
            weights.add(convolution + ".weight", {outputs, inputs, size, size},
                        std::sqrt(3.0 / (inputs * size * size)));
            for (const std::string part : {".weight", ".running_var", ".bias", ".running_mean"})
                weights.add(norm + part, {outputs}, 0).value.fill_(part == ".weight" || part == ".running_var");
        };
        add("conv1", "bn1", 3, 64, 7);
        for (int block = 0, inputs = 64; block < 8; inputs = 64 << (block++ / 2)) {
            const std::string name = "layer" + std::to_string(block / 2 + 1) + '.' + std::to_string(block % 2);
            const int outputs = 64 << (block / 2);
            add(name + ".conv1", name + ".bn1", inputs, outputs, 3);
            add(name + ".conv2", name + ".bn2", outputs, outputs, 3);
            add(name + ".downsample.0", name + ".downsample.1", inputs, outputs, 1);
        }
        TensorFile file;
        weights.save(file);
        return m_scratch.write("resnet.safetensors", file.bytes());
    }

private Q_SLOTS:
    void initTestCase() {
        m_diners = importSample(m_scratch.projectPath(), 3200);
        for (const QString model : {"popularity", "item-knn", "gru4rec", "prnn", "rns"})
            m_runs[model] = m_scratch.train(m_diners, model);
    }

    void convolutionMatchesLibTorchsWithGradients() {
        for (const int filters : {2, 13, 16}) {
            nn::Parameters parameters(filters);
            const nn::TextConvolution convolution(parameters, "c", 5, {1, 4}, filters);
            const Tensor vectors = parameters.add("words", {9, 5}, 1).value, weights = parameters.all()[0].value;
            parameters.startLearning();
            const std::vector<int> rows{0, 1, 2, 3, 4, 5, 6, 7, 8, 2, 4};
            const nn::Starts starts{0, 1, 3, 11};
            std::vector<Tensor> sequences;
            for (std::size_t s = 0; s < 3; ++s) {
                const Tensor words =
                    vectors.index_select(0, nn::toTensor(std::span(rows).subspan(starts[s], starts[s + 1] - starts[s])))
                        .t()
                        .unsqueeze(0);
                const auto peaks = [&](int firstTap, int width) {
                    const Tensor kernel = weights.narrow(0, firstTap * filters, width * filters)
                                              .view({width, filters, 5})
                                              .permute({1, 2, 0});
                    return at::conv1d(at::constant_pad_nd(words, {0, width - 1}), kernel).amax(2);
                };
                sequences.push_back(at::cat({peaks(0, 1), peaks(1, 4)}, 1));
            }
            std::vector<Tensor> found;
            for (const Tensor& peaks : {convolution(vectors, starts, rows).peaks, at::cat(sequences)}) {
                peaks.sin().sum().backward();
                found.push_back(at::cat({peaks.flatten(), std::exchange(vectors.mutable_grad(), {}).flatten(),
                                         std::exchange(weights.mutable_grad(), {}).flatten()}));
            }
            QVERIFY(at::allclose(found[0], found[1], 1e-4, 1e-5));
        }
    }

    void steppingAGruMatchesTheFusedKernel() {
        nn::Parameters parameters(1);
        const nn::Recurrent gru(parameters, "gru", nn::Cell::Gru, 5, 20, 1, nn::Memory::Even);
        const Tensor projected = gru.project(parameters.add("inputs", {6, 5}, 2).value);
        Tensor state = at::zeros({1, 20});
        for (const Tensor& input : projected.split(1))
            state = gru.step(input, state);
        QVERIFY(at::allclose(state[0], gru.over(projected, {0, 6})[5], 1e-4, 1e-5));
    }

    void baselinesMatchAWorkedExample() {
        const Dataset dataset =
            m_scratch.import("few.csv", "session,item,split\n1,a,train\n1,b,train\n1,a,train\n2,a,train\n2,b,train\n"
                                        "3,a,train\n3,c,train\n4,a,valid\n4,b,valid\n5,c,test\n5,b,test\n5,a,test\n");
        const Recommender popular(m_scratch.project(), m_scratch.train(dataset, "popularity").id);
        const Recommender near(m_scratch.project(), m_scratch.train(dataset, "item-knn").id);
        QCOMPARE(popular.scores(popular.session("3")), std::vector<float>({3, 2, 1}));
        const std::vector<float> afterA = near.scores(near.session("1"));
        QCOMPARE(afterA[0], 0.0F);
        QCOMPARE(afterA[1], static_cast<float>(2 / std::sqrt(23 * 22)));
        QCOMPARE(afterA[2], static_cast<float>(1 / std::sqrt(23 * 21)));
        // After c, b ties with c at nothing and comes last; after b, a comes first.
        QCOMPARE(testScore(near.run, "mrr@20"), (1.0 / 3 + 1) / 2);
        QCOMPARE(near.run.result["rows"]["test_without_history"].toInt(), 1);
    }

    void orderedModelsFindThePlantedTour() {
        QCOMPARE(m_runs["rns"].splitMethod, "last");
        for (const QString model : {"gru4rec", "prnn", "rns"}) {
            const Run run = m_scratch.train(m_diners, model, {{"epochs", "10"}, {"dropout", "0.1"}, {"batch", "32"}});
            // RNS scores a after b as it does b after a, so it finds the neighbouring cuisines but not the direction.
            const QString score = model == "rns" ? "recall@20" : "hit@10";
            VERIFY_ABOVE(testScore(run, score), testScore(m_runs["popularity"], score) + 0.1);
        }
    }

    void featuresTellWhatIdsCannot() {
        const Dataset dataset = plantedSessions();
        const SettingTexts quick{{"batch", "16"}, {"epochs", "6"}, {"dropout", "0"}, {"input_dropout", "0"}};
        const auto score = [&](const QString& model, SettingTexts settings) {
            settings.insert(quick);
            return testScore(m_scratch.train(dataset, model, settings), "mrr@20");
        };
        VERIFY_ABOVE(0.45, score("gru4rec", {}));
        for (const QString architecture : {"parallel", "shared-w", "concatenated", "feature-only"})
            VERIFY_ABOVE(
                score("prnn", {{"architecture", architecture}, {"strategy", "simultaneous"}, {"own_vectors", "off"}}),
                0.8);
        VERIFY_ABOVE(score("prnn", {{"architecture", "feature-only"}, {"text", "off"}}), 0.8);
        for (const QString loss : {"top1", "bpr-max"})
            VERIFY_ABOVE(score("prnn", {{"architecture", "feature-only"}, {"loss", loss}}), 0.6);
    }

    void aFrozenSubnetDoesNotMove_data() {
        QTest::addColumn<QString>("strategy");
        QTest::addColumn<QString>("architecture");
        for (const char* strategy : {"alternating", "residual"})
            for (const char* architecture : {"parallel", "shared-w", "interaction"})
                QTest::addRow("%s %s", strategy, architecture) << strategy << architecture;
    }

    void aFrozenSubnetDoesNotMove() {
        QFETCH(QString, strategy);
        QFETCH(QString, architecture);
        const SequenceInput input =
            inputOf(m_diners, "prnn",
                    {{"strategy", strategy}, {"architecture", architecture}, {"epochs", "2"}, {"hidden", "8"}});
        const std::unique_ptr<Learner> learner = learnerOf("prnn", input);
        const auto weights = [&] {
            const TensorFile state = learner->saveState();
            std::array<std::vector<float>, 2> subnets;
            for (const std::string name :
                 {"id.items", "id.rnn.weight_hh", "biases", "text.terms", "text.rnn.weight_hh"})
                std::ranges::copy(state.get<float>("live." + name),
                                  std::back_inserter(subnets[name.starts_with("text")]));
            return subnets;
        };
        for (qint64 turn = 0; turn < 2; ++turn) {
            const auto before = weights();
            for (qint64 step = 0; step < learner->stepsPerEpoch(); ++step)
                QCOMPARE(learner->step(turn * learner->stepsPerEpoch() + step).scalars.at(0).first,
                         turn ? "loss/text" : "loss/id");
            QVERIFY(weights()[turn] != before[turn]);
            QVERIFY(weights()[1 - turn] == before[1 - turn]);
        }
    }

    void stateResetsBetweenSessions() {
        SequenceInput input = inputOf(m_diners, "gru4rec", {{"batch", "1"}, {"hidden", "8"}});
        input.settings.set("learning_rate", 0);
        input.sessions = true;
        const auto stateAfterTwoSteps = [&](std::vector<std::vector<Event>> sequences) {
            input.sequences = std::move(sequences);
            const std::unique_ptr<Learner> learner = learnerOf("gru4rec", input);
            learner->step(0);
            learner->step(1);
            return learner->saveState().get<float>("states");
        };
        QVERIFY(stateAfterTwoSteps({{{1}, {2}}, {{3}, {4}}}) == stateAfterTwoSteps({{{9}, {2}}, {{3}, {4}}}));
        QVERIFY(stateAfterTwoSteps({{{1}, {3}, {4}}}) != stateAfterTwoSteps({{{9}, {3}, {4}}}));
        // In ranking too, where a pause longer than the gap starts a new one.
        const Recommender recommender(m_scratch.project(), m_runs["gru4rec"].id);
        const auto scores = [&](std::vector<Event> history) {
            return recommender.scores({.isSession = true, .history = std::move(history)});
        };
        QVERIFY(scores({{1, 0}, {3, 1e10}}) == scores({{3, 0}}));
        QVERIFY(scores({{1, 0}, {3, 60}}) != scores({{3, 0}}));
    }

    void rnsNeverReadsTheReviewThatItPredicts() {
        SequenceInput input = inputOf(m_diners, "rns", {{"dropout", "0"}});
        input.sequences = {{{0}, {1}}, {{1}}, {{2}}};
        input.owners = Vocabulary(QJsonArray{"a", "b", "c"});
        input.reviews.documents.resize(4);
        const auto lossWithReversed = [&](std::size_t review) {
            SequenceInput changed = input;
            std::ranges::reverse(changed.reviews.documents[review].words);
            changed.settings.set("max_tokens", 1000);
            return learnerOf("rns", changed)->step(0).scalars.at(0).second;
        };
        input.reviews.documents.emplace_back(); // reversing this one changes nothing
        QVERIFY(std::abs(lossWithReversed(1) - lossWithReversed(4)) < 1e-5);
        for (const std::size_t read : {0, 2})
            VERIFY_ABOVE(std::abs(lossWithReversed(read) - lossWithReversed(4)), 1e-4);
    }

    void scoresAgreeAloneAndInAnyBatchAndAddUp() {
        for (const auto& [model, run] : m_runs) {
            const Recommender recommender(m_scratch.project(), run.id);
            std::vector<Visitor> visitors(1);
            for (int user = 0; user < 63; ++user)
                visitors.push_back(recommender.user(recommender.interactions.users[user]));
            std::vector<Ranker::Query> queries;
            for (const Visitor& visitor : visitors | std::views::reverse)
                queries.push_back(recommender.queryOf(visitor));
            const Matrix together = recommender.ranker()->scores(queries);
            for (const std::size_t index : {0, 20, 63}) {
                const Matrix alone = recommender.ranker()->scores({&queries[index], 1});
                double sum = 0;
                for (const auto& [name, part] : recommender.ranker()->account(queries[index], 5).parts)
                    sum += part;
                QVERIFY2(at::allclose(nn::toTensor(alone)[0], nn::toTensor(together)[index], 1e-4, 1e-4),
                         qPrintable(model));
                QVERIFY2(std::abs(sum - alone[0][5]) < 1e-3, qPrintable(model));
            }
            const auto phrases = firedPhrases(m_scratch.project(), recommender, visitors[1], 5, 3);
            QCOMPARE(phrases.size(), model == "rns" ? 3U : 0U);
        }
    }

    void sampledScoringFlattersAndSaysSo() {
        const Run sampled = m_scratch.train(m_diners, "item-knn", {{"sampled_evaluation", "12"}});
        VERIFY_ABOVE(testScore(sampled, "hit@10"), testScore(m_runs["item-knn"], "hit@10") + 0.2);
        QVERIFY(test::cli({"compare", m_scratch.projectPath(), "--runs",
                           toQt(sampled.id) + ',' + toQt(m_runs["item-knn"].id)})
                    .errors.contains("different numbers"));
    }

    void theCommandLineRanksForUsersHistoriesAndSessions() {
        const auto recommend = [&](const QStringList& more) {
            return test::cli(QStringList{"recommend", m_scratch.projectPath(), "--run", toQt(m_runs["gru4rec"].id),
                                         "--json", "--top", "99"} +
                             more);
        };
        QCOMPARE(recommend({"--user", "diner-001"}).lines.size(), 48 - 16);
        QVERIFY(recommend({"--user", "nobody"}).lines.at(0).contains("fallback"));
        const QList<QJsonObject> made = recommend({"--history", "r01, r02"}).lines;
        QCOMPARE(made.size(), 46);
        const test::CliResult sessions = recommend(
            {m_scratch.write("s.csv", "session,item,time\nx,r02,1700000060\ny,new,1700000000\nx,r01,1700000000\n")});
        QCOMPARE(sessions.lines.size(), 2 * 48);
        QVERIFY(sessions.errors.contains("1 event") && sessions.lines.last()["session"] == "y");
        QVERIFY(std::ranges::any_of(sessions.lines, [&](const QJsonObject& line) {
            return line["item"] == made[0]["item"] && line["score"] == made[0]["score"];
        }));
        QCOMPARE(recommend({"--history", "r01,none"}).status, 1);
        QCOMPARE(recommend({}).status, 2);
    }

    void aStoppedRunResumesExactly() {
        for (const QString model : {"gru4rec", "prnn", "rns"})
            QVERIFY2(m_scratch.resumesExactly(m_runs[model], m_runs[model].progress.stepsPerEpoch + 3),
                     qPrintable(model));
    }

    void picturesBecomeFeaturesWhereItemsHaveThem() {
        const QString weights = randomResNet();
        const Project project = m_scratch.project();
        QDir(m_scratch.path("")).mkdir("pictures");
        for (const auto& [name, colour] :
             {std::pair("r01.png", Qt::red), {"r02.JPG", Qt::red}, {"r03.png", Qt::blue}, {"other.png", Qt::blue}}) {
            QImage image(300, 20 + 200 * (colour == Qt::red), QImage::Format_RGB32);
            image.fill(colour);
            QVERIFY(image.save(m_scratch.path("pictures/") + name));
        }
        m_scratch.write("pictures/r04.png", "no picture");
        VERIFY_ERROR("nothing for the setting images", planRun(project, m_diners, {"prnn", {{"images", "on"}}}));
        VERIFY_ERROR("weights of ResNet-18",
                     importPictures(project, m_diners, m_scratch.path("pictures"), m_scratch.path("pictures/r04.png")));
        const FeatureReceipt receipt = importPictures(project, m_diners, m_scratch.path("pictures"), weights);
        QVERIFY(receipt.added == 3 && receipt.items == 48 && receipt.unreadable.size() == 1);
        QCOMPARE(importPictures(project, m_diners,
                                m_scratch.pack("more.zip", "zip", {{"in/r05.png", m_scratch.read("pictures/r03.png")}}),
                                weights)
                     .added,
                 1);
        const ItemVectors vectors(loadAsset(project, m_diners.id, Asset::Vectors, kPictureVectors));
        const auto cosine = [&](const char* a, const char* b) {
            return at::cosine_similarity(nn::rowsOf(vectors.values, std::array{vectors.items.find(a)}),
                                         nn::rowsOf(vectors.values, std::array{vectors.items.find(b)}))
                .item<double>();
        };
        QVERIFY(cosine("r01", "r02") > 0.999 && cosine("r03", "r05") > 0.999 && cosine("r01", "r03") < 0.98);
        QCOMPARE(QImage::fromData(loadAsset(project, m_diners.id, Asset::Picture, "r01")).width(), 160);
        const Recommender recommender(project, m_scratch.train(m_diners, "prnn").id);
        QCOMPARE(recommender.ranker()->account({}, 0).parts.at(2).first, "Pictures");
        VERIFY_ERROR("Line 3",
                     importItemVectors(project, m_diners, {m_scratch.write("v.csv", "item,a,b\nr01,1,2\nr02,1,x\n")}));
    }
};

REGISTER_SUITE(NextItemTest)
#include "next_item_test.moc"
