#pragma once

#include "evaluation/next_item_task.h"
#include "evaluation/rating_task.h"

/// What a rating or next-item model answers for a few validation rows while it learns.
namespace rl {

QJsonObject recordExamples(const RatingTask& task, const Rater& rater);
QJsonObject recordExamples(const NextItemTask& task, const Ranker& ranker);

struct Example {
    QString verdict; ///< two short lines
    QString heading;
    QString text;
};

/// Empty for a classifier's frame.
std::vector<Example> examplesOf(const Frame& frame, const Items& items);

} // namespace rl
