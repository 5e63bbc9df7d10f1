#include "support/fixtures.h"

using namespace rl;
using test::cli;

/// The command line as scripts call it.
class CliTest : public QObject {
    Q_OBJECT

    test::Scratch m_scratch;
    QString m_project = m_scratch.projectPath();
    QJsonObject m_trained;

private Q_SLOTS:
    void initTestCase() {
        QCOMPARE(cli({"--json", "sample", m_project, "--reviews", "1500"}).lines.at(0)["imported"].toInt(), 1500);
        m_trained =
            cli({"train", m_project, "--json", "--model", "bigru-attention", "--set", "hidden=16", "--set", "epochs=4"})
                .lines.at(0);
    }

    void trainAnswersWithItsFigures() {
        QCOMPARE(m_trained["run"].toInt(), 1);
        QCOMPARE(m_trained["valid"].toObject().keys(), QStringList({"accuracy", "macro_f1", "rmse"}));
        QVERIFY(m_trained["epochs_run"].toDouble() > 1 && m_trained["train_seconds"].toDouble() > 0 &&
                m_trained["tokens_per_second"].toDouble() > 0);
        QCOMPARE(cli({"runs", m_project, "--json"}).lines.at(0)["status"].toString(), "finished");
        QCOMPARE(cli({"resume", m_project, "--run", "1", "--json"}).lines.at(0), m_trained);
        QCOMPARE(cli({"models", "--json"}).lines.size(), 17);
    }

    void messagesFollowTheLanguageAndJsonDoesNot() {
        const QString missing = m_scratch.path("none.rlens"), file = m_scratch.write("one.csv", "text\nSuperb!\n");
        QVERIFY(cli({"runs", missing}, {"LC_ALL=zh_CN.UTF-8"}).errors.contains("项目"));
        QVERIFY(cli({"runs", missing}, {"LC_ALL=zh_HK.UTF-8"}).errors.contains("專案"));
        const QStringList predict{"predict", m_project, "--run", "1", file, "--json"};
        QCOMPARE(cli(predict, {"LC_ALL=zh_CN.UTF-8"}).lines.at(0), cli(predict).lines.at(0));
    }

    void aFreshProcessReproducesTheTestScore() {
        const QString file = m_scratch.path("rows.csv");
        QCOMPARE(cli({"export", m_project, "--run", "1", "--out", file}).status, 0);
        const QList<QJsonObject> rows = cli({"export", m_project, "--run", "1", "--json"}).lines;
        const QList<QJsonObject> answers = cli({"predict", m_project, "--run", "1", file, "--json"}).lines;
        QCOMPARE(answers.size(), 1500);
        double right = 0, total = 0;
        for (qsizetype row = 0; row < rows.size(); ++row)
            if (rows[row]["split"] == "test" && rows[row]["rating"] != 3) {
                right += answers[row]["prediction"].toInt() == (rows[row]["rating"].toInt() > 3);
                ++total;
            }
        QCOMPARE(right / total, m_trained["test"].toObject()["accuracy"].toDouble());
    }

    void rowsAreAnsweredOneForOne() {
        const QString file =
            m_scratch.write("few.jsonl", "{\"text\":\"The staff were rude\"}\n{broken\n{\"text\":\"\"}\n");
        for (const QString command : {"predict", "highlight", "check"}) {
            const QList<QJsonObject> lines = cli({command, m_project, "--run", "1", file, "--json"}).lines;
            QCOMPARE(lines.size(), 3);
            QCOMPARE(lines[0]["prediction"], QJsonValue(0));
            QVERIFY(lines[1]["error"].toString().contains("Line 2") && lines[2]["prediction"].isDouble());
        }
        QVERIFY(cli({"highlight", m_project, "--run", "1", file, "--top", "1"}).out.contains("The staff were [rude]"));
    }

    void ratingsReadAlikeInAnyLocale() {
        const QString file = m_scratch.write("de.csv", "text;rating\n'Lecker;4,5\nSchlecht;2,0\n");
        for (const QString locale : {"C", "de_DE.UTF-8"}) {
            const QString project = m_scratch.path(locale + ".rlens");
            QCOMPARE(cli({"import", project, file}, {"LC_ALL=" + locale}).status, 0);
            const QList<QJsonObject> rows = cli({"export", project, "--json"}, {"LC_ALL=" + locale}).lines;
            QCOMPARE(rows.at(0)["text"].toString(), "'Lecker");
            QCOMPARE(rows.at(0)["rating"].toDouble() + rows.at(1)["rating"].toDouble(), 6.5);
        }
    }

    void sweepCompareAndReport() {
        QCOMPARE(cli({"sweep", m_project, "--model", "tfidf-linear", "--set", "pairs=on,off", "--json"}).lines.size(),
                 2);
        const QList<QJsonObject> lines =
            cli({"compare", m_project, "--runs", "3,1,2", "--json", "--out", m_scratch.path("table.md")}).lines;
        QCOMPARE(lines.at(0)["verdict"].toString(), "reference");
        QCOMPARE(lines.at(1)["run"].toInt(), 1);
        QVERIFY(lines[1]["interval"][0].toDouble() < lines[1]["difference"].toDouble());
        QCOMPARE(m_scratch.read("table.md").count('\n'), 6);
        QCOMPARE(cli({"report", m_project, "--runs", "1,2", "--out", m_scratch.path("report.html")}).status, 0);
        QCOMPARE(m_scratch.read("report.html").count("<svg"), 2);
        QCOMPARE(cli({"chart", m_project, "--run", "1", "--out", m_scratch.path("loss.csv")}).status, 0);
        QVERIFY(m_scratch.read("loss.csv").count('\n') > m_trained["step"].toInt());
        QCOMPARE(cli({"recommend", m_project, "--run", "2", "--user", "diner-001", "--json"}).lines.size(), 48 - 16);
    }

    void exitStatusTellsFailureFromWrongUsage() {
        const std::pair<QStringList, int> cases[] = {{{}, 2},
                                                     {{"frobnicate"}, 2},
                                                     {{"train", m_project}, 2},
                                                     {{"train", m_project, "--model", "gru", "--set", "layers=9"}, 2},
                                                     {{"import", m_scratch.path("new.rlens"), "nowhere.csv"}, 1},
                                                     {{"runs", m_scratch.write("text.rlens", "no project")}, 1},
                                                     {{"resume", m_project, "--run", "99"}, 1}};
        for (const auto& [arguments, status] : cases) {
            const test::CliResult result = cli(arguments + QStringList{"--json"});
            QCOMPARE(result.status, status);
            QVERIFY(result.out.isEmpty() && !result.errors.isEmpty());
        }
        QVERIFY(!QFileInfo::exists(m_scratch.path("new.rlens")));
    }
};

REGISTER_SUITE(CliTest)
#include "cli_test.moc"
