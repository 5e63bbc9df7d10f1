#include "store/assets.h"

#include "core/tensor_file.h"
#include "store/sql.h"

#include <QJsonArray>

namespace rl {

namespace {

std::string nameOf(Asset kind) {
    return std::array{"picture", "vectors", "themes", "origin"}.at(static_cast<std::size_t>(kind));
}

const std::string kFromAssets = " FROM assets WHERE dataset = ? AND kind = ? AND key = ?";

} // namespace

QByteArray loadAsset(const Project& project, DatasetId dataset, Asset kind, const std::string& key) {
    sql::Query query(project, "SELECT data" + kFromAssets, dataset, nameOf(kind), key);
    return query.next() ? query.bytes(0) : QByteArray();
}

bool hasAsset(const Project& project, DatasetId dataset, Asset kind, const std::string& key) {
    return sql::integer(project, "SELECT count(*)" + kFromAssets, dataset, nameOf(kind), key) != 0;
}

void putAsset(const Project& project, DatasetId dataset, Asset kind, const std::string& key, const QByteArray& bytes) {
    sql::run(project, "INSERT OR REPLACE INTO assets VALUES(?, ?, ?, ?)", dataset, nameOf(kind), key, bytes);
}

void storeAssets(const Project& project, DatasetId dataset,
                 const std::map<std::pair<Asset, std::string>, QByteArray>& assets) {
    sql::Writing writing(project);
    for (const auto& [name, bytes] : assets)
        putAsset(project, dataset, name.first, name.second, bytes);
    writing.commit();
}

void copyItemAssets(const Project& project, DatasetId from, DatasetId to) {
    sql::run(project, "INSERT INTO assets SELECT ?, kind, key, data FROM assets WHERE dataset = ? AND kind IN (?, ?)",
             to, from, nameOf(Asset::Picture), nameOf(Asset::Vectors));
}

ItemVectors::ItemVectors(const QByteArray& bytes) {
    const TensorFile file(bytes);
    items = Vocabulary(file.note("items").toArray());
    values = file.matrix("vectors");
    requireIntact(std::cmp_equal(values.rows(), items.size()));
}

QByteArray ItemVectors::bytes() const {
    TensorFile file;
    file.setNote("items", items.toJson());
    file.put("vectors", values);
    return file.bytes();
}

Matrix ItemVectors::alignedTo(const Vocabulary& catalogue) const {
    Matrix aligned(catalogue.size(), values.columns);
    for (std::size_t item = 0; const int row : items.translate(catalogue)) {
        if (row != Vocabulary::kAbsent)
            std::ranges::copy(values[row], aligned[item].begin());
        ++item;
    }
    return aligned;
}

} // namespace rl
