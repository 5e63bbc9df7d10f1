#pragma once

#include <QJsonObject>

namespace rl::bench {

/// How soon steps reach the chart, what the open window costs a run, and what it costs when idle.
void timeLiveCurves(const QString& project, QJsonObject& figures);
/// The longest stall in each action, while a run trains. The project needs finished runs of each task.
void timeActions(const QString& project, QJsonObject& figures);

} // namespace rl::bench
