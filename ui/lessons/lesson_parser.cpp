#include "ui/lessons/lesson_parser.h"

#include "api/importing.h"

#include <QProcess>

namespace rl::ui {

namespace {

constexpr int kMostSeeds = 20, kLargestSample = 1'000'000;

/// The built-in lessons are translated paragraph by paragraph. A teacher's own find no translation, and stay.
QString translated(const QString& text) {
    return QCoreApplication::translate("Lessons", text.toUtf8().constData());
}

int wholeNumber(const QString& key, const QString& text, double minimum, double maximum) {
    return SettingSpec{.key = key, .minimum = minimum, .maximum = maximum}.parse(text).toInt();
}

class Parser {
public:
    explicit Parser(ExpandRuns expand) : m_expand(std::move(expand)) {}

    void take(const QString& line) {
        if (line.startsWith("```") && (m_inBlock || line == "```do")) {
            endParagraph();
            m_inBlock = !m_inBlock;
        } else if (m_inBlock) {
            act(line.trimmed());
        } else if (line.startsWith("# ") || line.startsWith("## ")) {
            endParagraph();
            lesson.steps.push_back({translated(line.section(' ', 1).trimmed())});
            lesson.title = lesson.steps.front().title;
        } else if (line.compare("### Answer", Qt::CaseInsensitive) == 0 && !lesson.steps.empty()) {
            endParagraph();
            lesson.steps.back().answer.emplace();
        } else if (line.isEmpty()) {
            endParagraph();
        } else {
            m_paragraph << line;
        }
    }

    Lesson lesson;

private:
    Passage& passage() {
        if (lesson.steps.empty())
            throw Error(Tr::tr("A lesson starts with its title, after “# ”."));
        LessonStep& step = lesson.steps.back();
        return step.answer ? *step.answer : step.passage;
    }

    void endParagraph() {
        if (!m_paragraph.isEmpty())
            passage().text += translated(std::exchange(m_paragraph, {}).join('\n')) + "\n\n";
    }

    void act(QString line) {
        if (line.isEmpty())
            return;
        const qsizetype quote = line.indexOf(" \"");
        Cue cue{.text = quote < 0 ? QString() : line.mid(quote + 2, line.lastIndexOf('"') - quote - 2)};
        const QStringList words = QProcess::splitCommand(line.left(quote));
        const QString verb = words.value(0);
        for (const QString& word : words.mid(1))
            if (word.contains('='))
                cue.options[word.section('=', 0, 0)] = word.section('=', 1);
            else
                cue.runs << word;
        if (verb == "data")
            return chooseData(cue);
        if (verb == "train")
            return defineRuns(cue);
        static const QStringList verbs{"watch", "inspect", "step", "compare", "recommend"};
        if (!verbs.contains(verb))
            throw Error(Tr::tr("There is no action “%1”. There are: %2."), verb, "data, train, " + verbs.join(", "));
        if (cue.runs.isEmpty() ||
            !std::ranges::all_of(cue.runs, [this](const QString& name) { return lesson.runs.contains(name); }))
            throw Error(Tr::tr("“%1” needs the name of a run from an earlier train line."), verb);
        if (passage().cue)
            throw Error(Tr::tr("A step shows one thing. Start another with “## ”."));
        cue.verb = static_cast<Cue::Verb>(verbs.indexOf(verb));
        passage().cue = cue;
    }

    void chooseData(const Cue& cue) {
        if (cue.runs.value(0) != "sample" && cue.text.isEmpty())
            throw Error(Tr::tr("Write data sample, or data and a dataset's name in quotes."));
        lesson.dataset = cue.text;
        if (cue.text.isEmpty())
            lesson.sampleReviews =
                wholeNumber("data", cue.runs.value(1, QString::number(kSampleReviews)), 30, kLargestSample);
    }

    void defineRuns(Cue cue) {
        if (cue.runs.size() != 2)
            throw Error(Tr::tr("Write train, a name for the run, a model, and then any settings."));
        const int seeds = wholeNumber("seeds", cue.options.value("seeds", "1"), 1, kMostSeeds);
        cue.options.remove("seeds");
        RunRequest request{.model = cue.runs[1], .splitMethod = cue.options.take("split"), .name = cue.runs[0]};
        request.settings = cue.options;
        lesson.runs[cue.runs[0]] = m_expand(request, seeds);
    }

    ExpandRuns m_expand;
    QStringList m_paragraph;
    bool m_inBlock = false;
};

} // namespace

Lesson parseLesson(const QString& text, const ExpandRuns& expand) {
    Parser parser(expand);
    const QStringList lines = text.split('\n') << "";
    for (qsizetype line = 0; line < lines.size(); ++line)
        try {
            parser.take(lines[line].trimmed().isEmpty()           ? QString()
                        : lines[line].trimmed().startsWith("```") ? lines[line].trimmed()
                                                                  : lines[line]);
        } catch (const Error& error) {
            throw Error(Tr::tr("Line %1 of the lesson: %2"), line + 1, messageOf(error));
        }
    if (parser.lesson.steps.empty())
        throw Error(Tr::tr("A lesson starts with its title, after “# ”."));
    return parser.lesson;
}

} // namespace rl::ui
