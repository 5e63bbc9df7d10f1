#include "data/readers/json_reader.h"

#include "data/cells.h"
#include "data/limits.h"
#include "text/vocabulary.h"

#include <QRegularExpression>

#include <simdjson.h>

namespace rl {

namespace {

namespace json = simdjson::ondemand;

constexpr std::size_t kStartBytes = 4096;
/// Some files use nested keys as free text. Past this many columns, nested objects stay whole, as JSON text.
constexpr int kMostFlattenedColumns = 500;

/// Cuts a stream of text into its top-level objects, wherever the lines end.
class ObjectSplitter {
public:
    ObjectSplitter(TextSource& source, std::size_t skipped) : m_source(source), m_skip(skipped) {}

    /// False at the end of the array. An object that the file cuts short is returned as it is.
    bool next(std::string& object, qint64& line) {
        object.clear();
        int depth = 0;
        bool inString = false, escaped = false;
        for (char c = 0; take(c);) {
            if (depth == 0) {
                if (c == ']' && m_skip) {
                    m_closed = true;
                    return false;
                }
                if (c == ',' || c == '[' || c == ']' || static_cast<unsigned char>(c) <= ' ') {
                    if (!object.empty())
                        return true;
                    continue;
                }
                line = m_line;
            }
            object += c;
            if (std::ssize(object) > limits::kRecordBytes)
                refuseLongRecord(line);
            if (inString) {
                inString = escaped || c != '"';
                escaped = !escaped && c == '\\';
            } else if (c == '"') {
                inString = true;
            } else if (c == '{') {
                ++depth;
            } else if (c == '}' && --depth <= 0) {
                return true;
            }
        }
        return !object.empty();
    }

private:
    bool take(char& c) {
        do {
            if (m_piece.empty())
                m_piece = m_source.nextPiece();
            if (m_piece.empty() || m_closed)
                return false;
            c = m_piece.front();
            m_piece.remove_prefix(1);
            m_line += c == '\n';
        } while (m_taken++ < m_skip);
        return true;
    }

    TextSource& m_source;
    std::size_t m_skip; ///< the bytes of a wrapper such as {"reviews": [
    std::size_t m_taken = 0;
    std::string_view m_piece;
    qint64 m_line = 1;
    bool m_closed = false;
};

class JsonFile : public RecordReader {
public:
    explicit JsonFile(std::unique_ptr<TextSource> source) : m_source(std::move(source)) {
        static const QRegularExpression wrapper(
            R"re(^\s*\{(?:\s*"[^"]*"\s*:\s*(?:"[^"]*"|[\w.-]+)\s*,)*\s*"(?:reviews|data|results|records|rows)"\s*:\s*\[(?=\s*\{))re");
        static const QRegularExpression spreadOverLines(R"(^\s*(?:\[|\{\s*[\r\n]))");
        const std::string_view head = m_source->peek(kStartBytes).substr(0, kStartBytes);
        const QString start = QString::fromLatin1(head.data(), std::ssize(head));
        const QRegularExpressionMatch wrapped = wrapper.match(start);
        if (wrapped.hasMatch() || spreadOverLines.match(start).hasMatch())
            m_splitter.emplace(*m_source, wrapped.capturedLength());
    }

    bool next(Record& record) override {
        if (!(m_splitter ? m_splitter->next(m_object, record.line) : nextLine(record.line)))
            return false;
        m_object.reserve(m_object.size() + simdjson::SIMDJSON_PADDING);
        try {
            json::document document = m_parser.iterate(m_object.data(), m_object.size(), m_object.capacity());
            flatten(document.get_object(), {}, 1, record);
            if (document.current_location().error() != simdjson::OUT_OF_BOUNDS)
                record.problem = Tr::tr("more follows the JSON object on its line");
        } catch (const simdjson::simdjson_error&) {
            record.problem = Tr::tr("it is not a valid JSON object");
        }
        return true;
    }

    double fraction() const override { return m_source->fraction(); }
    const QStringList* names() const override { return &m_names; }

private:
    bool nextLine(qint64& number) {
        for (std::string_view line; !(line = m_source->nextLine()).empty();) {
            line = trimmed(line);
            m_object = line.substr(0, line.size() - line.ends_with(','));
            number = m_source->line();
            if (!m_object.empty())
                return true;
        }
        return false;
    }

    void flatten(json::object object, const std::string& prefix, int depth, Record& record) {
        if (depth > limits::kNesting)
            throw Error(Tr::tr("Line %1 nests objects deeper than the limit of %2."), record.line, limits::kNesting);
        for (auto field : object) {
            const std::string name = prefix + std::string(std::string_view(field.unescaped_key()));
            json::value value = field.value();
            const std::string_view token = trimmed(value.raw_json_token());
            if (token == "{" && m_columns.size() < kMostFlattenedColumns)
                flatten(value.get_object(), name + '.', depth + 1, record);
            else if (token == "{" || token == "[")
                cell(name, record) = trimmed(simdjson::to_json_string(value).value());
            else if (token.starts_with('"'))
                cell(name, record) = std::string_view(value.get_string());
            else // Numbers stay as written, so that a 20-digit id keeps its digits.
                cell(name, record) = token == "null" || token == "NaN" ? std::string_view() : token;
        }
    }

    std::string& cell(const std::string& name, Record& record) {
        const int column = m_columns.add(name);
        if (column == m_names.size()) {
            m_names << toQt(name);
            checkColumnCount(m_names.size(), record.line);
        }
        record.cells.resize(m_columns.size());
        return record.cells[column];
    }

    std::unique_ptr<TextSource> m_source;
    std::optional<ObjectSplitter> m_splitter;
    json::parser m_parser;
    std::string m_object;
    Vocabulary m_columns;
    QStringList m_names;
};

} // namespace

bool looksLikeJson(std::string_view start) {
    static const QRegularExpression opening(R"(^\s*(?:\[\s*)?\{\s*["'}]|^\s*\[\s*\]\s*$)");
    return opening.match(toQt(start.substr(0, kStartBytes))).hasMatch();
}

std::unique_ptr<RecordReader> readJson(std::unique_ptr<TextSource> source) {
    return std::make_unique<JsonFile>(std::move(source));
}

} // namespace rl
