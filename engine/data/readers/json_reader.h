#pragma once

#include "data/readers/record_reader.h"
#include "data/readers/text_source.h"

namespace rl {

bool looksLikeJson(std::string_view start);

/// JSON Lines, or an array of objects. Nested objects become columns such as "votes.useful"; arrays stay JSON text.
std::unique_ptr<RecordReader> readJson(std::unique_ptr<TextSource> source);

} // namespace rl
