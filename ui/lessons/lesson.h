#pragma once

#include "jobs/planning.h"

namespace rl::ui {

/// One line of a `do` block. docs/lessons.md describes them.
struct Cue {
    enum class Verb { Watch, Inspect, Step, Compare, Recommend };

    Verb verb;
    /// Names that the lesson's `train` lines gave.
    QStringList runs;
    SettingTexts options;
    /// What stood in quotes.
    QString text;
};

/// Markdown, and what the window does when it is shown.
struct Passage {
    QString text;
    std::optional<Cue> cue;
};

struct LessonStep {
    QString title;
    Passage passage;
    /// Hidden until it is asked for.
    std::optional<Passage> answer;
};

struct Lesson {
    /// Throws Error that names the line.
    static Lesson read(const QString& path);
    /// The paths of those that come with the program.
    static QStringList builtIn();

    QString title;
    /// A dataset of the open project, or else a sample of that many reviews.
    QString dataset;
    int sampleReviews = 0;
    /// By name, a request for each seed.
    std::map<QString, std::vector<RunRequest>> runs;
    std::vector<LessonStep> steps;
};

/// The run that a request would make, where the project has it already and it has not failed.
std::optional<Run> findRun(const Project& project, const Dataset& dataset, const RunRequest& request);

} // namespace rl::ui
