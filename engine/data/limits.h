#pragma once

#include <cstdint>

/// Far above real files. docs/importing.md states them.
namespace rl::limits {

constexpr std::int64_t kRecordBytes = std::int64_t{16} << 20;
constexpr int kColumns = 2000;
constexpr int kNesting = 64;
constexpr std::int64_t kUnpackedBytes = std::int64_t{64} << 30;
/// Text packs about 4 to 1. Past kUnpackedFreely bytes, a file may not grow more than kPackingRatio-fold.
constexpr std::int64_t kUnpackedFreely = std::int64_t{256} << 20;
constexpr std::int64_t kPackingRatio = 400;
constexpr std::int64_t kPictureBytes = std::int64_t{64} << 20;
constexpr int kClasses = 50;

} // namespace rl::limits
