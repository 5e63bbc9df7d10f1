#pragma once

#include <QString>

/// The parts that all reports are made of. Whatever takes `text` shows it literally.
namespace rl::html {

/// `tag` may have attributes after a space.
QString element(const QString& tag, const QString& text);
QString quiet(const QString& text);
/// A whole page that loads nothing and runs nothing. `style` adds to the shared one.
QString page(const QString& title, const QString& body, const QString& style = {});

} // namespace rl::html
