#include "reports/tables.h"

#include "core/error.h"
#include "core/files.h"

#include <QFileInfo>

namespace rl {

namespace {

template <class Escape>
QString joined(const QStringList& cells, const QString& separator, Escape escape) {
    QStringList escaped;
    for (const QString& cell : cells)
        escaped << escape(cell);
    return escaped.join(separator);
}

QString csvCell(QString cell) {
    bool isNumber = false;
    const QStringView start = QStringView(cell).trimmed().left(1);
    const bool active =
        (!start.isEmpty() && QStringView(u"=+-@").contains(start)) || cell.startsWith('\t') || cell.startsWith('\r');
    if (active && (cell.toDouble(&isNumber), !isNumber))
        cell.prepend('\'');
    // Semicolons and tabs separate cells in some locales' spreadsheets.
    const bool quoted = std::ranges::any_of(cell, [](QChar c) { return c == '"' || c == ',' || c == ';' || c < ' '; });
    return quoted ? '"' + cell.replace('"', "\"\"") + '"' : cell;
}

QString markdownCell(const QString& cell) {
    QString escaped;
    for (const QChar c : cell.simplified())
        escaped += QStringView(u"\\`*_[]<>|&~$!").contains(c) ? '\\' + QString(c) : QString(c);
    return escaped;
}

QString latexCell(const QString& cell) {
    static const QHash<QChar, QString> commands{{'\\', "\\textbackslash{}"},
                                                {'~', "\\textasciitilde{}"},
                                                {'^', "\\textasciicircum{}"},
                                                {'<', "\\textless{}"},
                                                {'>', "\\textgreater{}"},
                                                {'|', "\\textbar{}"},
                                                {'[', "{[}"},
                                                {'*', "{*}"},
                                                {u'±', "$\\pm$"},
                                                {u'−', "$-$"},
                                                {u'·', "$\\cdot$"},
                                                {u'–', "--"}};
    QString escaped;
    for (const QChar c : cell.simplified())
        escaped += commands.value(c, QStringView(u"#$%&_{}").contains(c) ? '\\' + QString(c) : QString(c));
    return escaped;
}

} // namespace

QString csvLine(const QStringList& cells) {
    return (cells == QStringList{""} ? "\"\"" : joined(cells, ",", csvCell)) + "\r\n";
}

QString toCsv(const TextTable& table) {
    QString text;
    for (const QStringList& row : table)
        text += csvLine(row);
    return text;
}

QString toMarkdown(const TextTable& table) {
    QStringList lines;
    for (const QStringList& row : table)
        lines << "| " + joined(row, " | ", markdownCell) + " |\n";
    lines.insert(1, '|' + QString(" --- |").repeated(table.first().size()) + '\n');
    return lines.join("");
}

QString toLatex(const TextTable& table) {
    QStringList lines;
    for (const QStringList& row : table)
        lines << joined(row, " & ", latexCell) + " \\\\\n";
    lines.insert(1, "\\hline\n");
    return "\\begin{tabular}{" + QString(table.first().size(), 'l') + "}\n\\hline\n" + lines.join("") +
           "\\hline\n\\end{tabular}\n";
}

QString toHtml(const TextTable& table) {
    QString html = "<table>";
    for (const QStringList& row : table) {
        const QString tag = &row == &table.first() ? "th" : "td";
        html += "<tr>" +
                joined(row, "",
                       [&](const QString& cell) { return '<' + tag + '>' + cell.toHtmlEscaped() + "</" + tag + '>'; }) +
                "</tr>\n";
    }
    return html + "</table>\n";
}

QString toColumns(const TextTable& table) {
    TextTable safe;
    QList<qsizetype> widths;
    for (const QStringList& row : table) {
        widths.resize(std::max(widths.size(), row.size()));
        safe.emplace_back();
        for (const QString& cell : row) {
            qsizetype& width = widths[safe.last().size()];
            width = std::max(width, safe.last().emplace_back(terminalSafe(cell.simplified())).size());
        }
    }
    QString text;
    for (const QStringList& row : safe) {
        for (qsizetype column = 0; column < row.size(); ++column)
            text += column + 1 < row.size() ? row[column].leftJustified(widths[column] + 2) : row[column];
        text += '\n';
    }
    return text;
}

void saveTable(const TextTable& table, const QString& path) {
    const QString suffix = QFileInfo(path).suffix().toLower();
    if (suffix != "csv" && suffix != "md" && suffix != "tex")
        throw UsageError(Tr::tr("A table is saved as .csv, .md or .tex. Give “%1” one of these endings."), path);
    // Excel needs the byte-order mark to read UTF-8.
    writeFile(path, (suffix == "csv"  ? QChar::ByteOrderMark + toCsv(table)
                     : suffix == "md" ? toMarkdown(table)
                                      : toLatex(table))
                        .toUtf8());
}

QString terminalSafe(QString text) {
    text.replace("\r\n", "\n");
    for (QChar& c : text) {
        const bool overridesDirection = (c >= u'\u202A' && c <= u'\u202E') || (c >= u'\u2066' && c <= u'\u2069');
        if ((c.category() == QChar::Other_Control && c != '\n' && c != '\t') || overridesDirection)
            c = c < ' ' ? QChar(0x2400 + c.unicode()) : QChar(QChar::ReplacementCharacter);
    }
    return text;
}

} // namespace rl
