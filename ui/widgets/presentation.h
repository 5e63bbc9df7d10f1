#pragma once

#include <QWidget>

/// Presentation mode leaves room for large type by putting away what an audience does not need.
namespace rl::ui {

inline void hideWhilePresenting(std::initializer_list<QWidget*> widgets) {
    for (QWidget* widget : widgets)
        widget->setProperty("backstage", true);
}

inline void showBackstage(const QWidget& window, bool shown) {
    for (QWidget* widget : window.findChildren<QWidget*>())
        if (widget->property("backstage").toBool())
            widget->setVisible(shown);
}

} // namespace rl::ui
