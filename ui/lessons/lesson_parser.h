#pragma once

#include "ui/lessons/lesson.h"

namespace rl::ui {

/// The runs of a `train` line. Throws Error for a model or setting that does not exist.
using ExpandRuns = std::function<std::vector<RunRequest>(RunRequest request, int seeds)>;

/// Throws Error that names the line.
Lesson parseLesson(const QString& text, const ExpandRuns& expand);

} // namespace rl::ui
