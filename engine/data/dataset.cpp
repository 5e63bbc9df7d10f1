#include "data/dataset.h"

#include "core/tr.h"
#include "data/cells.h"

#include <cmath>

namespace rl {

namespace {

constexpr std::size_t kMostCountedValues = 1001;

std::vector<RowGroup> groupsFrom(const QJsonValue& array) {
    std::vector<RowGroup> groups;
    for (const QJsonValue& entry : array.toArray()) {
        groups.push_back({entry["reason"].toString(), entry["count"].toInteger()});
        for (const QJsonValue& line : entry["lines"].toArray())
            groups.back().lines.push_back(line.toInteger());
    }
    return groups;
}

template <class Key>
void countValue(std::map<Key, Row>& counts, const Key& value) {
    if (counts.size() < kMostCountedValues || counts.contains(value))
        ++counts[value];
}

} // namespace

std::optional<double> RatingScale::stars(double rating) const {
    if (rating > highest || rating < std::min(lowest, 0.0))
        return {};
    if (highest < 5)
        return 1 + 4 * std::max(0.0, rating - lowest) / (highest - lowest);
    return highest == 5 ? rating : std::max(1.0, std::ceil(rating * 5 / highest));
}

QString RowGroup::describe(std::size_t mostLines) const {
    QStringList numbers;
    for (std::size_t index = 0; index < std::min(mostLines, lines.size()); ++index)
        numbers << QString::number(lines[index]);
    if (count > numbers.size())
        numbers << "…";
    return fill(Tr::tr("%Ln row(s): %1 (line(s) %2)", nullptr, static_cast<int>(count)), reason, numbers.join(", "));
}

QJsonArray toJson(const std::vector<RowGroup>& groups) {
    QJsonArray array;
    for (const RowGroup& group : groups) {
        QJsonArray lines;
        std::ranges::copy(group.lines, std::back_inserter(lines));
        array.append(QJsonObject{{"reason", group.reason}, {"count", group.count}, {"lines", lines}});
    }
    return array;
}

qint64 Receipt::rejected() const {
    qint64 total = 0;
    for (const RowGroup& group : rejections)
        total += group.count;
    return total;
}

void Receipt::add(std::vector<RowGroup>& groups, const QString& reason, qint64 line) {
    auto group = std::ranges::find(groups, reason, &RowGroup::reason);
    if (group == groups.end())
        group = groups.insert(group, {reason});
    if (++group->count <= static_cast<qint64>(RowGroup::kListedLines))
        group->lines.push_back(line);
}

void Dataset::tally(const Review& review) {
    ++rows;
    rowsWithText += !trimmed(review.text).empty();
    if (review.time) {
        firstTime = std::min(firstTime.value_or(*review.time), *review.time);
        lastTime = std::max(lastTime.value_or(*review.time), *review.time);
    }
    if (review.rating)
        countValue(ratingCounts, *review.rating);
    if (!review.label.empty())
        countValue(labelCounts, review.label);
}

QJsonObject Dataset::details() const {
    QJsonObject roles, labels;
    QJsonArray ratings;
    for (const auto& [role, column] : columns)
        roles[keyOf(role)] = column;
    for (const auto& [rating, count] : ratingCounts)
        ratings.append(QJsonArray{rating, count});
    for (const auto& [label, count] : labelCounts)
        labels[toQt(label)] = count;
    return {{"synthetic", synthetic},
            {"source", source},
            {"columns", roles},
            {"kept_columns", QJsonArray::fromStringList(keptColumns)},
            {"scale", QJsonArray{scale.lowest, scale.highest}},
            {"rows_with_text", rowsWithText},
            {"ratings", ratings},
            {"labels", labels},
            {"times", firstTime && lastTime ? QJsonArray{*firstTime, *lastTime} : QJsonArray()},
            {"items", items},
            {"rejections", toJson(receipt.rejections)},
            {"notes", toJson(receipt.notes)},
            {"warnings", QJsonArray::fromStringList(receipt.warnings)}};
}

void Dataset::setDetails(const QJsonObject& details) {
    synthetic = details["synthetic"].toBool();
    source = details["source"].toString();
    for (const Role role : kRoles)
        if (const QJsonValue column = details["columns"][keyOf(role)]; column.isString())
            columns[role] = column.toString();
    keptColumns = details["kept_columns"].toVariant().toStringList();
    scale = {details["scale"][0].toDouble(1), details["scale"][1].toDouble(5)};
    rowsWithText = details["rows_with_text"].toInt();
    for (const QJsonValue& entry : details["ratings"].toArray())
        ratingCounts[entry[0].toDouble()] = entry[1].toInt();
    const QJsonObject labels = details["labels"].toObject();
    for (const QString& label : labels.keys())
        labelCounts[label.toStdString()] = labels[label].toInt();
    if (details["times"][1].isDouble()) {
        firstTime = details["times"][0].toDouble();
        lastTime = details["times"][1].toDouble();
    }
    items = details["items"].toInt();
    receipt = {rows, groupsFrom(details["rejections"]), groupsFrom(details["notes"]),
               details["warnings"].toVariant().toStringList()};
}

} // namespace rl
