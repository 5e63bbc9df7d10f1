#pragma once

#include "core/ids.h"
#include "data/review.h"
#include "text/vocabulary.h"

namespace rl {

/// Who had which item and when, for every row of a dataset, without the texts.
class Interactions {
public:
    /// Users, items and sessions are −1 where a row has none.
    struct Entry {
        int user;
        int item;
        int session;
        double time; ///< 0 where it has none
        std::optional<float> rating;
    };

    /// By user, item or session: its rows in time order, ties in file order. Rows without an item are in none.
    using Lists = std::vector<std::vector<Row>>;

    void add(const Review& review);
    Lists byUser() const { return group(&Entry::user, users.size()); }
    Lists byItem() const { return group(&Entry::item, items.size()); }
    Lists bySession() const { return group(&Entry::session, sessions.size()); }

    Vocabulary users, items, sessions;
    std::vector<Entry> rows;

private:
    Lists group(int Entry::* key, int count) const;
};

} // namespace rl
