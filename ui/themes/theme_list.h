#pragma once

#include "insight/themes/slice_themes.h"

#include <QListWidget>

namespace rl::ui {

QColor colourOf(Stance stance);

/// One stance's themes in their order, each with its share, stars and trend.
class ThemeList : public QListWidget {
public:
    ThemeList();

    /// Stays on the theme that was selected, if it is still there.
    void setThemes(std::shared_ptr<const SliceThemes> slice, Stance stance);
    const SliceThemes& slice() const { return *m_slice; }
    const std::vector<const RankedTheme*>& themes() const { return m_themes; }
    /// Null if there is none.
    const RankedTheme* current() const { return currentRow() < 0 ? nullptr : m_themes.at(currentRow()); }

private:
    std::shared_ptr<const SliceThemes> m_slice;
    std::vector<const RankedTheme*> m_themes;
};

} // namespace rl::ui
