#include "api/item_features.h"

#include "core/files.h"
#include "data/cells.h"
#include "data/limits.h"
#include "data/readers/byte_source.h"
#include "data/roles.h"
#include "jobs/downloads.h"
#include "models/picture_encoder.h"
#include "store/assets.h"
#include "store/datasets.h"

#include <QBuffer>
#include <QDirIterator>
#include <QImageReader>
#include <QJsonArray>
#include <QJsonDocument>
#include <QStandardPaths>

namespace rl {

namespace {

constexpr const char* kWeightsUrl = "https://huggingface.co/timm/resnet18.a1_in1k/resolve/main/model.safetensors";
constexpr std::size_t kPicturesAtOnce = 8;
constexpr int kThumbnailSide = 160, kThumbnailQuality = 80;
/// A larger picture is first scaled down to this, which is still twice what the network sees.
constexpr int kLargestSide = 480;

QString cachedWeights() {
    return QDir(QStandardPaths::writableLocation(QStandardPaths::GenericCacheLocation))
        .filePath("ReviewLens/resnet18.a1_in1k.safetensors");
}

PictureEncoder loadEncoder(const QString& path) {
    const QByteArray bytes = readFile(path);
    try {
        return PictureEncoder(TensorFile(bytes));
    } catch (const Error&) {
        throw Error(
            Tr::tr("“%1” does not hold the weights of ResNet-18. Use model.safetensors of timm/resnet18.a1_in1k."),
            path);
    }
}

Vocabulary catalogueOf(const Project& project, const Dataset& dataset, const Progress& progress) {
    if (!dataset.has(Role::Item))
        throw Error(
            Tr::tr("The reviews have no item column to match the item file by. Choose one when importing (--item)."));
    return loadInteractions(project, dataset, progress).items;
}

/// Turns pictures into features a few at a time, and keeps only those and the thumbnails.
class PictureCollector {
public:
    explicit PictureCollector(const QString& weightsPath) : m_encoder(loadEncoder(weightsPath)) {
        m_vectors.values = Matrix(0, PictureEncoder::kWidth);
    }

    bool has(const std::string& item) const { return m_vectors.items.find(item) != Vocabulary::kAbsent; }
    int size() const { return m_vectors.items.size(); }

    /// False if the bytes are no picture.
    bool add(const std::string& item, QByteArray bytes) {
        QBuffer buffer(&bytes);
        QImageReader reader(&buffer);
        reader.setAutoTransform(true);
        QImage image = reader.read();
        if (image.isNull())
            return false;
        if (std::min(image.width(), image.height()) > kLargestSide)
            image = image.scaled(kLargestSide, kLargestSide, Qt::KeepAspectRatioByExpanding, Qt::SmoothTransformation);
        image.convertTo(QImage::Format_RGB888);
        Picture& picture = m_waiting.emplace_back(Picture{image.width(), image.height()});
        for (int line = 0; line < image.height(); ++line)
            std::copy_n(image.constScanLine(line), 3 * image.width(), std::back_inserter(picture.pixels));
        QBuffer thumbnail(&m_assets[{Asset::Picture, item}]);
        image.scaled(kThumbnailSide, kThumbnailSide, Qt::KeepAspectRatio, Qt::SmoothTransformation)
            .save(&thumbnail, "JPEG", kThumbnailQuality);
        m_vectors.items.add(item);
        if (m_waiting.size() == kPicturesAtOnce)
            encode();
        return true;
    }

    /// Items that are not among these keep the features that they had.
    void store(const Project& project, DatasetId dataset) {
        encode();
        if (const QByteArray bytes = loadAsset(project, dataset, Asset::Vectors, kPictureVectors); !bytes.isEmpty()) {
            const ItemVectors earlier(bytes);
            requireIntact(earlier.values.columns == PictureEncoder::kWidth);
            for (int row = 0; row < earlier.items.size(); ++row)
                if (!has(earlier.items[row])) {
                    m_vectors.items.add(earlier.items[row]);
                    std::ranges::copy(earlier.values[row], std::back_inserter(m_vectors.values.values));
                }
        }
        m_assets[{Asset::Vectors, kPictureVectors}] = m_vectors.bytes();
        storeAssets(project, dataset, m_assets);
    }

private:
    void encode() {
        if (!m_waiting.empty())
            std::ranges::copy(m_encoder(std::exchange(m_waiting, {})).values,
                              std::back_inserter(m_vectors.values.values));
    }

    PictureEncoder m_encoder;
    std::vector<Picture> m_waiting;
    ItemVectors m_vectors;
    std::map<std::pair<Asset, std::string>, QByteArray> m_assets;
};

std::vector<float> numbersIn(const Record& record, int idColumn) {
    std::vector<float> numbers;
    for (int column = 0; column < std::ssize(record.cells); ++column) {
        const std::string_view cell = trimmed(record.cell(column));
        if (column == idColumn)
            continue;
        if (!cell.starts_with('['))
            numbers.push_back(static_cast<float>(parseNumber(cell).value_or(NAN)));
        else
            for (const QJsonValue& value : QJsonDocument::fromJson(QByteArray(cell.data(), std::ssize(cell))).array())
                numbers.push_back(static_cast<float>(value.toDouble(NAN)));
    }
    return numbers;
}

} // namespace

QString FeatureReceipt::describe() const {
    QString text = fill(Tr::tr("Found for %1 of the %2 items."), added, items);
    if (!unreadable.isEmpty())
        text += ' ' + Tr::tr("%Ln file(s) could not be read.", nullptr, static_cast<int>(unreadable.size()));
    return text;
}

bool hasPictureWeights() {
    return QFileInfo::exists(cachedWeights());
}

QString fetchPictureWeights(const Progress& progress) {
    if (!hasPictureWeights()) {
        QFileInfo(cachedWeights()).dir().mkpath(".");
        download(QUrl(kWeightsUrl), cachedWeights(), progress);
    }
    return cachedWeights();
}

FeatureReceipt importPictures(const Project& project, const Dataset& dataset, const QString& source,
                              const QString& weightsPath, const Progress& progress) {
    const Vocabulary catalogue = catalogueOf(project, dataset, progress);
    QMultiHash<QString, std::string> byFileName;
    for (const auto& [id, item] : loadItems(project, dataset.id))
        byFileName.insert(QString(toQt(item.image)).replace('\\', '/').section('/', -1).toLower(), id);
    PictureCollector pictures(weightsPath);
    const auto ownersOf = [&](const QString& name) {
        const QFileInfo file(name);
        QList<std::string> owners = byFileName.values(file.fileName().toLower());
        if (const std::string id = file.completeBaseName().toStdString();
            owners.isEmpty() && catalogue.find(id) != Vocabulary::kAbsent)
            owners << id;
        owners.removeIf([&](const std::string& item) { return pictures.has(item); });
        return owners;
    };
    FeatureReceipt receipt{.items = catalogue.size()};
    const auto wanted = [&](const QString& name, qint64 size) {
        progress.report(Tr::tr("Looking at pictures"), static_cast<double>(pictures.size()) / catalogue.size());
        if (size > limits::kPictureBytes && !ownersOf(name).isEmpty())
            receipt.unreadable << name;
        return size <= limits::kPictureBytes && !ownersOf(name).isEmpty();
    };
    const auto take = [&](const QString& name, const QByteArray& bytes) {
        if (!std::ranges::all_of(ownersOf(name), [&](const std::string& item) { return pictures.add(item, bytes); }))
            receipt.unreadable << name;
    };
    if (QFileInfo(source).isDir()) {
        for (QDirIterator files(source, QDir::Files, QDirIterator::Subdirectories); files.hasNext();)
            if (const QFileInfo file = files.nextFileInfo(); wanted(file.filePath(), file.size()))
                take(file.filePath(), readFile(file.filePath()));
    } else if (!ByteSource::zipEntries(source).isEmpty()) {
        ByteSource::forEachZipEntry(source, wanted, take);
    }
    receipt.added = pictures.size();
    if (receipt.added == 0)
        throw Error(
            Tr::tr("“%1” holds no picture of an item. Give a folder or zip of JPEG or PNG files, each named by its "
                   "item's id or as the item file's image column says."),
            source);
    pictures.store(project, dataset.id);
    return receipt;
}

FeatureReceipt importItemVectors(const Project& project, const Dataset& dataset, const TableOptions& file,
                                 const Progress& progress) {
    const Vocabulary catalogue = catalogueOf(project, dataset, progress);
    Table table(file, {"item", "vector"});
    const int id = std::max(0, findColumn(table.columns(), plainName(dataset.columns.at(Role::Item)) + ' ' +
                                                               usualNames(Role::Item) + " id"));
    ItemVectors vectors;
    for (Record record; table.next(record);) {
        progress.report(Tr::tr("Reading items"), table.fraction());
        if (!record.problem.isEmpty())
            throw Error(Tr::tr("Line %1 cannot be read: %2."), record.line, record.problem);
        if (catalogue.find(record.cell(id)) == Vocabulary::kAbsent)
            continue;
        const std::vector<float> numbers = numbersIn(record, id);
        vectors.values.columns = vectors.items.size() ? vectors.values.columns : numbers.size();
        if (numbers.empty() || numbers.size() != vectors.values.columns ||
            !std::ranges::all_of(numbers, [](float number) { return std::isfinite(number); }))
            throw Error(Tr::tr("Line %1 is not an item's id followed by as many numbers as the other lines have."),
                        record.line);
        if (const int known = vectors.items.size(); vectors.items.add(record.cell(id)) < known)
            throw Error(Tr::tr("Line %1 gives a second vector for the item “%2”. Keep one."), record.line,
                        record.cell(id));
        std::ranges::copy(numbers, std::back_inserter(vectors.values.values));
    }
    if (vectors.items.size() == 0)
        throw Error(Tr::tr("No item in “%1” has an id that the reviews use. Check that the two files belong together."),
                    file.path);
    storeAssets(project, dataset.id, {{{Asset::Vectors, kOwnVectors}, vectors.bytes()}});
    return {vectors.items.size(), catalogue.size()};
}

} // namespace rl
