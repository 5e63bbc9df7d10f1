#pragma once

#include "insight/themes/theme.h"
#include "insight/themes/usage.h"

namespace rl {

/// Groups the things that `clauses` speak of. A thing is a recurring word that behaves as a noun, and two belong
/// together if the same things are said of them. The families come first, and gather the nouns that are like theirs.
std::vector<ThemeRule> discoverThemes(const Corpus& clauses, const Usages& usages);

} // namespace rl
