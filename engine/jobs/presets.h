#pragma once

#include "jobs/planning.h"

namespace rl {

/// A set of runs that repeats a paper's comparison.
struct Preset {
    /// Models, each with settings that may be lists.
    using Line = std::pair<QStringList, SettingTexts>;

    QString key;
    QString title;
    QString help;
    Task task;
    std::vector<Line> lines;

    /// `base` gives the split, the first seed, and settings for those models that have them.
    std::vector<RunRequest> requests(const RunRequest& base, int seeds) const;
};

const std::vector<Preset>& presets();
/// Throws UsageError for an unknown key.
const Preset& findPreset(const QString& key);

} // namespace rl
