#pragma once

#include <string_view>

namespace rl {

/// Whether a token says something by itself: it is no punctuation, number or single letter, and none of the function
/// words of English or Chinese.
bool isContentWord(std::string_view word);

} // namespace rl
