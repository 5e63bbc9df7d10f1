#include "evaluation/sentiment_task.h"

#include "evaluation/clusters.h"

#include <unordered_set>

namespace rl {

namespace {

/// Gives a document what else a classifier may see of its review.
void describe(Document& document, const Review& review, const Items& items) {
    document.user = review.user;
    document.item = review.item;
    if (const auto item = items.find(document.item); item != items.end())
        document.traits = item->second.traits();
}

int countRepeats(std::vector<std::uint64_t> training, std::span<const std::uint64_t> test) {
    std::ranges::sort(training);
    return static_cast<int>(std::ranges::count_if(
        test, [&](std::uint64_t text) { return text != 0 && std::ranges::binary_search(training, text); }));
}

} // namespace

Corpus makeCorpus(std::span<const Review> reviews, const Items& items) {
    std::vector<std::string_view> texts;
    for (const Review& review : reviews)
        texts.emplace_back(review.text);
    Corpus corpus = tokeniseAll(texts);
    for (std::size_t index = 0; index < reviews.size(); ++index)
        describe(corpus.documents[index], reviews[index], items);
    return corpus;
}

SentimentTask::SentimentTask(const Project& project, const Run& run, const Progress& progress)
    : m_dataset(loadDataset(project, run.dataset)), m_classes(m_dataset, run.settings.text("classes")) {
    const Split split = ensureSplit(project, m_dataset, run.splitMethod, run.splitSeed);
    const auto hasClass = [this](const Review& review) { return m_classes.classOf(review) != ClassScheme::kNone; };
    std::unordered_set<std::string> members;
    if (const std::string user = run.settings.text("cluster_user").toStdString(); !user.empty()) {
        const std::vector<ClusterMember> cluster =
            findTasteCluster(loadWithoutText(project, m_dataset, progress), split, user,
                             run.settings.integer("cluster_reviews"), hasClass);
        m_facts["cluster"] = toJson(cluster);
        for (const ClusterMember& member : cluster)
            members.insert(member.user);
    }

    const Items items = run.settings.isOn("item_features") ? loadItems(project, m_dataset.id) : Items();
    std::map<Part, CorpusBuilder> builders;
    std::map<Part, std::vector<std::uint64_t>> fingerprints;
    int classless = 0, unused = 0;
    forEachReview(project, m_dataset, progress, [&](Row row, Review& review) {
        const Part part = split.parts[row];
        if (part == Part::Unused || !(members.empty() || members.contains(review.user))) {
            ++unused;
        } else if (!hasClass(review)) {
            ++classless;
        } else {
            m_parts[part].rows.push_back(row);
            m_parts[part].labels.push_back(m_classes.classOf(review));
            fingerprints[part].push_back(textFingerprint(review.text));
            Document& document = builders[part].add(std::exchange(review.text, {}));
            describe(document, review, items);
        }
    });
    m_facts["repeated_test_texts"] = countRepeats(std::move(fingerprints[Part::Train]), fingerprints[Part::Test]);
    QJsonObject counts{{"without_class", classless}, {"unused", unused}};
    for (const Part part : {Part::Train, Part::Valid, Part::Test}) {
        m_parts[part].corpus = builders[part].finish();
        counts[keyOf(part)] = static_cast<qint64>(m_parts[part].rows.size());
    }
    m_facts["rows"] = counts;
    weighClasses(run.settings.real("balance"));
    if (rows(Part::Valid).rows.empty())
        throw Error(
            Tr::tr("The split leaves no validation review with a class. Add reviews, or choose another split."));
    if (rows(Part::Train).corpus.lexicon->size() == 0)
        throw Error(
            Tr::tr("The training rows have no text. Import the file again and choose its text column (--text)."));
}

void SentimentTask::weighClasses(double balance) {
    const std::vector<int>& labels = m_parts[Part::Train].labels;
    std::vector<float> counts(m_classes.size());
    for (const int label : labels)
        ++counts[label];
    if (std::ranges::count_if(counts, [](float count) { return count > 0; }) < 2)
        throw Error(
            Tr::tr("The training rows have only one class, or none. Add reviews of another, or choose another split."));
    m_majority = argmax(counts);
    // The more classes there are, the rarer each may be without a model settling for the commonest.
    const auto floor = static_cast<float>(std::pow(balance, std::log2(m_classes.size())));
    double total = 0;
    for (const float count : counts) {
        m_classWeights.push_back(std::max(1.0F, floor * counts[m_majority] / std::max(count, 1.0F)));
        total += count * m_classWeights.back();
    }
    for (float& weight : m_classWeights)
        weight *= static_cast<float>(static_cast<double>(labels.size()) / total);
}

TrainingInput SentimentTask::takeTrainingInput() {
    Rows& training = m_parts.at(Part::Train);
    return {{}, std::move(training.corpus), std::move(training.labels), m_classWeights, m_classes.ordered()};
}

ScoredRows SentimentTask::score(const Classifier& classifier, Part part, const Progress& progress) const {
    const Rows& held = rows(part);
    return {held.rows, held.labels, softmax(classifier.logits(held.corpus, progress))};
}

QJsonObject SentimentTask::result(const Predictions& predictions) const {
    QJsonObject result = resultOf(predictions, m_classes, m_majority);
    for (const QString& key : m_facts.keys())
        result[key] = m_facts[key];
    return result;
}

} // namespace rl
