#include "data/readers/xlsx_reader.h"

#include "data/limits.h"
#include "data/readers/text_source.h"
#include "data/times.h"

#include <QRegularExpression>
#include <QSet>
#include <QXmlStreamReader>

namespace rl {

namespace {

/// One XML part of the workbook, read as it is unpacked.
class XmlPart {
public:
    XmlPart(const QString& path, const QString& entry) : m_path(path), m_bytes(path, entry) {}

    /// Moves to the next start tag, end tag or text; false at the end.
    bool advance() {
        for (qint64 fed = 0; m_xml.readNext() == QXmlStreamReader::Invalid;) {
            const std::string_view more = m_bytes.next();
            if (m_xml.error() != QXmlStreamReader::PrematureEndOfDocumentError || more.empty())
                throw Error(Tr::tr("The workbook “%1” is damaged. Save it again, or save it as CSV."), m_path);
            if ((fed += std::ssize(more)) > limits::kRecordBytes)
                refuseLongRecord(m_xml.lineNumber());
            m_xml.addData(QByteArray(more.data(), std::ssize(more)));
        }
        m_depth += m_xml.isStartElement() - m_xml.isEndElement();
        if (m_depth > limits::kNesting)
            throw Error(Tr::tr("The workbook “%1” nests deeper than the limit of %2."), m_path, limits::kNesting);
        return !(m_xml.isEndElement() && m_depth == 0);
    }

    bool opens(QStringView name) const { return m_xml.isStartElement() && m_xml.name() == name; }
    bool closes(QStringView name) const { return m_xml.isEndElement() && m_xml.name() == name; }
    QString attribute(QStringView name) const {
        for (const QXmlStreamAttribute& attribute : m_xml.attributes())
            if (attribute.name() == name)
                return attribute.value().toString();
        return {};
    }

    /// The value of the cell or shared string that has just opened, without formulas and phonetic guides.
    QString takeValue(qint64 row) {
        QString text;
        bool wanted = false, phonetic = false;
        for (const int depth = m_depth; advance() && m_depth >= depth;) {
            phonetic = opens(u"rPh") || (phonetic && !closes(u"rPh"));
            if (!m_xml.isCharacters())
                wanted = !phonetic && (opens(u"t") || opens(u"v"));
            else if (wanted)
                text += m_xml.text();
            if (text.size() > limits::kRecordBytes)
                refuseLongRecord(row);
        }
        // Control characters are written as _x000D_.
        static const QRegularExpression escape("_x([0-9A-Fa-f]{4})_");
        QRegularExpressionMatch match;
        for (qsizetype at = 0; (at = text.indexOf(u"_x", at)) >= 0 && (at = text.indexOf(escape, at, &match)) >= 0;
             ++at)
            text.replace(at, match.capturedLength(), QChar(match.captured(1).toUShort(nullptr, 16)));
        return text;
    }

    double fraction() const { return m_bytes.fraction(); }

private:
    QString m_path;
    ByteSource m_bytes;
    QXmlStreamReader m_xml;
    int m_depth = 0;
};

struct Workbook {
    explicit Workbook(const QString& path) {
        QHash<QString, QString> targets;
        for (XmlPart part(path, "xl/_rels/workbook.xml.rels"); part.advance();)
            if (part.opens(u"Relationship")) {
                const QString target = part.attribute(u"Target");
                targets[part.attribute(u"Id")] = target.startsWith('/') ? target.mid(1) : "xl/" + target;
            }
        for (XmlPart part(path, "xl/workbook.xml"); part.advance();) {
            if (part.opens(u"workbookPr") && QStringList{"1", "true"}.contains(part.attribute(u"date1904")))
                dayOffset = 1462;
            if (part.opens(u"sheet") && !part.attribute(u"state").endsWith("idden")) {
                sheets << part.attribute(u"name");
                entries << targets[part.attribute(u"id")];
            }
        }
    }

    QStringList sheets;
    QStringList entries;
    int dayOffset = 0;
};

/// For each cell style, whether it shows numbers as dates.
std::vector<bool> dateStyles(const QString& path) {
    static const QRegularExpression literal(R"("[^"]*"|\[[^\]]*\]|\\.)"), dateLetter("[dyDY]");
    QSet<int> dateFormats{14, 15, 16, 17, 22, 27, 28, 29, 30, 31, 36, 57, 58};
    std::vector<bool> styles;
    bool inCellStyles = false;
    for (XmlPart part(path, "xl/styles.xml"); part.advance();) {
        inCellStyles = part.opens(u"cellXfs") || (inCellStyles && !part.closes(u"cellXfs"));
        if (part.opens(u"numFmt") && part.attribute(u"formatCode").remove(literal).contains(dateLetter))
            dateFormats << part.attribute(u"numFmtId").toInt();
        if (inCellStyles && part.opens(u"xf"))
            styles.push_back(dateFormats.contains(part.attribute(u"numFmtId").toInt()));
    }
    return styles;
}

class XlsxFile : public RecordReader {
public:
    XlsxFile(const QString& path, const QString& entry, int dayOffset) : m_sheet(path, entry), m_dayOffset(dayOffset) {
        const QStringList entries = ByteSource::zipEntries(path);
        if (entries.contains("xl/styles.xml"))
            m_dateStyles = dateStyles(path);
        if (entries.contains("xl/sharedStrings.xml"))
            for (XmlPart part(path, "xl/sharedStrings.xml"); part.advance();)
                if (part.opens(u"si"))
                    m_strings.push_back(part.takeValue(1).toStdString());
    }

    bool next(Record& record) override {
        while (!m_finished) {
            m_finished = !m_sheet.advance();
            if (m_sheet.opens(u"row"))
                record.line = m_row = std::max(m_row + 1, m_sheet.attribute(u"r").toLongLong());
            else if (m_sheet.opens(u"c"))
                readCell(record);
            else if (m_sheet.closes(u"row") && record.filledCells() > 0)
                return true;
            else if (m_sheet.closes(u"row"))
                record.cells.clear();
        }
        return false;
    }

    double fraction() const override { return m_sheet.fraction(); }

private:
    void readCell(Record& record) {
        std::size_t column = 0; // from 1
        for (const QChar letter : m_sheet.attribute(u"r").left(4))
            if (letter.isUpper())
                column = column * 26 + letter.unicode() - 'A' + 1;
        m_column = column ? column : record.cells.empty() ? 1 : m_column + 1;
        const QString type = m_sheet.attribute(u"t");
        const std::size_t style = m_sheet.attribute(u"s").toUInt();
        std::string value = valueOf(m_sheet.takeValue(m_row), type, style < m_dateStyles.size() && m_dateStyles[style]);
        if (value.empty() && column) // formatted but empty cells reach far to the right
            return;
        checkColumnCount(m_column, m_row);
        record.cells.resize(std::max(record.cells.size(), m_column));
        record.cells[m_column - 1] = std::move(value);
    }

    std::string valueOf(const QString& text, const QString& type, bool isDate) const {
        if (type == "s")
            return text.toUInt() < m_strings.size() ? m_strings[text.toUInt()] : std::string();
        if (type == "b")
            return text == "1" ? "true" : "false";
        bool numeric = false;
        const double number = text.toDouble(&numeric);
        if (!numeric || !(type.isEmpty() || type == "n"))
            return text.toStdString();
        if (isDate && std::abs(number) < 1e6)
            return isoTime(fromSpreadsheetDays(number + m_dayOffset)).toStdString();
        return (text.contains('.') ? QString::number(number, 'f', QLocale::FloatingPointShortest) : text).toStdString();
    }

    XmlPart m_sheet;
    int m_dayOffset;
    std::vector<bool> m_dateStyles;
    std::vector<std::string> m_strings;
    qint64 m_row = 0;
    std::size_t m_column = 0;
    bool m_finished = false;
};

} // namespace

QStringList xlsxSheets(const QString& path) {
    return Workbook(path).sheets;
}

std::unique_ptr<RecordReader> readXlsx(const QString& path, const QString& sheet) {
    const Workbook workbook(path);
    const qsizetype index = workbook.sheets.indexOf(sheet);
    if (index < 0)
        throw Error(Tr::tr("The workbook has no sheet “%1”. Its sheets are: %2."), sheet, workbook.sheets.join(", "));
    return std::make_unique<XlsxFile>(path, workbook.entries[index], workbook.dayOffset);
}

} // namespace rl
