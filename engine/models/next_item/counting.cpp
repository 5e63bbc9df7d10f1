#include "models/next_item/specs.h"
#include "models/ranker.h"

#include <numeric>

namespace rl {

namespace {

/// Keeps rare items from seeming alike by chance.
constexpr double kDamping = 20;

/// Who has which item. Similarities are summed over it for each query, so no items × items matrix exists.
class CountingRanker : public Ranker {
public:
    CountingRanker(const SequenceInput& input, bool byNeighbours)
        : Ranker(input.items), m_byNeighbours(byNeighbours), m_lastOnly(input.sessions) {
        for (const std::vector<Event>& sequence : input.sequences) {
            for (const Event& event : sequence)
                m_owned.push_back(event.item);
            std::sort(m_owned.begin() + m_starts.back(), m_owned.end());
            m_owned.erase(std::unique(m_owned.begin() + m_starts.back(), m_owned.end()), m_owned.end());
            m_starts.push_back(static_cast<int>(m_owned.size()));
        }
        findOwners();
    }

    CountingRanker(const TensorFile& file, bool byNeighbours)
        : Ranker(file), m_byNeighbours(byNeighbours), m_lastOnly(file.note("sessions").toBool()),
          m_starts(file.get<int>("starts")), m_owned(file.get<int>("owned")) {
        requireIntact(!m_starts.empty() && m_starts.front() == 0 && std::ranges::is_sorted(m_starts) &&
                      m_starts.back() == std::ssize(m_owned) &&
                      std::ranges::all_of(m_owned, [this](int item) { return item >= 0 && item < items.size(); }));
        findOwners();
    }

    qint64 parameterCount() const override { return m_byNeighbours ? std::ssize(m_owned) : items.size(); }

    TensorFile save() const override {
        TensorFile file = Ranker::save();
        file.setNote("sessions", m_lastOnly);
        file.put<int>("starts", m_starts);
        file.put<int>("owned", m_owned);
        return file;
    }

    Matrix scores(std::span<const Query> queries) const override {
        Matrix result(queries.size(), items.size());
#pragma omp parallel for schedule(dynamic) if (queries.size() > 1)
        for (std::size_t index = 0; index < queries.size(); ++index)
            if (usesNeighbours(queries[index]))
                std::ranges::copy(similarityTo(counted(queries[index])), result[index].begin());
            else
                std::ranges::transform(m_owners, result[index].begin(), std::ranges::size);
        return result;
    }

    Account account(const Query& query, int item) const override {
        if (!usesNeighbours(query))
            return {{{Tr::tr("Popularity"), m_owners[item].size()}}};
        const std::vector<double> similarity = similarityTo(std::array{Event{item}});
        Account result{.history = std::vector<float>(query.history.size() - counted(query).size())};
        double total = 0;
        for (const Event& event : counted(query))
            total += result.history.emplace_back(similarity[event.item]);
        for (float& weight : result.history)
            weight /= static_cast<float>(total + 1e-30);
        result.parts = {{Tr::tr("Similarity"), total}};
        return result;
    }

private:
    void findOwners() {
        m_owners.resize(items.size());
        for (int owner = 0; owner + 1 < std::ssize(m_starts); ++owner)
            for (const int item : ownedBy(owner))
                m_owners[item].push_back(owner);
        for (const std::vector<int>& owners : m_owners)
            m_scales.push_back(1 / std::sqrt(static_cast<double>(owners.size()) + kDamping));
    }

    std::span<const int> ownedBy(int owner) const {
        return {m_owned.begin() + m_starts[owner], m_owned.begin() + m_starts[owner + 1]};
    }

    bool usesNeighbours(const Query& query) const { return m_byNeighbours && !query.history.empty(); }
    std::span<const Event> counted(const Query& query) const {
        return m_lastOnly ? query.history.last(1) : query.history;
    }

    /// Each item's damped cosine with each of `events`, summed. An item is not similar to itself.
    std::vector<double> similarityTo(std::span<const Event> events) const {
        std::unordered_map<int, double> weights; // by owner
        for (const Event& event : events)
            for (const int owner : m_owners[event.item])
                weights[owner] += m_scales[event.item];
        std::vector<double> sums(items.size());
        for (const auto& [owner, weight] : weights)
            for (const int item : ownedBy(owner))
                sums[item] += weight;
        for (const Event& event : events) {
            const double own = m_scales[event.item] * static_cast<double>(m_owners[event.item].size());
            sums[event.item] = sums[event.item] > own * (1 + 1e-9) ? sums[event.item] - own : 0;
        }
        std::ranges::transform(sums, m_scales, sums.begin(), std::multiplies());
        return sums;
    }

    bool m_byNeighbours;
    bool m_lastOnly;
    /// Owner o has the items m_owned[m_starts[o] … m_starts[o + 1]), each once.
    std::vector<int> m_starts{0}, m_owned;
    std::vector<std::vector<int>> m_owners; ///< by item
    std::vector<double> m_scales;
};

class CountingLearner : public Learner {
public:
    CountingLearner(const SequenceInput& input, bool byNeighbours) : m_input(input), m_byNeighbours(byNeighbours) {}

    qint64 stepsPerEpoch() const override { return 1; }
    const Predictor& predictor() const override { return *m_model; }

    StepReport step(qint64 /*index*/) override {
        m_model = std::make_unique<CountingRanker>(m_input, m_byNeighbours);
        StepReport report;
        for (const std::vector<Event>& sequence : m_input.sequences)
            report.tokens += std::ssize(sequence);
        return report;
    }

private:
    const SequenceInput& m_input;
    bool m_byNeighbours;
    std::unique_ptr<CountingRanker> m_model;
};

ModelSpec countingSpec(ModelSpec spec, bool byNeighbours, const Block& method) {
    spec.needs = {Role::Item};
    spec.settings = {sampledEvaluationSetting()};
    spec.diagram = [method](const Settings&) {
        return std::vector<Block>{
            {Block::Kind::Input, Tr::tr("History"), Tr::tr("n"), Tr::tr("The items so far, of a user or a session.")},
            method,
            rankingBlock(Tr::tr("Nothing is learned: it only counts."))};
    };
    spec.memory = [](const Settings&, Row rows) { return 100.0 * rows; };
    spec.makeLearner = [=](const SequenceInput& input, const Progress&) {
        return std::make_unique<CountingLearner>(input, byNeighbours);
    };
    spec.load = [=](const Settings&, const TensorFile& file) {
        return std::make_unique<CountingRanker>(file, byNeighbours);
    };
    return spec;
}

} // namespace

SettingSpec sampledEvaluationSetting() {
    return setting::whole(
        "sampled_evaluation", Tr::tr("Sampled scoring"),
        Tr::tr("0 ranks the whole catalogue. N ranks the true item among N random ones, as some papers "
               "do; that flatters every model, and can reorder them."),
        0, 0, 1e6);
}

Block rankingBlock(const QString& help) {
    return {Block::Kind::Output, Tr::tr("Ranking"), Tr::tr("items"), help};
}

ModelSpec popularitySpec() {
    return countingSpec({.name = "popularity",
                         .title = Tr::tr("Popularity"),
                         .summary = Tr::tr("The same commonest items for everyone. The least that a model must beat.")},
                        false,
                        {Block::Kind::Pooling, Tr::tr("Counts"), Tr::tr("items"),
                         Tr::tr("How many users or sessions have each item.")});
}

ModelSpec itemKnnSpec() {
    return countingSpec({.name = "item-knn",
                         .title = Tr::tr("Item neighbours"),
                         .summary = Tr::tr("Items that often go together with the history. Instant, and strong.")},
                        true,
                        {Block::Kind::Pooling, Tr::tr("Similarity"), Tr::tr("items"),
                         Tr::tr("The damped cosine to all of a user's items, or to a session's last.")});
}

} // namespace rl
