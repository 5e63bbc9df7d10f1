#include "ui/lessons/lesson_page.h"

#include "core/format.h"
#include "insight/examples.h"
#include "insight/explanation.h"
#include "insight/faithfulness.h"
#include "insight/replay.h"
#include "insight/word_by_word.h"
#include "reports/curves.h"
#include "reports/highlighted_text.h"
#include "reports/html.h"
#include "reports/summaries.h"

#include <QRegularExpression>
#include <QTextCursor>
#include <QTextDocument>

namespace rl::ui {

namespace {

using namespace html;

constexpr std::size_t kMostFrames = 24, kSteppedWords = 24, kRecommended = 5;

/// Radio buttons pick the frame, so the arrow keys replay it.
constexpr const char* kStyle =
    ".replay{display:flex;flex-wrap:wrap;gap:2px;align-items:center}.replay>div{display:none;order:1;width:100%}"
    ".replay>input:checked+div{display:block}.replay>input{accent-color:#5262e8;margin:4px}"
    "details{background:#f4f5f9;border-radius:10px;padding:10px 16px}summary{cursor:pointer;font-weight:600}";

class Illustrator {
public:
    Illustrator(const Project& project, const LessonRuns& runs) : m_project(project), m_runs(runs) {}

    QString operator()(const Passage& passage) {
        return markdownAsHtml(passage.text) + (passage.cue ? illustrate(*passage.cue) : QString());
    }

private:
    QString illustrate(const Cue& cue) {
        std::vector<Run> runs;
        for (const QString& name : cue.runs)
            for (const RunId id : m_runs.at(name))
                runs.push_back(loadRun(m_project, id));
        const Comparison comparison =
            compareRuns(m_project, cue.verb == Cue::Verb::Compare ? runs : std::vector{runs.front()}, {});
        switch (cue.verb) {
        case Cue::Verb::Watch:
            return curves(comparison) + replayOf(runs.front());
        case Cue::Verb::Compare:
            return toHtml(leaderboardTable(comparison)) + quiet(leaderboardCaption(comparison)) + curves(comparison);
        case Cue::Verb::Recommend:
            return recommendations(runs.front(), cue);
        default:
            return reading(*TrainedModel::load(m_project, runs.front().id), cue);
        }
    }

    QString curves(const Comparison& comparison) const {
        QString charts;
        for (const Plot& plot : plotsOf(m_project, comparison))
            charts += curvesAsSvg(plot.curves, plot.xLabel, plot.title);
        return charts;
    }

    QString frameOf(const Run& run, const Frame& frame) const {
        QString text = quiet(fill(Tr::tr("step %1"), frame.step));
        for (const Example& example : examplesOf(frame, loadItems(m_project, run.dataset)))
            text += quiet(example.heading + " · " + example.verdict.simplified()) + element("p", example.text);
        for (const ReplayedReview& each : replay(m_project, run.dataset, frame))
            text +=
                quiet(describePrediction(each.highlight.probabilities, ClassScheme(loadDataset(m_project, run.dataset),
                                                                                   run.settings.text("classes")))) +
                highlightAsHtml(each.highlight);
        return text;
    }

    QString replayOf(const Run& run) {
        const std::vector<Frame> frames = loadFrames(m_project, run.id);
        const std::size_t count = std::min(kMostFrames, frames.size());
        QString text =
            element("h3", Tr::tr("Replay: pick a dot, or use the arrow keys")) + "<div class='review replay'>";
        ++m_replays;
        for (std::size_t place = 0; place < count; ++place) {
            const Frame& frame = frames[(place + 1) * frames.size() / count - 1];
            text += QString("<input type=radio name=replay%1 aria-label=%2%3><div>")
                        .arg(m_replays)
                        .arg(frame.step)
                        .arg(place ? "" : " checked") +
                    frameOf(run, frame) + "</div>";
        }
        return text + "</div>";
    }

    static QString reading(const TrainedModel& model, const Cue& cue) {
        const Review review{.text = cue.text.toStdString(),
                            .user = cue.options["user"].toStdString(),
                            .item = cue.options["item"].toStdString()};
        const Highlight found = highlight(model, review, findMethod(*model.classifier, cue.options["method"]));
        QString text =
            "<div class=review>" +
            element("h3",
                    (describePrediction(found.probabilities, model.classes) + "  " + toQt(review.user)).trimmed()) +
            highlightAsHtml(found) + legendAsHtml(found) + quiet(checkByDeletion(model, review, found).sentence());
        if (cue.verb == Cue::Verb::Step) {
            const WordByWord steps = readWordByWord(model, review, kSteppedWords);
            TextTable table{{Tr::tr("Word"), Tr::tr("Answer so far")}};
            for (int word = 0; word < steps.words.size(); ++word)
                table.append({steps.words[word], describePrediction(steps.probabilities[word], model.classes)});
            text += toHtml(table);
        }
        return text + "</div>";
    }

    QString recommendations(const Run& run, const Cue& cue) const {
        const auto recommender = std::make_shared<const Recommender>(m_project, run.id);
        const std::string id = cue.options["user"].toStdString();
        const Visitor visitor = recommender->servesSessions() ? recommender->session(id) : recommender->user(id);
        const std::vector<Recommendation> best = recommender->recommend(visitor, kRecommended);
        TextTable table{{fill(Tr::tr("Recommended to %1"), id), Tr::tr("Score")}};
        for (const auto [item, score] : best)
            table.append({recommender->nameOf(item), decimal(score, 2)});
        QString text = toHtml(table);
        if (!recommender->rater() || best.empty())
            return text;
        const Explainer explainer(m_project, recommender);
        const auto explain = [&](int draw) {
            return explainer.explain(m_project, id, recommender->interactions.items[best.front().item], {.draw = draw});
        };
        for (int draw = 0; draw < 2 && recommender->rater()->writer(); ++draw)
            text += "<div class=review>" + element("h3", Tr::tr("Generated by the model. Nobody wrote this.")) +
                    element("p", toQt(explain(draw).generated)) + "</div>";
        text += element("h3", Tr::tr("From real reviews"));
        for (const Quote& quote : explain(0).evidence)
            text += element("p", fill(Tr::tr("“%1”"), quote.text));
        return text;
    }

    const Project& m_project;
    const LessonRuns& m_runs;
    int m_replays = 0;
};

} // namespace

QString markdownAsHtml(const QString& markdown) {
    QTextDocument document;
    document.setMarkdown(markdown, {QTextDocument::MarkdownDialectGitHub, QTextDocument::MarkdownNoHTML});
    QTextCursor all(&document);
    all.select(QTextCursor::Document);
    QTextBlockFormat spaced;
    spaced.setTopMargin(8);
    spaced.setBottomMargin(8);
    all.mergeBlockFormat(spaced);
    static const QRegularExpression frame("^.*<body[^>]*>|</body>.*$|<img [^>]*>",
                                          QRegularExpression::DotMatchesEverythingOption);
    return document.toHtml().remove(frame);
}

QString lessonAsHtml(const Project& project, const Lesson& lesson, const LessonRuns& runs, const Progress& progress) {
    Illustrator illustrated(project, runs);
    QString body;
    for (const LessonStep& step : lesson.steps) {
        progress.report(Tr::tr("Writing the report"));
        body += element(body.isEmpty() ? "h1" : "h2", step.title) + illustrated(step.passage);
        if (step.answer)
            body +=
                "<details>" + element("summary", Tr::tr("Show the answer")) + illustrated(*step.answer) + "</details>";
    }
    if (lesson.sampleReviews > 0)
        body += quiet(Tr::tr("These reviews are synthetic: a program wrote them."));
    return page(lesson.title, body, kStyle);
}

} // namespace rl::ui
