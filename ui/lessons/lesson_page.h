#pragma once

#include "ui/lessons/lesson.h"

namespace rl::ui {

/// By the lesson's name for them.
using LessonRuns = std::map<QString, std::vector<RunId>>;

/// One HTML file that needs no program, script or network: the text, with the curves, replays, highlights and tables
/// that the window would show. Throws Error unless every run has finished.
QString lessonAsHtml(const Project& project, const Lesson& lesson, const LessonRuns& runs,
                     const Progress& progress = {});

/// Markdown as a fragment of HTML. Tags in it stay text, and pictures are left out.
QString markdownAsHtml(const QString& markdown);

} // namespace rl::ui
