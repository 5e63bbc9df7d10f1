#include "models/epoch_order.h"
#include "models/next_item/rns_network.h"
#include "models/next_item/specs.h"
#include "nn/adam.h"

#include <ATen/Functions.h>
#include <ATen/TensorOperators.h>

namespace rl {

namespace {

constexpr double kMaxGradientNorm = 5;
constexpr int kBinaryNegatives = 3;
constexpr int kDocumentsAtOnce = 2048;

/// Documents as lists of events, whose reviews they are made of.
class Documents {
public:
    explicit Documents(std::size_t length) : m_length(length) {}

    /// The last few of `events`, less `omitted`.
    void add(std::span<const int> events, int omitted = -1) {
        const std::size_t end = members.size() + m_length;
        std::ranges::remove_copy(events.last(std::min(m_length, events.size())), std::back_inserter(members), omitted);
        members.resize(end, -1);
    }

    /// [documents, length], filled up with −1.
    std::vector<int> members;

private:
    std::size_t m_length;
};

class RnsLearner : public Learner {
public:
    RnsLearner(const SequenceInput& input, const Progress& progress)
        : m_input(input), m_kept(input.checkpoint ? std::make_unique<RnsRanker>(input.settings, *input.checkpoint)
                                                  : std::make_unique<RnsRanker>(input)),
          m_network(input.settings, m_kept->words.size(), input.items.size(), input.seed), m_adam(m_network.parameters),
          m_wordIds(m_kept->words.translate(*input.reviews.lexicon, kUnknownWord)), m_eventsOfItem(input.items.size()) {
        for (const std::vector<Event>& sequence : input.sequences) {
            const int first = static_cast<int>(m_events.size());
            for (const Event& event : sequence) {
                m_eventsOfItem[event.item].push_back(static_cast<int>(m_events.size()));
                if (std::ssize(m_events) > first)
                    m_examples.push_back(
                        {first, static_cast<int>(m_events.size()), first + static_cast<int>(sequence.size())});
                m_events.push_back(event);
            }
        }
        for (std::vector<int>& events : m_eventsOfItem)
            std::ranges::stable_sort(events, {}, [this](int event) { return m_events[event].time; });
        m_numbers = indices(m_events.size());
        m_order.emplace(m_examples.size(), input.settings.integer("batch"), input.seed);
        if (input.checkpoint) {
            m_network.parameters.load(*input.checkpoint, "live.");
            m_adam.load(*input.checkpoint);
        } else {
            startFromVectors(input.settings, m_kept->words, m_network.wordVectors.value, progress);
            m_kept->network.parameters.approach(m_network.parameters, 1);
        }
    }

    qint64 stepsPerEpoch() const override { return m_order->stepsPerEpoch(); }
    const Predictor& predictor() const override { return *m_kept; }

    StepReport step(qint64 index) override {
        Random random(m_input.seed, kStepStreams + index);
        const nn::Dropout dropout(m_input.settings.real("dropout"), random);
        const Minibatch batch = minibatchOf(m_order->batch(index), random);
        StepReport report;
        const auto [items, tastes] = read(m_network, batch.items, batch.users, report.tokens);
        const std::int64_t shared = std::ssize(batch.shared), rows = std::ssize(batch.targets);
        Tensor vectors = items, biases = at::zeros({shared + rows});
        if (m_network.itemOffsets) {
            std::vector<int> all = batch.shared;
            all.insert(all.end(), batch.targets.begin(), batch.targets.end());
            const Tensor offsets = m_network.itemOffsets->lookUp(all);
            vectors = vectors + offsets.slice(1, 0, -1);
            biases = offsets.select(1, -1);
        }
        const Tensor pastRows = nn::toTensor(batch.past), taste = dropout(tastes);
        const Tensor past = dropout(
            m_network.placed(vectors.index_select(0, pastRows.clamp_min(0)).view({rows, -1, m_network.width()})));
        // Column 0 is each row's own target, read without that row's review.
        const Tensor others = vectors.narrow(0, 0, shared).t(), own = vectors.narrow(0, shared, rows).unsqueeze(2);
        const Tensor longTerm = at::cat({taste.unsqueeze(1).bmm(own).squeeze(1) + biases.slice(0, shared).unsqueeze(1),
                                         at::addmm(biases.narrow(0, 0, shared), taste, others)},
                                        1);
        const Tensor scores =
            m_network.match(longTerm, at::cat({past.bmm(own), past.matmul(others)}, 2), pastRows.ge(0).view({rows, -1}))
                .scores;
        const Tensor loss = lossOf(scores, batch, random);
        loss.backward();
        m_adam.update(m_input.settings.real("learning_rate"), kMaxGradientNorm, index + 1);
        m_kept->network.parameters.follow(m_network.parameters, index + 1, stepsPerEpoch());
        if (isValidatedAfter(index + 1, stepsPerEpoch()))
            keepVectors();
        report.scalars = {{"loss", loss.item<double>()}};
        return report;
    }

    TensorFile saveState() const override {
        TensorFile file = m_kept->save();
        m_network.parameters.save(file, "live.");
        m_adam.save(file);
        return file;
    }

private:
    /// An event to predict, in a sequence of the events [first, end).
    struct Example {
        int first;
        int target;
        int end;
    };

    struct Minibatch {
        std::vector<int> shared;  ///< the items that every row is scored against
        std::vector<int> targets; ///< by row
        Documents items;          ///< the shared ones, then the targets
        Documents users;
        std::vector<int> past; ///< [rows, history], as rows of `items`; −1 past a history's end
        Matrix excluded;       ///< [rows, 1 + shared]: 1 where an item is no negative for that row
    };

    std::span<const int> eventsBetween(int first, int end) const {
        return std::span(m_numbers).subspan(first, end - first);
    }

    Minibatch minibatchOf(std::span<const int> examples, Random& random) const {
        const int catalogue = m_input.items.size(), negatives = m_input.settings.integer("negatives");
        std::vector<int> wanted = indices(catalogue <= negatives ? catalogue : 0);
        while (catalogue > negatives && std::ssize(wanted) < negatives)
            wanted.push_back(random.below(catalogue));
        const std::size_t drawn = nn::Lookup::of(wanted, catalogue).rows.size();
        for (const int example : examples)
            for (const auto [first, target, end] = m_examples[example];
                 const int event : eventsBetween(std::max(first, target - m_network.historyLength), target))
                wanted.push_back(m_events[event].item);
        Minibatch batch{
            nn::Lookup::of(wanted, catalogue).rows, {}, Documents(m_kept->reviewsRead), Documents(m_kept->reviewsRead)};
        batch.excluded = Matrix(examples.size(), 1 + batch.shared.size());
        std::vector<int> placeOf(catalogue, -1);
        for (int place = 0; const int item : batch.shared) {
            placeOf[item] = place++;
            // A target is read without its own review. Were the others read whole, that gap would give it away.
            const std::vector<int>& events = m_eventsOfItem[item];
            batch.items.add(events, events.empty() ? -1 : events[random.below(events.size())]);
        }
        for (int row = 0; row < std::ssize(examples); ++row) {
            const auto [first, target, end] = m_examples[examples[row]];
            const int item = batch.targets.emplace_back(m_events[target].item);
            batch.items.add(m_eventsOfItem[item], target);
            batch.users.add(eventsBetween(first, m_input.settings.isOn("long_term") ? target : first));
            for (int event = target - 1; event >= target - m_network.historyLength; --event)
                batch.past.push_back(event < first                  ? -1
                                     : m_events[event].item == item ? static_cast<int>(batch.shared.size()) + row
                                                                    : placeOf[m_events[event].item]);
            // Items that are here only as someone's history would make popular ones too likely as negatives.
            std::ranges::fill(batch.excluded[row].subspan(1 + drawn), 1);
            for (const int event : m_input.sessions ? eventsBetween(target, target + 1) : eventsBetween(first, end))
                if (const int place = placeOf[m_events[event].item]; place >= 0)
                    batch.excluded[row][1 + place] = 1;
        }
        return batch;
    }

    /// Each document's vector: the strongest response of each filter over its reviews.
    std::array<Tensor, 2> read(const RnsNetwork& network, const Documents& items, const Documents& users,
                               qint64& tokens) const {
        std::array<nn::Lookup, 2> reviews;
        std::array<PackedWords, 2> packed;
        std::vector<int> words;
        for (int side = 0; std::vector<int> members : {items.members, users.members}) {
            // Shifted by one, so that the filler is review 0: an empty one, whose responses are then zeroed.
            members.insert(members.begin(), -1);
            std::ranges::for_each(members, [](int& event) { ++event; });
            reviews[side] = nn::Lookup::of(members, static_cast<int>(m_events.size()) + 1);
            for (const int review : reviews[side].rows)
                packed[side].append(review ? m_input.reviews.documents[review - 1] : kNoReview, m_wordIds,
                                    m_kept->maxTokens);
            words.insert(words.end(), packed[side].words.begin(), packed[side].words.end());
            ++side;
        }
        tokens += std::ssize(words);
        const nn::Lookup lookup = nn::Lookup::of(words, m_kept->words.size());
        // No dropout here: noise raises a maximum, so the peaks in training would be unlike those in use.
        const Tensor vectors = network.wordVectors.gather(lookup.rows);
        const auto pooled = [&](int side, const nn::TextConvolution& filters) {
            const auto first = lookup.positions.begin() + (side ? std::ssize(packed[0].words) : 0);
            const Tensor peaks =
                network.read(filters, vectors, packed[side].starts, {first, first + std::ssize(packed[side].words)})
                    .peaks;
            return std::get<0>(peaks.index_fill(0, at::zeros({1}, at::kLong), 0)
                                   .index_select(0, nn::toTensor(std::span(reviews[side].positions).subspan(1)))
                                   .view({-1, static_cast<std::int64_t>(m_kept->reviewsRead), network.width()})
                                   .max(1));
        };
        return {pooled(0, network.itemFilters), pooled(1, network.userFilters)};
    }

    Tensor lossOf(const Tensor& scores, const Minibatch& batch, Random& random) const {
        constexpr double kExcluded = -1e4;
        const Tensor allowed = scores + nn::toTensor(batch.excluded) * kExcluded;
        if (m_input.settings.text("loss") == "cross-entropy")
            return -allowed.log_softmax(1).select(1, 0).mean();
        std::vector<int> negatives(kBinaryNegatives * batch.targets.size());
        std::ranges::generate(negatives, [&] { return 1 + random.below(batch.shared.size()); });
        return -at::log_sigmoid(allowed.select(1, 0)).mean() -
               at::log_sigmoid(-allowed.gather(1, nn::toTensor(negatives).view({-1, kBinaryNegatives}))).mean();
    }

    void keepVectors() {
        const int itemCount = m_input.items.size(), owners = m_input.owners.size();
        int event = 0;
        for (int first = 0; first < std::max(itemCount, owners); first += kDocumentsAtOnce) {
            Documents items(m_kept->reviewsRead), users(m_kept->reviewsRead);
            for (int index = first; index < first + kDocumentsAtOnce; ++index) {
                items.add(index < itemCount ? std::span<const int>(m_eventsOfItem[index]) : std::span<const int>());
                const int end = event + (index < owners ? static_cast<int>(m_input.sequences[index].size()) : 0);
                users.add(eventsBetween(m_input.settings.isOn("long_term") ? event : end, end));
                event = end;
            }
            qint64 tokens = 0;
            const auto [itemVectors, tastes] = read(m_kept->network, items, users, tokens);
            for (const auto& [table, block] : {std::pair(m_kept->itemVectors, itemVectors), {m_kept->tastes, tastes}}) {
                const Tensor rows = table.slice(0, first, first + kDocumentsAtOnce);
                rows.copy_(block.narrow(0, 0, rows.size(0)));
            }
        }
        if (const nn::Parameter* offsets = m_kept->network.itemOffsets) {
            m_kept->itemVectors.add_(offsets->value.slice(1, 0, -1));
            m_kept->itemBiases.copy_(offsets->value.select(1, -1));
        }
    }

    static inline const Document kNoReview;

    const SequenceInput& m_input;
    std::unique_ptr<RnsRanker> m_kept;
    RnsNetwork m_network;
    nn::Adam m_adam;
    std::vector<int> m_wordIds;
    /// Sequence after sequence, as the input's reviews are.
    std::vector<Event> m_events;
    std::vector<int> m_numbers; ///< 0, 1, …, to take ranges of events from
    std::vector<std::vector<int>> m_eventsOfItem;
    std::vector<Example> m_examples;
    std::optional<EpochOrder> m_order;
};

std::vector<Block> diagramOf(const Settings& settings) {
    const int width = 5 * settings.integer("filters");
    return {{Block::Kind::Input, Tr::tr("Other reviews"), fill(Tr::tr("n ≤ %1"), settings.integer("max_tokens")),
             Tr::tr("The user's earlier reviews, and each item's. Never the one that is being predicted.")},
            {Block::Kind::Vectors, Tr::tr("Aspects"),
             fill(Tr::tr("%1 × n × %2"), std::max(1, settings.integer("aspects")), settings.integer("embedding")),
             Tr::tr("Each aspect turns the word vectors its own way.")},
            {Block::Kind::Recurrent, Tr::tr("Filters"), toQt(width),
             Tr::tr("Each keeps the phrase of one to nine words that fires it most.")},
            {Block::Kind::Pooling, Tr::tr("Attention"), fill(Tr::tr("%1 × %2"), settings.integer("history"), width),
             Tr::tr("Weighs the last items for each candidate, then their mean against the closest one.")},
            rankingBlock(Tr::tr("Long-term taste plus the recent items, times each item's vector."))};
}

} // namespace

ModelSpec rnsSpec() {
    using namespace setting;
    ModelSpec spec{.name = "rns",
                   .title = Tr::tr("RNS"),
                   .summary = Tr::tr("Ranks next purchases by what the reviews say of the user and the items."),
                   .needs = {Role::Item, Role::Text},
                   .diagram = diagramOf,
                   .reconcile = reconcileVectors};
    spec.settings = {
        prominent(
            whole("filters", Tr::tr("Filters"), Tr::tr("How many there are of each of five widths."), 12, 1, 256)),
        prominent(
            whole("history", Tr::tr("Recent items"), Tr::tr("How many of the last items are attended to."), 5, 1, 50)),
        vectors(),
        embedding(32),
        vocabulary(8000),
        maxTokens(32),
        whole("reviews", Tr::tr("Reviews read"), Tr::tr("How many of a user's or an item's latest reviews are read."),
              8, 1, 1000),
        whole("aspects", Tr::tr("Aspects"), Tr::tr("How many ways each word vector is turned; 0 reads it as it is."), 5,
              0, 32),
        toggle("positions", Tr::tr("Positions"), Tr::tr("Tell the recent items apart by their order.")),
        toggle("union_level", Tr::tr("Union level"), Tr::tr("Use the weighted mean of the recent items.")),
        toggle("individual_level", Tr::tr("Individual level"), Tr::tr("Use the one recent item that matches best.")),
        toggle("long_term", Tr::tr("Long term"), Tr::tr("Use the user's own reviews.")),
        real("short_term", Tr::tr("Short term"), Tr::tr("The weight of the recent items against long-term taste."), 1,
             0, 100),
        toggle("item_ids", Tr::tr("Item ids"),
               Tr::tr("Also learn a vector and a bias for each item. The paper does not.")),
        choice(
            "loss", Tr::tr("Loss"),
            Tr::tr(
                "cross-entropy: the true item against all the negatives at once. binary: against three, one by one."),
            {"cross-entropy", "binary"}),
        whole("negatives", Tr::tr("Negatives"), Tr::tr("Items drawn at each step; a smaller catalogue is used whole."),
              1024, 1, 100000)};
    addSchedule(spec.settings, {.batch = 128, .epochs = 30, .patience = 16, .learningRate = 0.004, .dropout = 0.7});
    spec.settings.push_back(sampledEvaluationSetting());
    spec.memory = [](const Settings& settings, Row rows) {
        constexpr double kCopies = 16;
        const double scored = settings.real("negatives") + settings.real("batch") * settings.real("history");
        return sizeof(float) * kCopies *
               (settings.real("batch") * settings.real("history") * scored +
                (5 * settings.real("vocabulary") + scored * settings.real("reviews") + rows / 5.0) * 5 *
                    settings.real("filters"));
    };
    spec.makeLearner = [](const SequenceInput& input, const Progress& progress) {
        return std::make_unique<RnsLearner>(input, progress);
    };
    spec.load = [](const Settings& settings, const TensorFile& file) {
        return std::make_unique<RnsRanker>(settings, file);
    };
    return spec;
}

} // namespace rl
