#pragma once

#include "evaluation/comparison.h"
#include "evaluation/liked_items.h"
#include "insight/faithfulness.h"
#include "reports/tables.h"

/// The tables that the window, the command line and reports all show.
namespace rl {

/// Validation and test metrics, beside the trivial answer's.
TextTable scoreTable(const Run& run);
/// The scores of those runs' generated text, beside two baselines. Empty if none of them writes.
TextTable explanationTable(std::span<const Run> runs, Part part);
/// Of each entry's first seed.
TextTable explanationTable(const Comparison& comparison);
TextTable perClassTable(const Confusion& confusion, const ClassScheme& classes);
TextTable settingsTable(const Run& run);
/// One row per entry, then the trivial answer.
TextTable leaderboardTable(const Comparison& comparison);
/// What the leaderboard ranks by and what its intervals mean.
QString leaderboardCaption(const Comparison& comparison);
/// The settings in which the entries differ, one row per entry.
TextTable settingsDiffTable(const Comparison& comparison);
TextTable methodTable(std::span<const MethodScore> scores);
TextTable likedItemsTable(std::span<const LikedItem> liked, const Items& items);
/// How many rows trained, validated and tested, and how many had no class.
QString describeRows(const Run& run);
/// Counts, then rejections, notes and warnings, with at most `mostLines` line numbers each.
QStringList describeReceipt(const Receipt& receipt, std::size_t mostLines);

} // namespace rl
