#pragma once

#include <QString>

#include <cstdint>

namespace rl {

/// Keys in the project file. They start at 1, so a value-initialised id means "none".
enum class DatasetId : qint64 {};
enum class RunId : qint64 {};

/// A review's position in its dataset, from 0.
using Row = std::int32_t;

template <class Id>
    requires std::is_enum_v<Id>
constexpr qint64 number(Id id) {
    return static_cast<qint64>(id);
}

inline QString toQt(RunId id) {
    return QString::number(number(id));
}

} // namespace rl
