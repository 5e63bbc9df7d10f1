#include "support/fixtures.h"

using namespace rl;

/// What columns and cells mean.
class ImportTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void idsAndMissingMarkersStayText() {
        const test::Scratch scratch;
        const std::vector<Review> expected{{.text = "N/A", .user = "null", .item = "007"},
                                           {.text = "None", .user = "N/A", .item = "07"},
                                           {.text = "null", .user = " None", .item = "7"},
                                           {.text = "=1+1", .user = "NaN", .item = "12345678901234567890"}};
        QCOMPARE(
            scratch.reviews(scratch.import(
                "a.csv", "text,user,item\nN/A,null,007\nNone,N/A,07\nnull, None,7\n=1+1,NaN,12345678901234567890\n")),
            expected);
        QCOMPARE(
            scratch.reviews(scratch.import("a.jsonl", R"({"text":"=1+1","user":"NaN","item":12345678901234567890})"))
                .front(),
            expected.back());
    }

    void publishersFilesNeedNoMapping_data() {
        QTest::addColumn<QString>("name");
        QTest::addColumn<QByteArray>("bytes");
        QTest::addColumn<QString>("text");
        const auto add = [](const char* name, const QByteArray& bytes, const char* text) {
            QTest::newRow(name) << name << bytes << text;
        };
        add("yelp.json",
            R"({"review_id":"x","user_id":"U","business_id":"I","stars":4.0,"useful":1,"text":"So good","date":"2020-01-01 12:00:00"})",
            "So good");
        add("amazon2014.json",
            R"({"reviewerID":"U","asin":"I","reviewerName":"n","helpful":[0,0],"reviewText":"So good","overall":4.0,"summary":"s","unixReviewTime":1577880000,"reviewTime":"01 1, 2020"})",
            "So good");
        add("amazon2023.jsonl",
            R"({"rating":4.0,"title":"t","text":"So good","images":[{"a":1}],"asin":"child","parent_asin":"I","user_id":"U","timestamp":1577880000000})",
            "So good");
        add("ratings.csv", "userId,movieId,rating,timestamp\nU,I,4.0,1577880000\n", "");
        add("ratings.dat", "U::I::4::1577880000\n", "");
        add("u.data", "U\tI\t4\t1577880000\n", "");
    }

    void publishersFilesNeedNoMapping() {
        QFETCH(QString, name);
        QFETCH(QByteArray, bytes);
        QFETCH(QString, text);
        const test::Scratch scratch;
        const Review review = scratch.reviews(scratch.import(name, bytes)).at(0);
        QCOMPARE(toQt(review.text), text);
        QCOMPARE(review.user + review.item, "UI");
        QCOMPARE(review.rating, 4.0);
        QCOMPARE(review.time, 1577880000.0);
    }

    void dates() {
        const auto read = [](std::string_view cell, DateOrder order = DateOrder::Unknown) {
            const std::optional<double> time = TimeParser(std::array{cell}, order)(cell);
            return time ? isoTime(*time) : "none";
        };
        for (const char* day :
             {"2015-08-03", "2015/8/3", "3 August 2015", "Aug 3rd, 2015", "3 aout 2015", "lun. 3 août 2015",
              "03.08.2015", "03-Aug-15", "2015年8月3日", "20150803", "42219", "1438560000", "1438560000000"})
            QCOMPARE(day + (' ' + read(day)), day + QString(" 2015-08-03T00:00:00Z"));
        for (const char* moment :
             {"2015-08-03T17:05:00+02:00", "8/3/2015 3:05 PM", "Mon, 03 Aug 2015 15:05:00 GMT", "2015-08-03 15:05:00"})
            QCOMPARE(read(moment, DateOrder::MonthFirst), "2015-08-03T15:05:00Z");
        for (const char* nonsense : {"2015-02-30", "yesterday", "3 days ago", "2015-08-03 25:00:00"})
            QCOMPARE(read(nonsense), "none");
    }

    void ambiguityIsAskedAbout() {
        const test::Scratch scratch;
        const QByteArray early = "text,date\n" + QByteArray("a review,03/04/2020\n").repeated(900);
        VERIFY_ERROR("“03/04/2020” on line 2", scratch.import("a.csv", early));
        QCOMPARE(isoTime(scratch.import("a.csv", early, {.file = {.dateOrder = DateOrder::DayFirst}}).firstTime.value())
                     .left(10),
                 "2020-04-03");
        QCOMPARE(isoTime(scratch.import("a.csv", early + "late,12/25/2020\n").firstTime.value()).left(10),
                 "2020-03-04");

        const QByteArray two = "pros,cons,stars\nLovely view of the bay,Noisy street at night,4\n";
        VERIFY_ERROR("Both “pros” and “cons”", scratch.import("b.csv", two));
        const Dataset chosen = scratch.import("b.csv", two, {.file = {.columns = {{Role::Text, "Cons"}}}});
        QCOMPARE(scratch.reviews(chosen).front(),
                 (Review{.text = "Noisy street at night", .rating = 4, .kept = {"Lovely view of the bay"}}));
        VERIFY_ERROR("no column “body”", scratch.import("b.csv", two, {.file = {.columns = {{Role::Text, "body"}}}}));
    }

    void unreadableCellsAreKeptAndNoted() {
        const test::Scratch scratch;
        const Dataset dataset = scratch.import("a.csv", "text,Rating\nsame,5\nsame,#DIV/0!\n,1\n");
        QCOMPARE(dataset.keptColumns, QStringList{"Rating (as written)"});
        QCOMPARE(scratch.reviews(dataset)[1], (Review{.text = "same", .kept = {"#DIV/0!"}}));
        QCOMPARE(dataset.receipt.notes.at(0).lines, std::vector<qint64>{3});
        QCOMPARE(dataset.receipt.notes.at(1).reason, "no text");
        QVERIFY(dataset.receipt.warnings.join(' ').contains("repeat"));
        QCOMPARE(findDataset(scratch.project(), {}).details(), dataset.details());
    }

    void scalesAndLabelsBecomeClasses_data() {
        QTest::addColumn<QString>("column");
        QTest::addColumn<QString>("values");
        QTest::addColumn<QString>("kind");
        QTest::addColumn<QString>("classes");
        const auto add = [](const char* column, const char* values, const char* kind, const char* classes) {
            QTest::addRow("%s %s", values, kind) << column << values << kind << classes;
        };
        add("rating", "1 2.5 3 3.5 5", "polarity", "00-11");
        add("rating", "1 4 5 6 7 10", "polarity", "00--11");
        add("rating", "2/10 4/10 5/10", "three", "001");
        add("rating", "0 1 1", "polarity", "011");
        add("rating", "1 2 3 4 5", "stars", "01234");
        add("rating", "good Bad neutral", "polarity", "10-");
        add("label", "-1 0 1", "polarity", "0-1");
        add("label", "Yes no TRUE", "polarity", "101");
        add("label", "spam Ham ham", "labels", "100");
    }

    void scalesAndLabelsBecomeClasses() {
        QFETCH(QString, column);
        QFETCH(QString, values);
        QFETCH(QString, kind);
        QFETCH(QString, classes);
        const test::Scratch scratch;
        const Dataset dataset =
            scratch.import("a.csv", ("text," + column + "\na," + values.split(' ').join("\na,")).toUtf8());
        const ClassScheme scheme(dataset, kind);
        QString found;
        for (const Review& review : scratch.reviews(dataset))
            found += scheme.classOf(review) < 0 ? "-" : QString::number(scheme.classOf(review));
        QCOMPARE(found, classes);
    }

    void oneTypoDoesNotChangeTheScale() {
        const test::Scratch scratch;
        const Dataset dataset = scratch.import("a.csv", "text,rating\nx,55\n" + QByteArray("a,5\nb,1\n").repeated(200));
        QCOMPARE(dataset.scale.highest, 5.0);
        QCOMPARE(ClassScheme(dataset, "polarity").classOf({.rating = 55}), ClassScheme::kNone);
    }

    void itemDetails() {
        const test::Scratch scratch;
        const QString items = scratch.write(
            "meta.json",
            R"({"asin":"A","title":"Lamp","description":["Bright.","Small."],"category":["Home","Light"],"price":"$12.99","imageURL":["a.jpg","b.jpg"]})");
        const Dataset dataset = scratch.import("a.csv", "text,asin\nok,A\nfine,B\n", {.items = {items}});
        const Items stored = loadItems(scratch.project(), dataset.id, true);
        QCOMPARE(itemName(stored, "A") + itemName(stored, "B"), "LampB");
        QCOMPARE(stored.at("A").description + stored.at("A").image, "Bright.\nSmall.a.jpg");
        QCOMPARE(stored.at("A").traits(), (std::vector<std::string>{"category=Home", "category=Light", "price<16"}));
        VERIFY_ERROR("belong together", scratch.import("b.csv", "text,asin\nok,Z\n", {.items = {items}}));
    }

    void aCancelledImportLeavesNothing() {
        const test::Scratch scratch;
        scratch.import("first.csv", "text\nfirst review");
        const qint64 size = QFileInfo(scratch.projectPath()).size();
        std::stop_source stop;
        const Progress progress{[&](const QString&, double fraction) { fraction > 0.8 && stop.request_stop(); },
                                stop.get_token()};
        const QString path =
            scratch.write("big.csv", "text,rating\n" + (QByteArray(200, 'x') + ",5\n").repeated(60000));
        QVERIFY_THROWS_EXCEPTION(Cancelled, importFile(scratch.projectPath(), {{{path}}}, progress));
        QCOMPARE(listDatasets(scratch.project()).size(), 1U);
        QVERIFY(QFileInfo(scratch.projectPath()).size() < 2 * size);
    }
};

REGISTER_SUITE(ImportTest)
#include "import_test.moc"
