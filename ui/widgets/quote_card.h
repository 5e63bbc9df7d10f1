#pragma once

#include "ui/widgets/controls.h"

namespace rl::ui {

/// Words from a real review, set off by a rule, above a link that opens the review. `extra` goes beside the link.
QWidget* quoteCard(QWidget* words, const QString& byline, const Action& open, QWidget* extra = nullptr);
/// The same for plain text.
QWidget* quoteCard(const QString& text, const QString& byline, const Action& open, QWidget* extra = nullptr);

} // namespace rl::ui
