#include "evaluation/sentiment_task.h"

#include "evaluation/clusters.h"

#include <unordered_set>

namespace rl {

namespace {

int countRepeats(std::span<const Review> training, std::span<const Review> test) {
    std::unordered_map<std::uint64_t, int> unseen;
    for (const Review& review : test)
        ++unseen[textFingerprint(review.text)];
    unseen.erase(0);
    int repeats = 0;
    for (const Review& review : training)
        if (const auto found = unseen.extract(textFingerprint(review.text)))
            repeats += found.mapped();
    return repeats;
}

} // namespace

Corpus makeCorpus(std::span<const Review> reviews, const Items& items) {
    std::vector<std::string_view> texts;
    for (const Review& review : reviews)
        texts.emplace_back(review.text);
    Corpus corpus = tokeniseAll(texts);
    for (std::size_t index = 0; index < reviews.size(); ++index) {
        Document& document = corpus.documents[index];
        document.user = reviews[index].user;
        document.item = reviews[index].item;
        if (const auto item = items.find(document.item); item != items.end())
            document.traits = item->second.traits();
    }
    return corpus;
}

SentimentTask::SentimentTask(const Project& project, const Run& run, const Progress& progress)
    : m_dataset(loadDataset(project, run.dataset)), m_classes(m_dataset, run.settings.text("classes")) {
    std::vector<Review> reviews = loadReviews(project, m_dataset, progress);
    const Split split = ensureSplit(project, m_dataset, run.splitMethod, run.splitSeed, reviews);
    const auto hasClass = [this](const Review& review) { return m_classes.classOf(review) != ClassScheme::kNone; };
    std::unordered_set<std::string> members;
    if (const std::string user = run.settings.text("cluster_user").toStdString(); !user.empty()) {
        const std::vector<ClusterMember> cluster =
            findTasteCluster(reviews, split, user, run.settings.integer("cluster_reviews"), hasClass);
        m_facts["cluster"] = toJson(cluster);
        for (const ClusterMember& member : cluster)
            members.insert(member.user);
    }

    std::map<Part, std::vector<Review>> chosen;
    int classless = 0, unused = 0;
    for (Row row = 0; row < m_dataset.rows; ++row) {
        const Part part = split.parts[row];
        if (part == Part::Unused || !(members.empty() || members.contains(reviews[row].user))) {
            ++unused;
        } else if (!hasClass(reviews[row])) {
            ++classless;
        } else {
            m_parts[part].rows.push_back(row);
            m_parts[part].labels.push_back(m_classes.classOf(reviews[row]));
            chosen[part].push_back(std::move(reviews[row]));
        }
    }
    reviews = {};
    m_facts["repeated_test_texts"] = countRepeats(chosen[Part::Train], chosen[Part::Test]);
    QJsonObject counts{{"without_class", classless}, {"unused", unused}};
    const Items items = run.settings.isOn("item_features") ? loadItems(project, m_dataset.id) : Items();
    for (const Part part : {Part::Train, Part::Valid, Part::Test}) {
        progress.report(Tr::tr("Splitting into words"));
        m_parts[part].corpus = makeCorpus(std::exchange(chosen[part], {}), items);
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
