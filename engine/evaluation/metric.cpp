#include "evaluation/metric.h"

#include "core/format.h"

namespace rl {

QString Metric::text(double value) const {
    return isShare ? percent(value) : decimal(value, 4);
}

QString Metric::differenceText(double difference) const {
    return isShare ? withSign(100 * difference, 1) : withSign(difference, 4);
}

const std::vector<Metric>& metricsOf(Task task) {
    static const std::array<std::vector<Metric>, 3> all{
        {{{"accuracy", Tr::tr("Accuracy"), Tr::tr("The share of reviews that get the right class.")},
          {"macro_f1", Tr::tr("Macro-F1"),
           Tr::tr("The mean of each class's F1, so that rare classes count as much as common ones.")},
          {"rmse", Tr::tr("RMSE"), Tr::tr("The root of the mean squared error, in the ratings' own units."), false,
           true}},
         {{"mse", Tr::tr("MSE"), Tr::tr("The mean squared error of the predicted ratings."), false, true},
          {"rmse", Tr::tr("RMSE"), Tr::tr("The root of the mean squared error, in the ratings' own units."), false,
           true},
          {"mae", Tr::tr("MAE"), Tr::tr("The mean distance between the predicted rating and the true one."), false,
           true}},
         {{"ndcg@10", Tr::tr("NDCG@10"),
           Tr::tr("Full marks for the true item in first place, fewer down to tenth, and none after."), false},
          {"hit@10", Tr::tr("Hit@10"), Tr::tr("How often the true item is among the first ten.")},
          {"mrr@20", Tr::tr("MRR@20"),
           Tr::tr("The mean of one over the true item's rank, counting nothing past twentieth."), false},
          {"recall@20", Tr::tr("Recall@20"), Tr::tr("How often the true item is among the first twenty.")}}}};
    return all.at(static_cast<std::size_t>(task));
}

const Metric& findMetric(Task task, const QString& key) {
    QStringList keys;
    for (const Metric& metric : metricsOf(task)) {
        if (key.isEmpty() || key == metric.key)
            return metric;
        keys << metric.key;
    }
    throw UsageError(Tr::tr("These runs cannot be ranked by “%1”. They can by: %2."), key, keys.join(", "));
}

Yardsticks yardsticksOf(Task task) {
    return task == Task::Sentiment ? Yardsticks{"majority", Tr::tr("Always the commonest class"), "tfidf-linear"}
           : task == Task::Rating  ? Yardsticks{"mean_rating", Tr::tr("Always the mean rating"), "biases"}
                                   : Yardsticks{"popularity", Tr::tr("Always the commonest items"), "item-knn"};
}

} // namespace rl
