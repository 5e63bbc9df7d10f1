#include "models/next_item/ranking_loss.h"
#include "models/next_item/session_network.h"
#include "models/next_item/specs.h"
#include "nn/adam.h"
#include "nn/products.h"

#include <ATen/Functions.h>
#include <ATen/TensorOperators.h>

#include <queue>

namespace rl {

namespace {

constexpr double kMaxGradientNorm = 5;

/// One event of a slot, and the one to predict from it.
struct Transition {
    int item;
    int next;
    bool opensSession;
};

/// Deals sessions to whichever slot falls free. The longest stream comes first, so that the slots
/// still at work are always the first few.
std::vector<std::vector<Transition>> streamsOf(const SequenceInput& input, double gapSeconds) {
    std::vector<std::span<const Event>> sessions;
    for (const std::vector<Event>& sequence : input.sequences)
        for (const std::span<const Event> session : cutIntoSessions(sequence, gapSeconds))
            // In pieces, or the longest would leave most slots idle for half of each epoch.
            for (std::size_t first = 0; first + 1 < session.size(); first += kLongestHistory)
                sessions.push_back(session.subspan(first, std::min(kLongestHistory + 1, session.size() - first)));
    if (sessions.empty())
        throw Error(Tr::tr("No session has two training events. Raise session_gap, or set it to 0 to never cut."));
    // Real sessions are tested on the latest, so those come last. Users' last events lie anywhere in time.
    if (input.sessions)
        std::ranges::stable_sort(sessions, {}, [](std::span<const Event> session) { return session.front().time; });
    else
        Random(input.seed).shuffle(sessions);
    std::vector<std::vector<Transition>> streams(input.settings.integer("batch"));
    using Slot = std::pair<std::size_t, int>; // its length, and its number
    std::priority_queue<Slot, std::vector<Slot>, std::greater<>> free;
    for (const int slot : indices(streams.size()))
        free.emplace(0, slot);
    for (const std::span<const Event> session : sessions) {
        const int slot = free.top().second;
        free.pop();
        for (std::size_t at = 0; at + 1 < session.size(); ++at)
            streams[slot].push_back({session[at].item, session[at + 1].item, at == 0});
        free.emplace(streams[slot].size(), slot);
    }
    std::erase_if(streams, std::ranges::empty);
    std::ranges::stable_sort(streams, std::greater(), std::ranges::size);
    return streams;
}

/// Session-parallel minibatches: each slot advances one event a step, and no gradient flows back through time.
class SessionLearner : public Learner {
public:
    explicit SessionLearner(const SequenceInput& input)
        : m_input(input), m_strategy(input.settings.text("strategy")),
          m_kept(input.checkpoint ? std::make_unique<SessionRanker>(input.settings, *input.checkpoint)
                                  : std::make_unique<SessionRanker>(input)),
          m_network(input.settings, m_kept->features, input.items.size(), input.seed), m_adam(m_network.parameters),
          m_streams(streamsOf(input, m_kept->gapSeconds)), m_sampler(input, input.settings.real("sampling_exponent")),
          m_states(at::zeros({m_network.subnetCount(), std::ssize(m_streams), input.settings.integer("hidden")})) {
        if (input.checkpoint) {
            m_network.parameters.load(*input.checkpoint, "live.");
            m_adam.load(*input.checkpoint);
            nn::loadTensor(*input.checkpoint, "states", m_states);
        }
    }

    qint64 stepsPerEpoch() const override { return std::ssize(m_streams.front()); }
    const Predictor& predictor() const override { return *m_kept; }

    StepReport step(qint64 index) override {
        Random random(m_input.seed, kStepStreams + index);
        const std::size_t position = index % stepsPerEpoch();
        std::vector<int> items, targets;
        for (const std::vector<Transition>& stream : m_streams) {
            if (position >= stream.size())
                break;
            if (stream[position].opensSession)
                m_states.select(1, std::ssize(items)).zero_();
            items.push_back(stream[position].item);
            targets.push_back(stream[position].next);
        }
        const std::optional<int> turn = turnAt(index);
        m_kept->startedSubnets = std::max(m_kept->startedSubnets, turn.value_or(m_network.subnetCount() - 1) + 1);
        const Candidates candidates = m_sampler.draw(items, targets, m_input.settings.integer("negatives"), random);
        StepReport report{.tokens = std::ssize(items), .mayStop = m_kept->startedSubnets == m_network.subnetCount()};
        const Tensor vectors = m_network.itemVectors(0).gather(candidates.items);
        // The inputs' gradient is added by hand, as autograd would make a matrix of zeros for all the candidates.
        const Tensor ids = vectors.detach().index_select(0, candidates.inputs).requires_grad_();
        lossOf(scoreParts(items, ids, candidates, random), candidates, turn, report).backward();
        if (ids.grad().defined())
            vectors.grad().index_add_(0, candidates.inputs, ids.grad());
        // As an epoch ends the batch shrinks, and a few events must not move the weights as far as a full one.
        const double fullness = static_cast<double>(items.size()) / static_cast<double>(m_streams.size());
        m_adam.update(m_input.settings.real("learning_rate") * std::sqrt(fullness), kMaxGradientNorm, index + 1);
        m_kept->network.parameters.follow(m_network.parameters, index + 1, stepsPerEpoch());
        if (turn)
            report.phase = fill(Tr::tr("Training the subnet: %1"), subnetLabel(m_network.plan(*turn).key));
        return report;
    }

    TensorFile saveState() const override {
        TensorFile file = m_kept->save();
        m_network.parameters.save(file, "live.");
        m_adam.save(file);
        nn::saveTensor(file, "states", m_states);
        return file;
    }

private:
    /// The only subnet that learns at this step, under a strategy that takes turns.
    std::optional<int> turnAt(qint64 step) const {
        const int subnets = m_network.subnetCount();
        if (subnets > 1 && m_strategy == "alternating")
            return step / stepsPerEpoch() % subnets;
        if (subnets > 1 && m_strategy == "residual")
            return step * subnets / (stepsPerEpoch() * m_input.settings.integer("epochs"));
        return {};
    }

    /// Advances the states, and returns each started subnet's [slots, candidates] part of the scores. Unless they all
    /// learn together, no part sends a gradient into another subnet.
    std::vector<Tensor> scoreParts(const std::vector<int>& items, const Tensor& ids, const Candidates& candidates,
                                   Random& random) {
        const nn::Dropout dropout(m_input.settings.real("dropout"), random);
        const nn::Dropout inputDropout(m_input.settings.real("input_dropout"), random);
        const auto borrowed = [&](const Tensor& tensor) {
            return m_strategy == "simultaneous" ? tensor : tensor.detach();
        };
        const Tensor firstVectors = m_network.itemVectors(0).gather(candidates.items);
        std::vector<Tensor> parts;
        Tensor firstState;
        for (int subnet = 0; subnet < m_kept->startedSubnets; ++subnet) {
            const Tensor carried = m_states[subnet].narrow(0, 0, std::ssize(items));
            const Tensor state =
                m_network.recurrent(subnet).step(m_network.project(subnet, items, ids, inputDropout), carried.clone());
            carried.copy_(state.detach());
            if (subnet == 0) {
                firstState = borrowed(state);
                parts.push_back(nn::affine(dropout(state), firstVectors,
                                           m_network.itemBiases().gather(candidates.items).flatten()));
                continue;
            }
            const Tensor vectors = m_network.borrowsVectors(subnet)
                                       ? borrowed(firstVectors)
                                       : m_network.itemVectors(subnet).gather(candidates.items);
            parts.push_back(
                nn::affine(dropout(m_network.query(subnet, state, firstState)), vectors, at::zeros({vectors.size(0)})));
        }
        return parts;
    }

    Tensor lossOf(const std::vector<Tensor>& parts, const Candidates& candidates, std::optional<int> turn,
                  StepReport& report) const {
        const int count = static_cast<int>(parts.size());
        // The loss of the first `used` parts, of which only `learning` gets a gradient, or else all.
        const auto lossWith = [&](int used, std::optional<int> learning) {
            Tensor scores;
            for (int subnet = 0; subnet < used; ++subnet) {
                const Tensor part = learning.value_or(subnet) == subnet ? parts[subnet] : parts[subnet].detach();
                scores = subnet ? scores + part : part;
            }
            Tensor loss = rankingLoss(m_input.settings.text("loss"), scores, candidates);
            report.scalars.emplace_back(learning ? "loss/" + m_network.plan(*learning).key : "loss",
                                        loss.item<double>());
            return loss;
        };
        if (m_strategy != "interleaving" || count == 1)
            return lossWith(count, turn);
        Tensor total = lossWith(1, 0);
        for (int subnet = 1; subnet < count; ++subnet)
            total = total + lossWith(subnet + 1, subnet);
        return total;
    }

    const SequenceInput& m_input;
    QString m_strategy;
    std::unique_ptr<SessionRanker> m_kept;
    SessionNetwork m_network;
    nn::Adam m_adam;
    std::vector<std::vector<Transition>> m_streams;
    NegativeSampler m_sampler;
    Tensor m_states; ///< [subnets, slots, units]
};

std::vector<Block> diagramOf(const Settings& settings) {
    std::vector<Block> blocks{
        {Block::Kind::Input, Tr::tr("Session"), Tr::tr("n"), Tr::tr("The items so far, one at a time.")}};
    const std::vector<SubnetPlan> plans = planSubnets(settings);
    for (const SubnetPlan& plan : plans)
        blocks.push_back(
            {Block::Kind::Recurrent, fill(Tr::tr("GRU: %1"), subnetLabel(plan.key)), toQt(settings.integer("hidden")),
             plans.size() > 1 ? Tr::tr("The subnets stand side by side, and each reads its own view of an item.")
                              : Tr::tr("Its state sums up the session so far.")});
    blocks.push_back(
        rankingBlock(Tr::tr("Each state is multiplied with a vector for every item, and the products add up.")));
    return blocks;
}

ModelSpec sessionSpec(ModelSpec spec) {
    using namespace setting;
    spec.needs = {Role::Item};
    spec.settings.insert(
        spec.settings.end(),
        {hidden(100),
         prominent(choice("loss", Tr::tr("Loss"), Tr::tr("How the true next item is set against the sampled others."),
                          {"cross-entropy", "bpr-max", "top1"})),
         whole("negatives", Tr::tr("Negatives"), Tr::tr("Items drawn at random at each step, besides the batch's own."),
               2048, 0, 100000),
         real("sampling_exponent", Tr::tr("Sampling power"),
              Tr::tr("0 draws every item alike, and 1 in proportion to its popularity."), 0.5, 0, 1),
         real("session_gap", Tr::tr("Session gap"),
              Tr::tr("Without a session column, a pause of this many hours starts a new session; 0 never does."), 8760,
              0, 1e6),
         real("input_dropout", Tr::tr("Input dropout"), Tr::tr("The share of an item's inputs hidden in training."),
              0.3, 0, 0.9)});
    addSchedule(spec.settings, {.batch = 64, .epochs = 20, .patience = 8, .learningRate = 0.005, .dropout = 0.5});
    spec.settings.push_back(sampledEvaluationSetting());
    spec.diagram = diagramOf;
    spec.memory = [](const Settings& settings, Row rows) {
        constexpr double kCopiesOfWeights = 12, kRowsPerItem = 5;
        return sizeof(float) * kCopiesOfWeights * static_cast<double>(planSubnets(settings).size()) *
               ((rows / kRowsPerItem + 3 * settings.real("vocabulary")) * settings.real("hidden") +
                settings.real("batch") * (settings.real("batch") + settings.real("negatives")));
    };
    spec.makeLearner = [](const SequenceInput& input, const Progress&) {
        return std::make_unique<SessionLearner>(input);
    };
    spec.load = [](const Settings& settings, const TensorFile& file) {
        return std::make_unique<SessionRanker>(settings, file);
    };
    return spec;
}

} // namespace

ModelSpec gru4recSpec() {
    return sessionSpec({.name = "gru4rec",
                        .title = Tr::tr("GRU4Rec"),
                        .summary = Tr::tr("Reads a session's item ids in order, and ranks what comes next.")});
}

ModelSpec prnnSpec() {
    using namespace setting;
    ModelSpec spec = sessionSpec(
        {.name = "prnn",
         .title = Tr::tr("Parallel RNNs"),
         .summary = Tr::tr("GRU4Rec, with further GRUs that read each item's text and picture."),
         .settings = {prominent(choice(
                          "architecture", Tr::tr("Architecture"),
                          Tr::tr("parallel: a GRU and item vectors for each input. shared-w: one set of item vectors. "
                                 "interaction: feature states times the id state. concatenated: one GRU reads all. "
                                 "feature-only: no ids."),
                          {"parallel", "shared-w", "interaction", "concatenated", "feature-only"})),
                      prominent(choice(
                          "strategy", Tr::tr("Strategy"),
                          Tr::tr("interleaving: at every step, each subnet fits what those before it leave. residual: "
                                 "the same in one long phase each. alternating: one subnet an epoch. simultaneous: "
                                 "all together."),
                          {"interleaving", "residual", "alternating", "simultaneous"})),
                      toggle("text", Tr::tr("Item text"),
                             Tr::tr("Read TF-IDF of each item's description, or else of its training reviews.")),
                      toggle("images", Tr::tr("Item pictures"),
                             Tr::tr("Read ResNet-18's view of each item's picture, where the dataset has pictures.")),
                      toggle("own_vectors", Tr::tr("Own vectors"),
                             Tr::tr("Read the item vectors that you added, where the dataset has some.")),
                      vocabulary(5000)}});
    spec.reconcile = [](Settings& settings, const SettingTexts&) {
        if (!settings.isOn("text") && !settings.isOn("images") && !settings.isOn("own_vectors"))
            throw Error(Tr::tr("prnn needs item features: descriptions, review text, pictures or your own vectors. Add "
                               "some and switch them on, or train gru4rec."));
    };
    return spec;
}

} // namespace rl
