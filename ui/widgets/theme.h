#pragma once

#include <QColor>
#include <QIcon>

namespace rl::ui {

struct Theme {
    QColor window, surface, hover, selection, border, outline;
    QColor text, muted, faint;
    QColor accent, pressed, link;
    QColor good, bad, warning, warningBack;
};

enum class Scheme { System, Light, Dark };

const Theme& theme();
/// Restyles the whole application. System follows the palette that the desktop gave it at start.
void applyScheme(Scheme scheme);

/// A Bootstrap icon that follows the theme: in `colour`, or in the link colour when checked.
QIcon icon(const QString& name, QColor Theme::* colour = &Theme::muted);
QIcon whiteIcon(const QString& name);
/// A dot in a run's colour.
QIcon swatch(unsigned colour);

} // namespace rl::ui
