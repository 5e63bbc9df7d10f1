#pragma once

#include "core/ids.h"

#include <QByteArray>
#include <QStringList>

#include <set>
#include <vector>

namespace rl {

/// What some sentences are about, as the words and phrases that show it.
struct ThemeRule {
    /// The user's; if empty, a theme is named by its commonest keywords in the slice.
    QString name;
    QStringList keywords;
    bool hidden = false;
    /// Added by the user: it takes every sentence that has a keyword, even one that is about something else too.
    bool claimsAll = false;
};

/// The user's changes to a dataset's themes. They hold under every run.
struct ThemeEdits {
    ThemeEdits() = default;
    explicit ThemeEdits(const QByteArray& json);
    QByteArray toJson() const;

    /// Makes `rule` one of the user's, and takes its keywords from any other.
    void put(const ThemeRule& rule);
    /// The same for a changed rule. Keywords that it has lost no longer show any theme.
    void replace(const ThemeRule& before, const ThemeRule& after);
    /// The user's rules, then what they leave of the discovered ones.
    std::vector<ThemeRule> over(std::vector<ThemeRule> discovered) const;

    std::vector<ThemeRule> rules;
    QStringList dropped;
    /// Sentences that were chosen as quotes, by row and first byte.
    std::set<std::pair<Row, std::uint32_t>> quotes;
};

} // namespace rl
