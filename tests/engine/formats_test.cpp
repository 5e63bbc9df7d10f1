#include "data/limits.h"
#include "support/fixtures.h"
#include "support/property.h"
#include "support/table_writers.h"

using namespace rl;
using namespace rl::test;

/// Containers, encodings and dialects: everything up to named columns and rows.
class FormatsTest : public QObject {
    Q_OBJECT

    static QStringList texts(const test::Scratch& scratch, const Dataset& dataset) {
        QStringList list;
        for (const Review& review : scratch.reviews(dataset))
            list << toQt(review.text);
        return list;
    }

private Q_SLOTS:
    void anyTableComesBackEqual() {
        const test::Scratch scratch;
        QVERIFY(test::holds([&] {
            Cells rows{{"rating", "text", "user"}};
            for (int count = *rc::gen::inRange(1, 8); count > 0; --count)
                rows.push_back({std::to_string(count), *test::awkwardText(), *test::awkwardText()});
            const int format = *rc::gen::resize(100, rc::gen::inRange(0, 7));
            QByteArray bytes = format < 4
                                   ? asDelimited(rows, QByteArray(1, ",;\t|"[format]),
                                                 *rc::gen::element("\n", "\r\n", "\r"), *rc::gen::arbitrary<bool>())
                                   : asJson(rows, format == 5);
            if (const int encoding = *rc::gen::resize(100, rc::gen::inRange(0, 4)))
                bytes = encoded(
                    bytes, std::array{QStringConverter::Utf8, QStringConverter::Utf16LE, QStringConverter::Utf16BE}.at(
                               encoding - 1));
            const std::string packing = *rc::gen::element<std::string>("", "gzip", "xz", "bzip2", "zip");
            Table table({format == 6       ? scratch.pack("t.xlsx", "zip", workbook(asSheet(rows)))
                         : packing.empty() ? scratch.write("t.csv", bytes)
                                           : scratch.pack("t.csv.z", packing.c_str(), {{"t.csv", bytes}})});
            Cells read{rows.front()};
            for (Record record; table.next(record);)
                read.push_back(record.cells);
            RC_ASSERT(table.columns() == QStringList({"rating", "text", "user"}));
            RC_ASSERT(read == rows);
        }));
    }

    void savedFilesReadLikeCleanOnes_data() {
        QTest::addColumn<QString>("name");
        QTest::addColumn<QByteArray>("bytes");
        const auto add = [](const char* what, const char* name, const QByteArray& bytes) {
            QTest::newRow(what) << name << bytes;
        };
        add("title rows", "a.csv",
            "My export\nSaved,2024\n\n,,\n Review Text ,STARS,x\n\"'Tis good, hot\",4.5,\n,,\n\nBad,2,\n");
        add("decimal commas", "a.csv", "sep=;\nCommentaire;Note\n'Tis good, hot;4,5\nBad;2,0\n");
        add("written ratings", "a.tsv", "text\trating\n'Tis good, hot\t4.5 out of 5 stars\nBad\t★★☆☆☆");
        add("mark before a quote", "a.csv",
            "\xEF\xBB\xBF\"text\",\"rating\"\r\n\"'Tis good, hot\",\"4,5/5\"\r\n\"Bad\",\"2\"\r\n");
        add("typed spaces", "a.csv", "rating, text\n4.5, \"'Tis good, hot\"\n2,Bad\n");
        add("spaces after separators", "a.csv", "rating; text\n4.5; 'Tis good, hot\n2; Bad\n");
        add("wide digits", "a.csv", "text;rating\n'Tis good, hot;４．５\nBad;２\n");
        add("no header", "a.csv", "4.5,\"'Tis good, hot\"\n2,Bad\n");
        add("unknown names", "a.csv", "Wertung,Meinung der Gäste\n4.5,\"'Tis good, hot\"\n2,Bad\n");
        add("wrapped JSON", "a.json",
            "{\"count\": 2, \"reviews\": [{\"review\": {\"text\": \"'Tis good, hot\"}, \"stars\": 4.5}, {\"review\": "
            "{\"text\": \"Bad\"}, \"stars\": \"2\"}], \"next\": null}");
        add("HUAPA", "a.ss", "u1\t\tp1\t\t4.5\t\t'Tis good, hot\nu2\t\tp1\t\t2\t\tBad\n");
    }

    void savedFilesReadLikeCleanOnes() {
        QFETCH(QString, name);
        QFETCH(QByteArray, bytes);
        const test::Scratch scratch;
        ImportRequest request;
        if (QByteArray(QTest::currentDataTag()).contains("no header") ||
            QByteArray(QTest::currentDataTag()).contains("unknown"))
            request.file.columns[Role::Text] = "2"; // two rows are too few to tell prose by
        const Dataset dataset = scratch.import(name, bytes, request);
        QCOMPARE(texts(scratch, dataset), QStringList({"'Tis good, hot", "Bad"}));
        QCOMPARE(dataset.ratingCounts, (std::map<double, Row>{{2, 1}, {4.5, 1}}));
        QCOMPARE(dataset.receipt.rejected(), 0);
    }

    void oneColumnIsStillATable() {
        const test::Scratch scratch;
        QCOMPARE(texts(scratch, scratch.import("a.csv", "review\nGood, hot\n\"Two\nlines\"\n\"\"\nBad, cold\n")),
                 QStringList({"Good, hot", "Two\nlines", "", "Bad, cold"}));
        QCOMPARE(texts(scratch, scratch.import("a.txt", "\"Good\", I said\nBad, cold\n")),
                 QStringList({"\"Good\", I said", "Bad, cold"}));
    }

    void aStrayQuoteCostsAtMostItsOwnRow() {
        for (const QByteArray separator : {"\t", ","}) {
            const test::Scratch scratch;
            QByteArray bytes = "text" + separator + "rating\n";
            for (int row = 1; row <= 100; ++row)
                bytes += (row == 10   ? "\"row "
                          : row == 50 ? "a 12\" row "
                                      : "row ") +
                         QByteArray::number(row) + separator + "4\n";
            const QStringList read = texts(scratch, scratch.import("a.csv", bytes));
            QCOMPARE(read.size(), 100);
            QCOMPARE(read.mid(9, 2), QStringList({"\"row 10", "row 11"}));
            QCOMPARE(read[49], "a 12\" row 50");
        }
    }

    void brokenRowsAreRejectedByLine() {
        const test::Scratch scratch;
        const Receipt table =
            scratch.import("a.csv", "text,rating\n\"Two\nlines\",5\nGood, but cold,3\nFine,4\ntext,rating\n").receipt;
        QCOMPARE(table.imported, 2);
        QCOMPARE(table.rejections.at(0).lines, std::vector<qint64>{4});
        QCOMPARE(table.rejections.at(1).lines, std::vector<qint64>{6});
        QCOMPARE(scratch.import("a.csv", "text,rating,votes\nGood,5,1\nBad,1\n").receipt.notes.at(0).lines,
                 std::vector<qint64>{3});
        QCOMPARE(scratch.import("a.csv", "user,text,rating\nann,Good,5\nTotal,,5\n").receipt.rejected(), 1);
        const Receipt json =
            scratch
                .import("a.jsonl",
                        "{\"text\":\"a b\"}\n{\"text\":\n\n{\"text\":\"c\"}{\"text\":\"d\"}\n{\"text\":\"e\"}")
                .receipt;
        QCOMPARE(json.imported, 2);
        QCOMPARE(json.rejected(), 2);
        QCOMPARE(json.rejections.at(1).lines, std::vector<qint64>{4});
    }

    void encodingsAreNeverGuessed() {
        const test::Scratch scratch;
        const QByteArray ascii =
            "text,rating\n" +
            QByteArray("plain words that fill the first blocks of the file up to the brim,5\n").repeated(5000);
        QCOMPARE(texts(scratch, scratch.import("a.csv", ascii + "café 好吃 😀,1\n")).last(), "café 好吃 😀");
        VERIFY_ERROR("Line 5,002 is not UTF-8 text. Name the file's encoding (--encoding)",
                     QLocale::setDefault(QLocale::English);
                     scratch.import("b.csv", ascii + "caf\xE9,1\n"));
        QCOMPARE(listDatasets(scratch.project()).size(), 1U);
        QCOMPARE(texts(scratch, scratch.import("b.csv", "text\ncaf\xE9 \x80", {.file = {{.encoding = "windows-1252"}}}))
                     .last(),
                 "café €");
        VERIFY_ERROR("not a known encoding", scratch.import("b.csv", "text\na", {.file = {{.encoding = "klingon"}}}));
    }

    void workbooks() {
        const test::Scratch scratch;
        const QString path = scratch.pack(
            "a.xlsx", "zip",
            workbook(
                R"(<row r="1"><c r="B1" t="inlineStr"><is><t>Report</t></is></c></row>)"
                R"(<row r="3"><c r="B3" t="s"><v>0</v></c><c r="C3" t="s"><v>1</v></c><c r="E3" t="str"><f>A1</f><v>Date</v></c></row>)"
                R"(<row r="4"><c r="B4" t="s"><v>2</v></c><c r="C4"><v>4.0999999999999996</v></c><c r="E4" s="1"><v>43831.5</v></c></row>)",
                "<si><t>Text</t></si><si><t>Rating</t></si><si><r><t>Very "
                "</t></r><r><t>good</t></r><rPh><t>x</t></rPh></si>"));
        const std::vector<Review> expected{{.text = "Very good", .rating = 4.1, .time = 1577880000}};
        QCOMPARE(scratch.reviews(importFile(scratch.projectPath(), {{{path}}})), expected);
    }

    void archives() {
        const test::Scratch scratch;
        const QString two = scratch.pack(
            "two.zip", "zip", {{"a.csv", "text\nfirst one"}, {"b.csv", "text\nsecond one"}, {"README.txt", "x"}});
        VERIFY_ERROR("a.csv, b.csv. Choose one (--entry)", importFile(scratch.projectPath(), {{{two}}}));
        QCOMPARE(texts(scratch, importFile(scratch.projectPath(), {{{.path = two, .entry = "b.csv"}}})),
                 QStringList{"second one"});
        QByteArray rows = "text\n";
        for (int row = 0; row < 100000; ++row)
            rows += "review " + QByteArray::number(row) + '\n';
        scratch.pack("whole.gz", "gzip", {{"x", rows}});
        VERIFY_ERROR("cut short", scratch.import("cut.csv.gz", scratch.read("whole.gz").chopped(2000)));
    }

    void limitsRefuse() {
        const test::Scratch scratch;
        VERIFY_ERROR("limit of 16 MB",
                     scratch.import("a.csv", "text,rating\n" + QByteArray(limits::kRecordBytes + 9, 'a') + ",5\n"));
        VERIFY_ERROR("columns",
                     scratch.import("a.csv", "text,rating" + QByteArray(",c").repeated(limits::kColumns) + "\na,5\n"));
        VERIFY_ERROR("nests",
                     scratch.import("a.jsonl", QByteArray("{\"a\":").repeated(100) + "1" + QByteArray(100, '}')));
        const QByteArray blank(limits::kUnpackedFreely + 1, '\n');
        VERIFY_ERROR("unpacks to more", importFile(scratch.projectPath(),
                                                   {{{scratch.pack("a.csv.gz", "gzip", {{"x", "text\n" + blank}})}}}));
        QVERIFY(!QFileInfo::exists(scratch.projectPath()));
    }
};

REGISTER_SUITE(FormatsTest)
#include "formats_test.moc"
