#pragma once

#include "data/review.h"

namespace rl::ui {

/// A review as the user has changed it.
struct Draft {
    Review review;
    /// By word; may stop early.
    std::vector<bool> struck;

    /// Replaces the text. Words outside the changed stretch stay struck out.
    void retype(const std::string& text);
    void toggle(int word);
    bool operator==(const Draft&) const = default;
};

} // namespace rl::ui
