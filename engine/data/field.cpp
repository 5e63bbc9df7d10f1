#include "data/field.h"

#include "core/tr.h"
#include "data/cells.h"
#include "data/times.h"
#include "text/tokeniser.h"

namespace rl {

namespace {

using Kind = Field::Kind;

constexpr std::array<std::pair<Kind, Role>, 6> kRoleFields{{{Kind::Rating, Role::Rating},
                                                            {Kind::Label, Role::Label},
                                                            {Kind::Item, Role::Item},
                                                            {Kind::User, Role::User},
                                                            {Kind::Session, Role::Session},
                                                            {Kind::Time, Role::Time}}};

} // namespace

std::vector<Field> fieldsOf(const Dataset& dataset) {
    std::vector<Field> fields;
    for (const auto& [kind, role] : kRoleFields)
        if (dataset.has(role))
            fields.push_back({kind});
    if (dataset.has(Role::Text))
        fields.push_back({Kind::Length});
    for (int kept = 0; kept < dataset.keptColumns.size(); ++kept)
        fields.push_back({Kind::Kept, kept});
    return fields;
}

QString labelOf(const Field& field, const Dataset& dataset) {
    for (const auto& [kind, role] : kRoleFields)
        if (kind == field.kind)
            return labelOf(role);
    return field.kind == Kind::Length ? Tr::tr("Length") : dataset.keptColumns.value(field.kept);
}

int lengthOf(const Review& review) {
    return OffsetCounter(review.text, OffsetCounter::Unit::CodePoint).at(review.text.size());
}

int lengthBand(int length) {
    return std::max(0, static_cast<int>(std::ranges::upper_bound(kLengthBands, length) - kLengthBands.begin()) - 1);
}

QString lengthBandLabel(int band) {
    return band + 1 == std::ssize(kLengthBands)
               ? fill(Tr::tr("%1 characters or more"), kLengthBands.back())
               : fill(Tr::tr("%1–%2 characters"), kLengthBands.at(band), kLengthBands.at(band + 1) - 1);
}

QString cellText(const Review& review, const Field& field) {
    switch (field.kind) {
    case Kind::Rating:
        return review.rating ? QLocale().toString(*review.rating) : QString();
    case Kind::Label:
        return toQt(review.label);
    case Kind::User:
        return toQt(review.user);
    case Kind::Item:
        return toQt(review.item);
    case Kind::Session:
        return toQt(review.session);
    case Kind::Time:
        return review.time ? isoTime(*review.time).left(10) : QString();
    case Kind::Length:
        return toQt(lengthOf(review));
    case Kind::Kept:
        break;
    }
    return field.kept < std::ssize(review.kept) ? toQt(review.kept[field.kept]) : QString();
}

Group groupOf(const Review& review, const Field& field) {
    if (field.kind == Kind::Length) {
        const int band = lengthBand(lengthOf(review));
        return {static_cast<double>(band), lengthBandLabel(band)};
    }
    const QString name = cellText(review, field).left(field.kind == Kind::Time ? 4 : -1);
    return {parseNumber(name.toStdString()).value_or(0), name.isEmpty() ? Tr::tr("(blank)") : name};
}

} // namespace rl
