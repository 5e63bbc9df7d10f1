#include "core/random.h"
#include "data/sample.h"
#include "reports/findings_report.h"
#include "store/run_copies.h"
#include "support/fixtures.h"

using namespace rl;

class ThemesTest : public QObject {
    Q_OBJECT

    test::Scratch m_scratch;
    Dataset m_dataset;
    Run m_run;
    std::optional<OpinionIndex> m_index;

    std::vector<Row> slowRestaurantIn(int year) const {
        const QString text = QString::number(year);
        return findReviews(m_scratch.project(), m_dataset,
                           {.conditions = {{{Field::Kind::Item}, Sample::kSlowItem},
                                           *rangeCondition({Field::Kind::Time}, text, text)}})
            .rows;
    }

    SliceThemes themesOf(const std::vector<Row>& rows, const ThemeEdits& edits = {}) {
        return findThemes(m_scratch.project(), *m_index, edits, rows);
    }

    static const RankedTheme* complaintWith(const SliceThemes& slice, const QString& keyword) {
        const auto found = std::ranges::find_if(slice.themes, [&](const RankedTheme& theme) {
            return theme.stance == Stance::Complaint && theme.rule.keywords.contains(keyword);
        });
        return found == slice.themes.end() ? nullptr : &*found;
    }

    /// Reviews of one remark, on a thing of one of two kinds.
    SliceThemes themesOfMadeUp(const QString& pattern, const QList<QStringList>& things, const QList<QStringList>& bad,
                               const QList<QStringList>& good) {
        Random random(1);
        std::vector<Review> reviews(1500);
        for (Review& review : reviews) {
            const bool liked = random.chance(0.5);
            const int kind = random.chance(0.7) ? 0 : 1;
            review = {.text =
                          pattern.arg(random.pick(things[kind]), random.pick((liked ? good : bad)[kind])).toStdString(),
                      .rating = liked ? 5 : 1};
        }
        test::assignSplit(reviews);
        const Dataset dataset = m_scratch.add(reviews);
        OpinionIndex index(
            m_scratch.project(),
            m_scratch.model(m_scratch.train(dataset, "bigru-attention", {{"epochs", "6"}, {"patience", "0"}})),
            dataset);
        return findThemes(m_scratch.project(), index, {}, indices(reviews.size()));
    }

private Q_SLOTS:
    void initTestCase() {
        m_dataset = importSample(m_scratch.projectPath());
        m_run = trainNewRun(m_scratch.project(), m_dataset, {"bigru-attention"});
        m_index.emplace(m_scratch.project(), m_scratch.model(m_run), m_dataset);
    }

    void clausesSplitAtContrastsAndKeepTheirPlaces() {
        Vocabulary lexicon;
        const std::string text = "😀 The soup was hot, but the bill was steep and our waiter was rude. Salt and pepper "
                                 "too.很好吃，但是送得太慢了";
        QStringList found;
        for (const Clause& clause : clausesOf(text, lexicon))
            found << toQt(clause.span.in(text));
        QCOMPARE(found, QStringList({"😀 The soup was hot", "the bill was steep", "our waiter was rude.",
                                     "Salt and pepper too.", "很好吃", "但是送得太慢了"}));
    }

    void thePlantedProblemIsTheTopComplaintOfItsSliceAlone() {
        const std::vector<Row> slow = slowRestaurantIn(Sample::kSlowYear),
                               control = slowRestaurantIn(Sample::kSlowYear - 1);
        const SliceThemes slice = findThemes(m_scratch.project(), *m_index, {}, slow, control);
        const RankedTheme& top = slice.themes.at(0);
        QVERIFY2(top.stance == Stance::Complaint && top.name.startsWith("wait"), qPrintable(top.name));
        QVERIFY(top.share.low > 0.5 && top.lead.low > 0.3 && top.stars.high < 0 && top.quotes.size() == 3);
        QVERIFY(!complaintWith(themesOf(control), "wait"));
        // It is found under any stars.
        const std::vector<Review> reviews = loadReviews(m_scratch.project(), m_dataset.id, top.rows);
        VERIFY_ABOVE(std::ranges::count_if(reviews, [](const Review& review) { return review.rating >= 3; }), 10);
        const SliceThemes years = themesOf(
            findReviews(m_scratch.project(), m_dataset, {.conditions = {{{Field::Kind::Item}, Sample::kSlowItem}}})
                .rows);
        const std::vector<double> trend = trendShares(*complaintWith(years, "wait"), years);
        for (std::size_t period = 0; period < trend.size(); ++period)
            QCOMPARE(trend[period] > 0.35, years.periods[period].label.contains("2024"));
    }

    void storiesQuestionsAndDenialsAreNoComplaints() {
        std::vector<Review> reviews = makeSample(600).reviews;
        for (const char* text : {"The waiter was not rude.", "Was the waiter rude?", "We asked the waiter.",
                                 "The waiter was not friendly."})
            reviews.push_back({.text = text});
        OpinionIndex index(m_scratch.project(), m_scratch.model(m_run), m_scratch.add(reviews));
        index.read(m_scratch.project(), std::vector<Row>{600, 601, 602, 603});
        for (Row row = 600; row < 604; ++row)
            QCOMPARE(
                std::ranges::count_if(index[row].opinions, [](const auto& opinion) { return opinion.valence < 0; }),
                row == 603);
    }

    void thingsOfWhichTheSameIsSaidFormOneTheme() {
        const SliceThemes slice = themesOfMadeUp(
            "The %1 was really %2.", {{"blorp", "zindle", "quaff"}, {"murlo", "fennic"}},
            {{"wobbly", "frayed", "rusty"}, {"dim", "blurry"}}, {{"sturdy", "taut"}, {"vivid", "crisp"}});
        QCOMPARE(slice.themes.size(), 4U);
        QStringList names = slice.themes[0].name.split(", ");
        names.sort();
        QCOMPARE(names, QStringList({"blorp", "quaff", "zindle"}));
        QCOMPARE(slice.themes[1].rule.keywords.size(), 2);
    }

    void itWorksInChinese() {
        const SliceThemes slice =
            themesOfMadeUp("这次%1很%2。", {{"房间", "走廊"}, {"司机", "导游"}}, {{"潮湿", "阴暗"}, {"粗鲁", "冷漠"}},
                           {{"明亮", "宽敞"}, {"热情", "耐心"}});
        QCOMPARE(slice.themes.size(), 4U);
        QVERIFY(slice.themes[0].name.contains("房间") && slice.themes[0].name.contains("走廊") &&
                slice.themes[1].name.contains("司机"));
    }

    void editsRenameMergeHideAndAdd() {
        const std::vector<Row> rows = indices(2000);
        const SliceThemes before = themesOf(rows);
        ThemeEdits edits;
        ThemeRule renamed = complaintWith(before, "wait")->rule, merged = complaintWith(before, "price")->rule,
                  hidden = complaintWith(before, "terrace")->rule;
        renamed.name = "Delays";
        merged.keywords += complaintWith(before, "waiter")->rule.keywords;
        hidden.hidden = true;
        for (const ThemeRule& rule :
             {renamed, merged, hidden, ThemeRule{"Between courses", {"between courses"}, false, true}})
            edits.put(rule);
        const Mention chosen = complaintWith(before, "wait")->mentions.back();
        edits.quotes.emplace(chosen.row, chosen.span.begin);
        const SliceThemes after = themesOf(rows, ThemeEdits(edits.toJson()));
        QVERIFY(complaintWith(after, "wait")->name == "Delays" &&
                complaintWith(after, "wait")->quotes[0].row == chosen.row);
        QCOMPARE(complaintWith(after, "wait")->rows, complaintWith(before, "wait")->rows);
        QCOMPARE(complaintWith(after, "price"), complaintWith(after, "waiter"));
        QCOMPARE(complaintWith(after, "price")->mentions.size(),
                 complaintWith(before, "price")->mentions.size() + complaintWith(before, "waiter")->mentions.size());
        QVERIFY(!complaintWith(after, "terrace"));
        VERIFY_ABOVE(complaintWith(after, "between courses")->rows.size(), 20U);
    }

    void theReportNamesNoReviewerAndKeepsTextAsText() {
        ThemeEdits edits;
        edits.put({"<script>x</script>", {"wait"}});
        const ReviewFilter filter{.conditions = {{{Field::Kind::User}, "diner-001"}}};
        const QString html = findingsReport(m_scratch.project(), m_index->source, themesOf(indices(500), edits),
                                            {describeSlice(filter, m_dataset, {})});
        QVERIFY(html.contains("&lt;script&gt;x") && !html.contains("<script>") && !html.contains("diner-") &&
                html.contains("bigru-attention"));
    }

    void aCopiedRunReadsAFileWithoutRatings() {
        const test::Scratch other;
        QByteArray lines = "text\n";
        for (const Review& review : makeSample(300, 2).reviews)
            lines += '"' + QByteArray::fromStdString(review.text) + " Zorblax.\"\n";
        other.import("plain.csv", lines);
        const RunId copy = copyRun(m_scratch.project(), m_run.id, other.project());
        QCOMPARE(listDatasets(other.project()).size(), 1U);
        const test::CliResult result = test::cli(
            {"themes", other.projectPath(), "--run", toQt(copy), "--json", "--export", other.path("rows.jsonl")});
        QCOMPARE(result.lines.at(0)["kind"], "complaint");
        QVERIFY(result.lines[0]["reviews"].toInt() > 50 && result.lines[0]["stars"].isNull() &&
                result.lines.last()["kind"] == "praise");
        QVERIFY2(result.errors.contains(QRegularExpression("does not know [2-4]\\.")), qPrintable(result.errors));
        const QByteArray rows = other.read("rows.jsonl");
        QVERIFY(rows.count('\n') == 300 && rows.contains("\"probability Positive\":0.") &&
                rows.contains("\"complaints\":\"wait"));
        deleteRun(other.project(), copy);
        VERIFY_ERROR("deleted", loadDataset(other.project(), DatasetId{2}));
    }

    void theCommandLineSlices() {
        const QStringList themes{"themes",  m_scratch.projectPath(), "--run", toQt(m_run.id), "--json",
                                 "--where", "item=Juniper Forno"};
        const QJsonObject top =
            test::cli(themes + QStringList{"--where", "time=2024", "--against", "rest"}).lines.at(0);
        QVERIFY(top["name"].toString().startsWith("wait") && top["difference_interval"][0].toDouble() > 0.3);
        QCOMPARE(test::cli(themes + QStringList{"--where", "time=soon"}).status, 2);
        QCOMPARE(test::cli(themes + QStringList{"--where", "visit=never"}).status, 1);
    }
};

REGISTER_SUITE(ThemesTest)
#include "themes_test.moc"
