#include "data/word_vectors.h"
#include "support/fixtures.h"
#include "support/property.h"
#include "text/tfidf.h"
#include "text/tokeniser.h"

using namespace rl;

class TextTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void tokens_data() {
        QTest::addColumn<QString>("text");
        QTest::addColumn<QString>("expected"); // ¶ opens a sentence
        QTest::newRow("no space after a full stop") << "livers.Oyster" << "¶ livers . ¶ oyster";
        QTest::newRow("negation") << "don't DON’T can't won't do n't" << "¶ do not do not can not will not do not";
        QTest::newRow("endings") << "It’s l'eau" << "¶ it 's l ' eau";
        QTest::newRow("numbers") << "$12.50 at 7:30, Mr. Li!!! ok" << "¶ $ 12.50 at 7:30 , mr . li ! ¶ ok";
        QTest::newRow("markup") << "good<br />bad <a href=\"x\">link</a> &amp; <sigh> a<b"
                                << "¶ good ¶ bad link & < sigh > a < b";
        QTest::newRow("HUAPA") << "fine <sssss> next" << "¶ fine ¶ next";
        QTest::newRow("emoji") << "yum😀😀👩‍👩‍👧" << "¶ yum 😀 😀 👩👩👧";
        QTest::newRow("accents") << "Cafe\u0301 CAFÉ" << "¶ café café";
        QTest::newRow("Chinese") << "味道很好。服务不错" << "¶ 味道 很好 。 ¶ 服务 不错";
        QTest::newRow("Japanese") << "ラーメンが美味しい" << "¶ ラーメン が 美味しい";
        QTest::newRow("Arabic") << "طعام لذيذ؟ نعم" << "¶ طعام لذيذ ؟ ¶ نعم";
    }

    void tokens() {
        QFETCH(QString, text);
        QFETCH(QString, expected);
        QStringList words;
        tokenise(text.toStdString(),
                 [&](const Token& token) { words << (token.opensSentence ? "¶ " : "") + toQt(token.word); });
        QCOMPARE(words.join(' '), expected);
    }

    void offsetsCutTheOriginalText() {
        QVERIFY(test::holds([] {
            const std::string text = *test::awkwardText();
            const QString wide = toQt(text);
            const QList<uint> codePoints = wide.toUcs4();
            OffsetCounter utf16(text, OffsetCounter::Unit::Utf16), points(text, OffsetCounter::Unit::CodePoint);
            std::uint32_t done = 0;
            QString between;
            tokenise(text, [&](const Token& token) {
                RC_ASSERT(token.begin >= done && token.end > token.begin && token.end <= text.size());
                const QString piece = toQt(text.substr(token.begin, token.end - token.begin));
                const int first = utf16.at(token.begin), firstPoint = points.at(token.begin);
                RC_ASSERT(wide.mid(first, utf16.at(token.end) - first) == piece);
                RC_ASSERT(codePoints.mid(firstPoint, points.at(token.end) - firstPoint) == piece.toUcs4());
                between += toQt(text.substr(done, token.begin - done));
                done = token.end;
            });
            between += toQt(text.substr(done));
            RC_ASSERT(between.remove("<br />").trimmed().isEmpty());
        }));
    }

    void blocksOfACorpusShareOneLexicon() {
        std::vector<std::string> texts;
        for (int index = 0; index < 5000; ++index)
            texts.push_back("same word" + std::to_string(index));
        const Corpus corpus = tokeniseAll(std::vector<std::string_view>(texts.begin(), texts.end()));
        QCOMPARE(corpus.lexicon->size(), 5001);
        QCOMPARE((*corpus.lexicon)[corpus.documents[4321].words[1].id], "word4321");
    }

    void tfidfFollowsItsFormula() {
        const Tfidf tfidf(tokeniseAll(std::array<std::string_view, 3>{"not good", "not good at all", "good"}), true,
                          100);
        QCOMPARE(tfidf.termCount(), 3); // good, not, "not good"
        const auto vector = tfidf.transform(tokeniseAll(std::array<std::string_view, 1>{"good good not rare"})).front();
        const double good = 1 + std::log(2), negation = std::log(4.0 / 3) + 1;
        QCOMPARE(vector.size(), 2U);
        QVERIFY(std::abs(vector[0].value - good / std::hypot(good, negation)) < 1e-6);
    }

    void wordVectorFormatsReadAlike() {
        const test::Scratch scratch;
        const auto raw = [](float a, float b) {
            return QByteArray(reinterpret_cast<const char*>(std::array{a, b}.data()), 8);
        };
        const QByteArray text = "Good 9 9\ngood 1 -2.5\nother 0 0\nParis 3e-1 4\n";
        const Vocabulary wanted(QJsonArray{"paris", "good", "absent"});
        for (const QString& path :
             {scratch.write("glove.txt", text),
              scratch.pack("fast.vec.gz", "gzip", {{"x", "4 2\n" + QByteArray(text).replace("\n", " \n")}}),
              scratch.write("word2vec.bin", "2 2\ngood " + raw(1, -2.5) + "\nParis " + raw(0.3F, 4) + "\n")}) {
            const WordVectors vectors = readWordVectors(path, wanted, {});
            QCOMPARE(vectors.values.values, (std::vector<float>{0.3F, 4, 1, -2.5, 0, 0}));
            QCOMPARE(vectors.found, (std::vector{true, true, false}));
        }
        VERIFY_ERROR("Entry 2", readWordVectors(scratch.write("short.txt", "a 1 2 3\ngood 1\n"), wanted, {}));
        VERIFY_ERROR("GloVe", wordVectorWidth(scratch.write("reviews.csv", "text,rating\nGood food,5\n")));
    }
};

REGISTER_SUITE(TextTest)
#include "text_test.moc"
