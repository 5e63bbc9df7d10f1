#pragma once

#include "core/tr.h"

#include <QJsonArray>
#include <QJsonDocument>
#include <QJsonObject>
#include <QMap>
#include <QStringEncoder>

#include <span>

/// Writes tables as other programs do.
namespace rl::test {

inline QByteArray encoded(const QString& text, QStringConverter::Encoding encoding) {
    return QStringEncoder(encoding, QStringConverter::Flag::WriteBom)(text);
}

inline QMap<QString, QByteArray> workbook(const QByteArray& rows, const QByteArray& strings = {}) {
    return {
        {"xl/workbook.xml",
         R"(<workbook xmlns:r="r"><sheets><sheet name="Old" state="hidden" r:id="b"/><sheet name="Data" r:id="a"/></sheets></workbook>)"},
        {"xl/_rels/workbook.xml.rels",
         R"(<Relationships><Relationship Id="a" Target="worksheets/s.xml"/></Relationships>)"},
        {"xl/styles.xml", R"(<styleSheet><cellXfs><xf numFmtId="0"/><xf numFmtId="14"/></cellXfs></styleSheet>)"},
        {"xl/sharedStrings.xml", "<sst>" + strings + "</sst>"},
        {"xl/worksheets/s.xml", "<worksheet><sheetData>" + rows + "</sheetData></worksheet>"}};
}

using Cells = std::vector<std::vector<std::string>>;

inline QByteArray asDelimited(const Cells& rows, const QByteArray& separator, const QByteArray& lineEnd,
                              bool quoteAll) {
    QByteArrayList lines;
    for (const auto& row : rows) {
        QByteArrayList cells;
        for (const std::string& text : row) {
            QByteArray cell = QByteArray::fromStdString(text);
            const bool needed = text.find_first_of("\"\r\n" + separator.toStdString()) != std::string::npos;
            cells << (quoteAll || needed ? '"' + cell.replace('"', "\"\"") + '"' : cell);
        }
        lines << cells.join(separator);
    }
    return lines.join(lineEnd);
}

inline QByteArray asJson(const Cells& rows, bool array) {
    QJsonArray objects;
    QByteArray lines;
    for (const auto& row : std::span(rows).subspan(1)) {
        QJsonObject object;
        for (std::size_t column = 0; column < row.size(); ++column)
            object[toQt(rows[0][column])] = toQt(row[column]);
        objects.append(object);
        lines += QJsonDocument(object).toJson(QJsonDocument::Compact) + '\n';
    }
    return array ? QJsonDocument(objects).toJson() : lines;
}

inline QByteArray asSheet(const Cells& rows) {
    QByteArray xml;
    for (const auto& row : rows) {
        xml += "<row>";
        for (const std::string& cell : row)
            xml += R"(<c t="inlineStr"><is><t>)" + toQt(cell).toHtmlEscaped().replace('\r', "_x000D_").toUtf8() +
                   "</t></is></c>";
        xml += "</row>";
    }
    return xml;
}

} // namespace rl::test
