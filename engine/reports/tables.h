#pragma once

#include <QStringList>

namespace rl {

/// Rows of cells, the header first. Every writer here keeps users' text as text.
using TextTable = QList<QStringList>;

/// One line of CSV. A cell that a spreadsheet would run as a formula gets an apostrophe before it.
QString csvLine(const QStringList& cells);
QString toCsv(const TextTable& table);
QString toMarkdown(const TextTable& table);
QString toLatex(const TextTable& table);
QString toHtml(const TextTable& table);
/// Aligned columns for a terminal.
QString toColumns(const TextTable& table);
/// CSV, Markdown or LaTeX by the ending of `path`. Throws UsageError for any other.
void saveTable(const TextTable& table, const QString& path);

/// `text` with its control characters made visible, so that it cannot steer a terminal. Line feeds and tabs stay.
QString terminalSafe(QString text);

} // namespace rl
