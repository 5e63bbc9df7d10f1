#pragma once

#include "core/matrix.h"

#include <QByteArrayList>
#include <QJsonValue>

#include <cstdint>
#include <map>
#include <string>

namespace rl {

/// Named arrays and JSON notes in the safetensors format, which runs no code when it is opened.
class TensorFile {
public:
    using Shape = std::vector<std::int64_t>;

    TensorFile() = default;
    /// Throws Error if the bytes are damaged.
    explicit TensorFile(const QByteArray& bytes);
    /// The file's bytes, in pieces that share the arrays' memory.
    QByteArrayList pieces() const;
    QByteArray bytes() const { return pieces().join(); }

    /// T is float, double or std::int32_t. The shape defaults to one dimension.
    template <class T>
    void put(const std::string& name, std::span<const T> values, Shape shape = {}) {
        if (shape.empty())
            shape = {std::ssize(values)};
        m_arrays[name] = {typeName<T>(), std::move(shape),
                          QByteArray(reinterpret_cast<const char*>(values.data()), values.size_bytes())};
    }
    void put(const std::string& name, const Matrix& matrix);
    /// As put, without a copy. The values must outlive this file and its pieces.
    void refer(const std::string& name, std::span<const float> values, Shape shape);
    void refer(const std::string& name, const Matrix& matrix);

    /// Throws Error if the array is absent, of another type, or not of `shape` where one is given.
    template <class T>
    std::vector<T> get(const std::string& name, const Shape& shape = {}) const {
        const QByteArray& data = find(name, typeName<T>(), shape).data;
        std::vector<T> values(data.size() / sizeof(T));
        std::ranges::copy(data, reinterpret_cast<char*>(values.data()));
        return values;
    }
    Matrix matrix(const std::string& name) const;
    /// The same, which must have the shape of `like`.
    Matrix matrix(const std::string& name, const Matrix& like) const;

    void setNote(const QString& key, const QJsonValue& value) { m_notes[key] = value; }
    QJsonValue note(const QString& key) const;

private:
    struct Array {
        QString type;
        Shape shape;
        QByteArray data;
    };

    template <class T>
    static QString typeName() {
        return std::is_same_v<T, float> ? "F32" : std::is_same_v<T, double> ? "F64" : "I32";
    }
    const Array& find(const std::string& name, const QString& type, const Shape& shape) const;

    std::map<std::string, Array> m_arrays;
    std::map<QString, QJsonValue> m_notes;
};

/// Throws the Error for stored numbers that do not fit together, unless `sound`.
void requireIntact(bool sound);

} // namespace rl
