#pragma once

#include "insight/highlight.h"

#include <QJsonObject>

/// A highlight outside the window.
namespace rl {

/// A paragraph with inline styles only, so that it survives pasting into a mail or a document.
QString highlightAsHtml(const Highlight& highlight, int top = 0);
QString legendAsHtml(const Highlight& highlight);
/// With `colour`, tinted by escape codes; without, the strongest words stand in [brackets].
QString highlightForTerminal(const Highlight& highlight, bool colour, int top = 0);
QString legendForTerminal(const Highlight& highlight, bool colour);

/// prediction, class and probabilities.
QJsonObject predictionAsJson(std::span<const float> probabilities, const ClassScheme& classes);
/// Those, and the words with their ranges in code points.
QJsonObject highlightAsJson(const Highlight& highlight, const ClassScheme& classes);
/// "Positive, 97%".
QString describePrediction(std::span<const float> probabilities, const ClassScheme& classes);

} // namespace rl
