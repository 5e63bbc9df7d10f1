#include "ui/data/review_rows_model.h"

#include "data/field.h"

#include <cmath>

namespace rl::ui {

void ReviewRowsModel::setRows(std::vector<Row> rows) {
    beginResetModel();
    m_rows = std::move(rows);
    m_cache.clear();
    endResetModel();
}

int ReviewRowsModel::indexOf(Row row) const {
    const auto found = std::ranges::find(m_rows, row);
    return found == m_rows.end() ? -1 : static_cast<int>(found - m_rows.begin());
}

const Review& ReviewRowsModel::review(int index) const {
    constexpr std::size_t kCached = 1000;
    if (m_cache.size() > kCached)
        m_cache.clear();
    const auto [entry, isNew] = m_cache.try_emplace(m_rows.at(index));
    try {
        if (isNew)
            entry->second = loadReviews(m_workspace.project(), m_workspace.dataset().id, {&entry->first, 1}).front();
    } catch (const std::exception& error) {
        // This is called while painting, which an exception must not cross.
        entry->second.text = error.what();
    }
    return entry->second;
}

QString ratingText(const Review& review, const Dataset& dataset) {
    const double rating = review.rating.value_or(0);
    if (dataset.scale.highest != 5 || rating < 1 || rating > 5 || rating != std::floor(rating))
        return cellText(review, {Field::Kind::Rating});
    return QString(static_cast<int>(rating), u'★').leftJustified(5, u'☆');
}

QString bylineOf(const Review& review, const Items& items) {
    QStringList parts{itemName(items, review.item), toQt(review.user), cellText(review, {Field::Kind::Time})};
    parts.removeAll("");
    return parts.join(" · ");
}

} // namespace rl::ui
