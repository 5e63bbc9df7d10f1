#pragma once

#include "insight/themes/usage.h"

namespace rl {

/// Finds the words that pass judgement. A model that learned from whole reviews dislikes "we asked the manager",
/// because that is how bad reviews go; without a word such as "rude" in it, it is a story and no complaint.
class Cues {
public:
    Cues() = default;
    /// `leanings` is by word of the lexicon: −1, 0 or 1, as the model takes that word alone.
    Cues(const Vocabulary& lexicon, const Usages& usages, std::span<const int> leanings);

    /// A bit for each of the clause's words that judges it as `sign` says, unless the clause denies or only asks it.
    std::uint64_t find(const Document& clause, const Vocabulary& lexicon, int sign) const;

private:
    std::vector<signed char> m_signs; ///< by word
};

} // namespace rl
