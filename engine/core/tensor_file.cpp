#include "core/tensor_file.h"

#include "core/error.h"

#include <QJsonArray>
#include <QJsonDocument>
#include <QJsonObject>
#include <QtEndian>

namespace rl {

namespace {

constexpr qsizetype kLengthBytes = 8;
const QString kNotesKey = "__metadata__";

TensorFile::Shape shapeOf(const Matrix& matrix) {
    return {static_cast<qint64>(matrix.rows()), static_cast<qint64>(matrix.columns)};
}

} // namespace

void requireIntact(bool sound) {
    if (!sound)
        throw Error(Tr::tr("The run's stored numbers are damaged. Train it again, or use a copy of the project."));
}

TensorFile::TensorFile(const QByteArray& bytes) {
    requireIntact(bytes.size() >= kLengthBytes);
    const auto headerSize = qFromLittleEndian<qint64>(bytes.constData());
    requireIntact(headerSize > 0 && headerSize <= bytes.size() - kLengthBytes);
    const QJsonObject header = QJsonDocument::fromJson(bytes.mid(kLengthBytes, headerSize)).object();
    const QByteArrayView body = QByteArrayView(bytes).sliced(kLengthBytes + headerSize);
    for (const QString& name : header.keys()) {
        const QJsonObject entry = header[name].toObject();
        if (name == kNotesKey) {
            // The format allows only strings here, so each note is JSON text.
            for (const QString& key : entry.keys())
                m_notes[key] = QJsonDocument::fromJson('[' + entry[key].toString().toUtf8() + ']')[0];
            continue;
        }
        Array array{entry["dtype"].toString()};
        double size = array.type.endsWith("64") ? 8 : 4;
        for (const QJsonValue& extent : entry["shape"].toArray()) {
            array.shape.push_back(extent.toInteger(-1));
            requireIntact(array.shape.back() >= 0);
            size *= extent.toDouble();
        }
        const qint64 begin = entry["data_offsets"][0].toInteger(-1), end = entry["data_offsets"][1].toInteger(-1);
        requireIntact(begin >= 0 && end >= begin && end <= body.size() && static_cast<double>(end - begin) == size);
        array.data = body.sliced(begin, end - begin).toByteArray();
        m_arrays[name.toStdString()] = std::move(array);
    }
}

QByteArrayList TensorFile::pieces() const {
    QJsonObject header, notes;
    qint64 offset = 0;
    for (const auto& [name, array] : m_arrays) {
        QJsonArray shape;
        for (const qint64 extent : array.shape)
            shape.append(extent);
        header[toQt(name)] = QJsonObject{
            {"dtype", array.type}, {"shape", shape}, {"data_offsets", QJsonArray{offset, offset + array.data.size()}}};
        offset += array.data.size();
    }
    for (const auto& [key, value] : m_notes)
        notes[key] =
            QString::fromUtf8(QJsonDocument(QJsonArray{value}).toJson(QJsonDocument::Compact).mid(1).chopped(1));
    header[kNotesKey] = notes;

    QByteArray json = QJsonDocument(header).toJson(QJsonDocument::Compact);
    json.append(-json.size() & 7, ' ');
    QByteArray length(kLengthBytes, 0);
    qToLittleEndian<qint64>(json.size(), length.data());
    QByteArrayList all{length, json};
    for (const auto& [name, array] : m_arrays)
        all << array.data;
    return all;
}

void TensorFile::put(const std::string& name, const Matrix& matrix) {
    put<float>(name, matrix.values, shapeOf(matrix));
}

void TensorFile::refer(const std::string& name, const Matrix& matrix) {
    refer(name, matrix.values, shapeOf(matrix));
}

void TensorFile::refer(const std::string& name, std::span<const float> values, Shape shape) {
    m_arrays[name] = {typeName<float>(), std::move(shape),
                      QByteArray::fromRawData(reinterpret_cast<const char*>(values.data()),
                                              static_cast<qsizetype>(values.size_bytes()))};
}

Matrix TensorFile::matrix(const std::string& name, const Matrix& like) const {
    Matrix found = matrix(name);
    requireIntact(found.columns == like.columns && found.rows() == like.rows());
    return found;
}

Matrix TensorFile::matrix(const std::string& name) const {
    const Shape& shape = find(name, typeName<float>(), {}).shape;
    requireIntact(shape.size() == 2);
    Matrix matrix(0, shape[1]);
    matrix.values = get<float>(name);
    return matrix;
}

QJsonValue TensorFile::note(const QString& key) const {
    const auto found = m_notes.find(key);
    requireIntact(found != m_notes.end());
    return found->second;
}

const TensorFile::Array& TensorFile::find(const std::string& name, const QString& type, const Shape& shape) const {
    const auto found = m_arrays.find(name);
    requireIntact(found != m_arrays.end() && found->second.type == type &&
                  (shape.empty() || shape == found->second.shape));
    return found->second;
}

} // namespace rl
