#include "evaluation/predictions.h"

#include "core/tensor_file.h"
#include "metrics/row_scores.h"

#include <QJsonArray>

namespace rl {

PairedBootstrap::Statistic ScoredRows::statistic(const QString& metric, const ClassScheme* classes) const {
    if (!classes)
        return RowScore(metric, measures);
    return [metric, classes, truth = truth, answers = decide(probabilities)](std::span<const std::uint8_t> draws) {
        Confusion counts(classes->size());
        for (std::size_t row = 0; row < truth.size(); ++row)
            counts.add(truth[row], answers[row], draws.empty() ? 1 : draws[row]);
        return metric == u"accuracy"   ? counts.accuracy()
               : metric == u"macro_f1" ? counts.macroF1()
               : classes->ordered()    ? counts.rmse(classes->values())
                                       : NAN;
    };
}

ScoredRows ScoredRows::restrictedTo(std::span<const Row> wanted) const {
    ScoredRows kept{.probabilities = Matrix(0, probabilities.columns)};
    for (std::size_t index = 0; index < rows.size(); ++index)
        if (std::ranges::binary_search(wanted, rows[index])) {
            kept.rows.push_back(rows[index]);
            if (!measures.empty()) {
                kept.measures.push_back(measures[index]);
                continue;
            }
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
        if (scored.probabilities.columns == 0) {
            file.put<float>(name + ".measures", scored.measures);
            continue;
        }
        file.put<int>(name + ".truth", scored.truth);
        file.put(name + ".probabilities", scored.probabilities);
    }
    return file.bytes();
}

Predictions loadPredictions(const Project& project, RunId id, const ClassScheme* classes) {
    const QByteArray bytes = loadRunFile(project, id, RunFile::Predictions);
    if (bytes.isEmpty())
        return {};
    const TensorFile file(bytes);
    Predictions predictions;
    for (const Part part : {Part::Valid, Part::Test}) {
        const std::string name = keyOf(part).toStdString();
        ScoredRows& scored = predictions[part];
        scored.rows = file.get<int>(name + ".rows");
        if (!classes) {
            scored.measures = file.get<float>(name + ".measures", {std::ssize(scored.rows)});
            continue;
        }
        scored = {scored.rows, file.get<int>(name + ".truth"), file.matrix(name + ".probabilities")};
        requireIntact(
            scored.truth.size() == scored.rows.size() && scored.probabilities.rows() == scored.rows.size() &&
            std::cmp_equal(scored.probabilities.columns, classes->size()) &&
            std::ranges::all_of(scored.truth, [&](int label) { return label >= 0 && label < classes->size(); }));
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

QJsonObject rowMetrics(const ScoredRows& scored, const QStringList& keys) {
    QJsonObject metrics;
    for (const QString& key : scored.rows.empty() ? QStringList() : keys)
        metrics[key] = RowScore(key, scored.measures)();
    return metrics;
}

ScoredRows constantGuess(const ScoredRows& scored, int label) {
    ScoredRows constant{scored.rows, scored.truth, Matrix(scored.rows.size(), scored.probabilities.columns)};
    for (std::size_t row = 0; row < constant.rows.size(); ++row)
        constant.probabilities[row][label] = 1;
    return constant;
}

QJsonObject resultOf(const Predictions& predictions, const ClassScheme& classes, int majority) {
    QJsonObject result{{"majority_class", majority}}, baselines, perClass;
    for (const auto& [part, scored] : predictions) {
        const Confusion confusion = scored.confusion();
        result[keyOf(part)] = metricsOf(confusion, classes);
        baselines[keyOf(part)] = metricsOf(constantGuess(scored, majority).confusion(), classes);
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
