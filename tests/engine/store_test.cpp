#include "core/tensor_file.h"
#include "store/search.h"
#include "support/fixtures.h"

#include <SQLiteCpp/Database.h>

#include <set>

using namespace rl;

class StoreTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void otherFilesAreRefusedUntouched() {
        const test::Scratch scratch;
        scratch.write("notes.rlens", "These are my notes, and no project at all.");
        SQLite::Database(scratch.path("other.db").toStdString(), SQLite::OPEN_READWRITE | SQLite::OPEN_CREATE)
            .exec("CREATE TABLE t(x)");
        Project::openOrCreate(scratch.path("newer.rlens")).database().exec("PRAGMA user_version = 99");
        for (const auto& [name, words] : {std::pair{"notes.rlens", "not a ReviewLens project"},
                                          {"other.db", "not a ReviewLens project"},
                                          {"newer.rlens", "newer"}}) {
            const QByteArray before = scratch.read(name);
            const QString path = scratch.path(name);
            const char* expected = words;
            VERIFY_ERROR(expected, importSample(path, 50));
            QCOMPARE(scratch.read(name), before);
        }
        VERIFY_ERROR("no project", scratch.project());
        VERIFY_ERROR("not overwritten", scratch.write("newer.rlens", "a report"));
    }

    void searchFiltersAndSorts() {
        const test::Scratch scratch;
        const Dataset dataset = scratch.import("a.csv", "text,rating,user,date,votes\n"
                                                        "I don't like the café,2,ann,2020-01-05,10\n"
                                                        "这家的牛肉面很好吃,5,bo,2021-06-01,9\n"
                                                        "Like it AND love it 😀,4,ann,2021-06-20,\n"
                                                        "The soup: not like mum's,1,cy,2019-01-01,100\n");
        const Project project = scratch.project();
        finishSearchIndex(project, dataset);
        const auto rows = [&](const ReviewFilter& filter) { return findReviews(project, dataset, filter).rows; };
        using Rows = std::vector<Row>;
        using Kind = Field::Kind;
        QCOMPARE(rows({"don’t"}), Rows{0});
        QCOMPARE(rows({"CAFE"}), Rows{0});
        QCOMPARE(rows({"牛肉"}), Rows{1});
        QCOMPARE(rows({"肉好"}), Rows{});
        QCOMPARE(rows({"lik"}), (Rows{0, 2, 3}));
        QCOMPARE(rows({"\"not like\""}), Rows{3});
        QCOMPARE(rows({"😀"}), Rows{2});
        QCOMPARE(rows({"AND"}), Rows{2});
        QCOMPARE(rows({"soup: NEAR( \" * '); DROP TABLE texts"}), Rows{});
        QCOMPARE(rows({"like", {{{Kind::User}, "ann"}, {{Kind::Rating}, {}, 3, 9}}}), Rows{2});
        QCOMPARE(rows({"", {{{Kind::Kept, 0}, {}, 10, 200}}}), (Rows{0, 3}));
        QCOMPARE(rows({.sortBy = Field{Kind::Kept, 0}}), (Rows{1, 0, 3, 2}));
        QCOMPARE(rows({.sortBy = Field{Kind::User}, .descending = true}), (Rows{3, 1, 0, 2}));
        QCOMPARE(findReviews(project, dataset, {}).byMonth.at(2021 * 12 + 5), 2);
    }

    void subsetsRenamingAndDeleting() {
        const test::Scratch scratch;
        const Dataset whole = importSample(scratch.projectPath(), 3000);
        const Project project = scratch.project();
        const Dataset part = saveSubset(project, whole, {7, 3}, "two");
        QCOMPARE(scratch.reviews(part), loadReviews(project, whole.id, std::vector{3, 7}));
        QVERIFY(part.synthetic && part.items > 0);
        VERIFY_ERROR("already has", renameDataset(project, whole.id, "two"));
        VERIFY_ERROR("--dataset", findDataset(project, {}));
        project.saveCopy(scratch.path("before.rlens"));
        deleteDataset(project, whole.id);
        QCOMPARE(findDataset(project, {}).name, "two");
        QCOMPARE(scratch.reviews(part).size(), 2U);
        QVERIFY(QFileInfo(scratch.projectPath()).size() < QFileInfo(scratch.path("before.rlens")).size() / 2);
        QCOMPARE(listDatasets(Project::open(scratch.path("before.rlens"))).size(), 2U);
    }

    void splitsKeepTheirPromises() {
        const test::Scratch scratch;
        std::vector<Review> reviews = test::sampleWithSplit(2000);
        for (std::size_t row = 0; row < 300; ++row)
            reviews[1999 - row].text = reviews[row].text + " ";
        const Dataset dataset = scratch.add(reviews);
        for (const QString method : {"random", "time", "user", "last"}) {
            const std::vector<Part> parts = ensureSplit(scratch.project(), dataset, method, 0).parts;
            std::map<QString, std::set<Part>> partsOfText;
            std::map<std::string, std::set<Part>> partsOfUser;
            std::map<Part, std::vector<const Review*>> members;
            for (std::size_t row = 0; row < reviews.size(); ++row)
                if (parts[row] != Part::Unused) {
                    partsOfText[toQt(reviews[row].text).trimmed()].insert(parts[row]);
                    partsOfUser[reviews[row].user].insert(parts[row]);
                    members[parts[row]].push_back(&reviews[row]);
                }
            const auto inOnePart = [](const auto& entry) { return entry.second.size() == 1; };
            QVERIFY2(std::ranges::all_of(partsOfText, inOnePart), qPrintable(method));
            QCOMPARE(std::ranges::all_of(partsOfUser, inOnePart), method == "user");
            QVERIFY(members[Part::Test].size() > 70 && members[Part::Test].size() < 250);
            const bool ordered = std::ranges::max(members[Part::Train], {}, &Review::time)->time <=
                                 std::ranges::min(members[Part::Test], {}, &Review::time)->time;
            QCOMPARE(ordered, !splitDescription(method).contains("can be later"));
            if (method == "last")
                for (const Review* held : members[Part::Test])
                    QVERIFY(std::ranges::none_of(reviews, [&](const Review& other) {
                        return other.user == held->user && other.time > held->time;
                    }));
            QCOMPARE(findSplit(scratch.project(), dataset, method, 0).value().parts, parts);
        }
        QVERIFY(ensureSplit(scratch.project(), dataset, "random", 1).parts !=
                ensureSplit(scratch.project(), dataset, "random", 0).parts);
    }

    void validationIsCarvedFromTrainingRowsOnly() {
        Splitter splitter;
        for (int row = 0; row < 100; ++row)
            splitter.add({.text = std::to_string(row), .split = row < 80 ? Part::Train : Part::Test});
        const std::vector<Part> parts = splitter.split("column", 0);
        QCOMPARE(std::count(parts.begin(), parts.begin() + 80, Part::Valid), 8);
        QCOMPARE(std::ranges::count(parts, Part::Test), 20);
    }

    void damagedTensorsGetAMessage() {
        TensorFile file;
        file.put<float>("w", std::vector{1.F, 2.F}, {1, 2});
        file.setNote("words", QJsonArray{"a\"b"});
        const QByteArray bytes = file.bytes();
        QCOMPARE(TensorFile(bytes).matrix("w").values, (std::vector{1.F, 2.F}));
        QCOMPARE(TensorFile(bytes).note("words")[0].toString(), "a\"b");
        VERIFY_ERROR("damaged", TensorFile(bytes).get<float>("w", {2, 1}));
        VERIFY_ERROR("damaged", TensorFile(bytes.chopped(1)).bytes());
        VERIFY_ERROR("damaged", TensorFile(QByteArray(bytes).replace("[1,2]", "[9,2]")).bytes());
    }
};

REGISTER_SUITE(StoreTest)
#include "store_test.moc"
