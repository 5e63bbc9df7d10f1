#include "support/fixtures.h"
#include "ui/inspect/draft.h"
#include "ui/shell/worker.h"
#include "ui/widgets/chart.h"
#include "ui/widgets/controls.h"
#include "ui/widgets/highlight_view.h"
#include "ui/widgets/qcustomplot_include.h"
#include "ui/widgets/theme.h"

using namespace rl;
using namespace rl::ui;

class WidgetsTest : public QObject {
    Q_OBJECT

    static constexpr unsigned kRed = 0xFF0000;

    /// Whether the plot has ink of the curve's colour within two pixels of a place.
    static bool isDrawnAt(const Chart& chart, double x, double y) {
        chart.plot()->replot();
        const QImage image = chart.plot()->grab().toImage();
        const QPoint centre =
            QPointF(chart.plot()->xAxis->coordToPixel(x), chart.plot()->yAxis->coordToPixel(y)).toPoint();
        for (int offset = 0; offset < 25; ++offset)
            if (const QColor colour = image.pixelColor(centre + QPoint(offset % 5 - 2, offset / 5 - 2));
                colour.red() > colour.blue() + 30)
                return true;
        return false;
    }

private Q_SLOTS:
    void initTestCase() { applyScheme(Scheme::Light); }

    void aSpikeAmongManyPointsIsDrawn() {
        Curve curve{"loss", kRed};
        for (int step = 0; step < 100000; ++step) {
            curve.x.push_back(step);
            curve.y.push_back(step == 43210 ? 9 : step == 60000 ? NAN : step == 99999 ? 3 : 1 + step % 2 * 0.1);
        }
        Chart chart("Loss");
        chart.setCurves({curve}, "Step");
        chart.resize(600, 300);
        chart.show();
        QVERIFY(isDrawnAt(chart, 43210, 8.9) && isDrawnAt(chart, 99999, 2.9) && !isDrawnAt(chart, 20000, 8.9));
        QCOMPARE(std::ranges::count_if(*chart.plot()->graph(0)->data(),
                                       [](const QCPGraphData& point) { return std::isnan(point.value); }),
                 1);
        chart.zoomTo(500, 510);
        for (int step = 501; step < 510; ++step)
            QVERIFY(isDrawnAt(chart, step, curve.y[step]) && !isDrawnAt(chart, step, curve.y[step + 1]));
    }

    void aChangeOfColoursReachesShownAndHiddenWidgets() {
        QWidget window;
        QLabel *shown = label("shown", "muted"), *hidden = label("hidden", "muted");
        window.setLayout(column({shown, hidden}));
        window.show();
        hidden->hide();
        for (const Scheme scheme : {Scheme::Dark, Scheme::Light}) {
            applyScheme(scheme);
            for (const QLabel* text : {shown, hidden})
                QTRY_COMPARE(text->palette().color(text->foregroundRole()), theme().muted);
        }
    }

    void numbersThatAreNotFiniteLeaveAMarkedGap() {
        Chart chart("Loss");
        chart.setCurves(
            {{"<b>broken", kRed, {1, 2, 3, 4, 5}, {1, 1, NAN, INFINITY, 1}}, {"sound", 0x0000FF, {1, 5}, {2, 3}}},
            "Step");
        chart.resize(600, 300);
        chart.show();
        QVERIFY(isDrawnAt(chart, 1.5, 1) && !isDrawnAt(chart, 3.5, 1));
        QVERIFY(chart.plot()->yAxis->range().upper < 4);
        QCOMPARE(chart.plot()->graph(1)->scatterStyle().shape(), QCPScatterStyle::ssCross);
        const QString readOut = chart.readOut(3.2, 1);
        QVERIFY(readOut.contains("&lt;b&gt;broken") && readOut.contains("–") && readOut.contains("3.0000"));

        const test::Scratch scratch;
        for (const auto& [name, start] : {std::pair{"a.png", "\x89PNG"},
                                          {"a.svg", "<?xml"},
                                          {"a.pdf", "%PDF"},
                                          {"a.csv", "\xEF\xBB\xBF"
                                                    "Curve,Step,Loss"}}) {
            chart.save(scratch.path(name));
            QVERIFY2(scratch.read(name).startsWith(start), name);
        }
        QCOMPARE(scratch.read("a.csv").count('\n'), 8);
    }

    void theTintCoversExactlyItsWord() {
        Highlight found{"😀😀 cafe\u0301\r\nvery rude staff"};
        found.words = wordsOf(found.text);
        for (HighlightedWord& word : found.words)
            word.read = true;
        found.words[4].weight = 1;
        HighlightView view(20);
        view.setHighlight(found);
        view.resize(400, 100);
        view.show();
        const auto [start, end] = view.text().rangeOf(4);
        QCOMPARE(toQt(found.text).mid(start, end - start), "rude");
        QFont font = view.font();
        font.setPixelSize(20);
        const QRectF box = view.text().boxesOf(4).at(0);
        QVERIFY(std::abs(box.left() - QFontMetricsF(font).horizontalAdvance("very ")) < 3 && box.top() > 25);
        QVERIFY(std::abs(box.width() - QFontMetricsF(font).horizontalAdvance("rude")) < 5);
        const QImage image = view.grab().toImage();
        const auto isTinted = [&](double x) {
            return image.pixelColor(static_cast<int>(x), static_cast<int>(box.top() + 2)).hsvSaturation() > 50;
        };
        QVERIFY(isTinted(box.center().x()) && !isTinted(box.left() - 3) && !isTinted(box.right() + 3));
        QCOMPARE(view.text().wordAt(box.center()), 4);
        QCOMPARE(view.describe(4), "rude: 100.0% of the attention");
    }

    void rightToLeftWordsGetTheirOwnBoxes() {
        Highlight found{"طعام لذيذ جدا"};
        found.words = wordsOf(found.text);
        TintedText text(found, QApplication::font());
        text.layOut(300);
        QVERIFY(text.boxesOf(0).at(0).center().x() > text.boxesOf(1).at(0).right());
        QCOMPARE(text.wordAt(text.boxesOf(1).at(0).center()), 1);
    }

    void strikesFollowTheirWordsThroughEdits() {
        Draft draft{{.text = "one two three four"}};
        draft.toggle(0);
        draft.toggle(3);
        draft.retype("one and more two three four");
        QCOMPARE(draft.struck, (std::vector{true, false, false, false, false, true}));
    }

    void theNewestRequestWins() {
        Worker worker(nullptr);
        QList<int> answers;
        QSemaphore started;
        worker.run(
            [&](const Progress& progress) {
                started.release();
                while (!progress.stop.stop_requested())
                    QThread::yieldCurrentThread();
                return 1;
            },
            [&](int answer) { answers << answer; });
        started.acquire();
        for (const int request : {2, 3})
            worker.run([request](const Progress&) { return request; }, [&](int answer) { answers << answer; });
        QTRY_VERIFY(!worker.isBusy());
        QCOMPARE(answers, QList{3});
    }
};

REGISTER_SUITE(WidgetsTest)
#include "widgets_test.moc"
