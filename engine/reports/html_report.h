#pragma once

#include "reports/curves.h"

namespace rl {

/// One self-contained HTML page about a finished run, or a comparison of several: data, split, scores, curves,
/// settings and highlighted reviews. With no `chosen` rows it shows the pinned reviews and a few telling ones.
QString htmlReport(const Project& project, const Comparison& comparison, std::vector<Row> chosen = {},
                   const Progress& progress = {});

} // namespace rl
