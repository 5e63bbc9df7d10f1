#include "data/interactions.h"

#include <algorithm>

namespace rl {

void Interactions::add(const Review& review) {
    const auto numberIn = [](Vocabulary& names, const std::string& name) {
        return name.empty() ? -1 : names.add(name);
    };
    rows.push_back({numberIn(users, review.user), numberIn(items, review.item), numberIn(sessions, review.session),
                    review.time.value_or(0), review.rating});
}

Interactions::Lists Interactions::group(int Entry::* key, int count) const {
    Lists lists(count);
    for (Row row = 0; row < std::ssize(rows); ++row)
        if (rows[row].*key >= 0 && rows[row].item >= 0)
            lists[rows[row].*key].push_back(row);
    for (std::vector<Row>& list : lists)
        std::ranges::stable_sort(list, {}, [this](Row row) { return rows[row].time; });
    return lists;
}

} // namespace rl
