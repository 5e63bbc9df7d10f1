#include "evaluation/predictions.h"

#include "core/tensor_file.h"

#include <QJsonArray>

namespace rl {

ScoredRows ScoredRows::restrictedTo(std::span<const Row> wanted) const {
    ScoredRows kept{.probabilities = Matrix(0, probabilities.columns)};
    for (std::size_t index = 0; index < rows.size(); ++index)
        if (std::ranges::binary_search(wanted, rows[index])) {
            kept.rows.push_back(rows[index]);
            kept.truth.push_back(truth[index]);
            std::ranges::copy(probabilities[index], std::back_inserter(kept.probabilities.values));
        }
    return kept;
}

QByteArray toBytes(const Predictions& predictions) {
    TensorFile file;
    for (const auto& [part, scored] : predictions) {
        const std::string name = keyOf(part).toStdString();
        file.put<int>(name + ".rows", scored.rows);
        file.put<int>(name + ".truth", scored.truth);
        file.put(name + ".probabilities", scored.probabilities);
    }
    return file.bytes();
}

Predictions loadPredictions(const Project& project, RunId id, const ClassScheme& classes) {
    const QByteArray bytes = loadRunFile(project, id, RunFile::Predictions);
    if (bytes.isEmpty())
        return {};
    const TensorFile file(bytes);
    Predictions predictions;
    for (const Part part : {Part::Valid, Part::Test}) {
        const std::string name = keyOf(part).toStdString();
        ScoredRows& scored = predictions[part];
        scored = {file.get<int>(name + ".rows"), file.get<int>(name + ".truth"), file.matrix(name + ".probabilities")};
        requireIntact(
            scored.truth.size() == scored.rows.size() && scored.probabilities.rows() == scored.rows.size() &&
            std::cmp_equal(scored.probabilities.columns, classes.size()) &&
            std::ranges::all_of(scored.truth, [&](int label) { return label >= 0 && label < classes.size(); }));
    }
    return predictions;
}

QJsonObject metricsOf(const Confusion& confusion, const ClassScheme& classes) {
    if (confusion.total() == 0)
        return {};
    QJsonObject metrics{{"accuracy", confusion.accuracy()}, {"macro_f1", confusion.macroF1()}};
    if (classes.ordered())
        metrics["rmse"] = confusion.rmse(classes.values());
    return metrics;
}

Confusion constantGuess(const ScoredRows& scored, int label) {
    return {static_cast<int>(scored.probabilities.columns), scored.truth, std::vector(scored.truth.size(), label)};
}

QJsonObject resultOf(const Predictions& predictions, const ClassScheme& classes, int majority) {
    QJsonObject result{{"majority_class", majority}}, baselines, perClass;
    for (const auto& [part, scored] : predictions) {
        const Confusion confusion = scored.confusion();
        result[keyOf(part)] = metricsOf(confusion, classes);
        baselines[keyOf(part)] = metricsOf(constantGuess(scored, majority), classes);
        QJsonArray figures;
        for (int label = 0; label < classes.size(); ++label)
            figures.append(QJsonObject{{"class", classes.names()[label]},
                                       {"rows", confusion.actual(label)},
                                       {"precision", confusion.precision(label)},
                                       {"recall", confusion.recall(label)},
                                       {"f1", confusion.f1(label)}});
        perClass[keyOf(part)] = figures;
    }
    result["majority"] = baselines;
    result["per_class"] = perClass;
    return result;
}

} // namespace rl
