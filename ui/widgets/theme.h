#pragma once

#include <QColor>
#include <QFont>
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

/// Large type and thick lines, for a projector. It restyles the whole application.
void setPresenting(bool presenting);
bool isPresenting();
/// A size in pixels, enlarged while presenting.
int scaled(int pixels);
/// For captions and axes.
QFont smallFont();

/// A Bootstrap icon that follows the theme: in `colour`, or in the link colour when checked.
QIcon icon(const QString& name, QColor Theme::* colour = &Theme::muted);
QIcon whiteIcon(const QString& name);
/// A dot in a run's colour.
QIcon swatch(unsigned colour);

} // namespace rl::ui
