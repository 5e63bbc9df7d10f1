#include "evaluation/trained_model.h"

#include "models/registry.h"
#include "nn/hardware.h"

namespace rl {

std::unique_ptr<Predictor> loadPredictor(const Project& project, const Run& run) {
    const ModelSpec* spec = lookUpModel(run.model);
    if (!spec)
        throw Error(
            Tr::tr("Run %1 holds another program's predictions, and no model. Choose a run that was trained here."),
            run.id);
    const QByteArray bytes = loadRunFile(project, run.id, RunFile::Model);
    if (bytes.isEmpty())
        throw Error(Tr::tr("Run %1 has not saved a model yet. Let it train, or resume it."), run.id);
    requireSoundSettings(*spec, run.settings);
    return spec->load(run.settings, TensorFile(bytes));
}

std::shared_ptr<const TrainedModel> TrainedModel::load(const Project& project, RunId id) {
    Run run = loadRun(project, id);
    if (taskOf(run.model) != Task::Sentiment)
        throw Error(
            Tr::tr(
                "Run %1 recommends, and does not read a review by itself. This needs a run that classifies reviews."),
            id);
    std::unique_ptr<Classifier> classifier = as<Classifier>(loadPredictor(project, run));
    Dataset dataset = loadDataset(project, run.dataset);
    ClassScheme classes(dataset, run.settings.text("classes"));
    requireIntact(std::cmp_equal(classifier->logits(makeCorpus(std::array{Review()}, {})).columns, classes.size()));
    Items items = loadItems(project, dataset.id);
    return std::make_shared<const TrainedModel>(
        TrainedModel{std::move(run), std::move(dataset), std::move(classes), std::move(items), std::move(classifier)});
}

Corpus TrainedModel::corpusOf(std::span<const Review> reviews) const {
    static const Items none;
    return makeCorpus(reviews, run.settings.isOn("item_features") ? items : none);
}

Matrix TrainedModel::probabilities(std::span<const Review> reviews, const Progress& progress) const {
    const nn::Precision precision(run.settings.text("precision"));
    return softmax(classifier->logits(corpusOf(reviews), progress));
}

ScoredRows TrainedModel::score(const Project& project, std::vector<Row> rows, const Progress& progress) const {
    constexpr std::size_t kChunk = 8192;
    ScoredRows scored{std::move(rows), {}, Matrix(0, classes.size())};
    for (std::size_t first = 0; first < scored.rows.size(); first += kChunk) {
        progress.report(Tr::tr("Scoring reviews"),
                        static_cast<double>(first) / static_cast<double>(scored.rows.size()));
        const std::vector<Review> reviews = loadReviews(
            project, dataset.id, std::span(scored.rows).subspan(first, std::min(kChunk, scored.rows.size() - first)));
        for (const Review& review : reviews)
            scored.truth.push_back(classes.classOf(review));
        std::ranges::copy(probabilities(reviews, {.stop = progress.stop}).values,
                          std::back_inserter(scored.probabilities.values));
    }
    return scored;
}

} // namespace rl
