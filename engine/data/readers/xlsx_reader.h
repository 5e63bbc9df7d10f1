#pragma once

#include "data/readers/record_reader.h"

#include <memory>

namespace rl {

/// The visible sheets of a workbook, in tab order.
QStringList xlsxSheets(const QString& path);

/// Cells come as text: numbers in their shortest form, dates in ISO 8601.
std::unique_ptr<RecordReader> readXlsx(const QString& path, const QString& sheet);

} // namespace rl
