// libFuzzer's entry to the parsers that we wrote. An input's first byte picks the parser, and the rest is its file.
// A parser may throw Error; anything else is a finding.
#include "core/tensor_file.h"
#include "data/cells.h"
#include "data/item_reader.h"
#include "data/review_reader.h"
#include "data/word_vectors.h"
#include "support/archives.h"
#include "support/table_writers.h"
#include "text/tfidf.h"
#include "text/tokeniser.h"
#include "ui/lessons/lesson_parser.h"

#include <QFile>
#include <QTemporaryDir>

namespace {

using namespace rl;

QString pathOf(const QString& name) {
    static const QTemporaryDir folder;
    return folder.filePath(name);
}

QString fileWith(const QString& name, const QByteArray& bytes) {
    QFile file(pathOf(name));
    if (!file.open(QIODevice::WriteOnly) || file.write(bytes) != bytes.size())
        std::abort();
    return file.fileName();
}

void readReviews(const QString& path) {
    ReviewReader reader(ReadOptions{.table = {path}});
    reader.requireNoQuestion();
    Review review;
    for (QString problem; reader.next(review, problem);) {
    }
    reader.finish();
}

void readWorkbook(const QByteArray& bytes) {
    const QByteArrayList parts = bytes.split('\n');
    test::writeArchive(pathOf("a.xlsx"), "zip", test::workbook(parts.value(0), parts.value(1)));
    readReviews(pathOf("a.xlsx"));
}

void readCell(std::string_view cell) {
    parseNumber(cell);
    parseScore(cell);
    parsePart(cell);
    parsePolarity(cell);
    TimeParser::evidence(cell);
    if (const std::optional<double> time = TimeParser({&cell, 1}, DateOrder::DayFirst)(cell)) {
        isoTime(*time);
        monthOf(*time);
    }
}

void readText(std::string_view text) {
    std::uint32_t reached = 0;
    OffsetCounter counter(text, OffsetCounter::Unit::Utf16);
    tokenise(text, [&](const Token& token) {
        if (token.begin < reached || token.end < token.begin || token.end > text.size())
            std::abort();
        counter.at(reached = token.end);
    });
    spaceUnspacedScripts(text);
}

void readTensors(const QByteArray& bytes) {
    // The header's length is filled in, since few mutations would keep it right.
    const qint64 length = bytes.contains('\n') ? bytes.indexOf('\n') : bytes.size();
    const TensorFile file(QByteArray(reinterpret_cast<const char*>(&length), sizeof(length)) + bytes);
    file.bytes();
    Tfidf(file).transform(tokeniseAll(std::array{std::string_view("a b a")}));
}

} // namespace

extern "C" int LLVMFuzzerTestOneInput(const std::uint8_t* data, std::size_t size) {
    if (size == 0)
        return 0;
    const std::string_view text(reinterpret_cast<const char*>(data) + 1, size - 1);
    const QByteArray bytes(text.data(), std::ssize(text));
    try {
        Receipt receipt;
        switch (data[0]) {
        case 'c':
            readReviews(fileWith("a.csv", bytes));
            break;
        case 'j':
            readReviews(fileWith("a.json", bytes));
            break;
        case 'p':
            readReviews(fileWith("a.txt", bytes));
            break;
        case 'x':
            readWorkbook(bytes);
            break;
        case 'i':
            readItems({fileWith("items.csv", bytes)}, "item", receipt, {});
            break;
        case 'v':
            readWordVectors(fileWith("vectors", bytes), Vocabulary(QJsonArray{"a", "b"}), {});
            break;
        case 'n':
            readCell(text);
            break;
        case 't':
            readText(text);
            break;
        case 's':
            readTensors(bytes);
            break;
        case 'l':
            ui::parseLesson(toQt(text),
                            [](const RunRequest& request, int seeds) { return std::vector(seeds, request); });
            break;
        default:
            return -1;
        }
    } catch (const Error&) {
        // Refusing is right.
    }
    return 0;
}
