#include "models/next_item/session_network.h"

#include "nn/products.h"

#include <ATen/Functions.h>
#include <ATen/TensorOperators.h>

namespace rl {

namespace {

/// Brings vectors of unit length to the size that moves the gates.
constexpr double kFeatureScale = 3;

} // namespace

SessionNetwork::SessionNetwork(const Settings& settings, const ItemFeatures& features, int items, int seed)
    : parameters(seed), m_features(features), m_sharesOutputs(settings.text("architecture") == "shared-w"),
      m_interacts(settings.text("architecture") == "interaction"),
      m_biases(parameters.addTable("biases", items, 1, 0)) {
    const int hidden = settings.integer("hidden");
    for (const SubnetPlan& plan : planSubnets(settings)) {
        const std::string name = plan.key.toStdString();
        const std::size_t inputs = (plan.id ? hidden : 0) + (plan.image ? features.images.columns : 0) +
                                   (plan.own ? features.ownVectors.columns : 0);
        m_subnets.push_back(
            {plan,
             {parameters, name + ".rnn", nn::Cell::Gru, std::max(1, static_cast<int>(inputs)), hidden, 1,
              nn::Memory::Even},
             plan.text ? &parameters.addTable(name + ".terms", features.termCount, 3 * hidden, 0.1) : nullptr,
             borrowsVectors(subnetCount())
                 ? m_subnets.front().outputs
                 : &parameters.addTable(name + ".items", items, hidden, plan.id ? 0.05 : 0.01)});
    }
    requireIntact(!m_subnets.empty());
}

Tensor SessionNetwork::project(int subnet, std::span<const int> items, const Tensor& idVectors,
                               const nn::Dropout& dropout) const {
    const auto& [plan, recurrent, termTable, outputs] = m_subnets[subnet];
    std::vector<Tensor> inputs;
    if (plan.id)
        inputs.push_back(idVectors);
    if (plan.image && m_features.images.columns)
        inputs.push_back(nn::rowsOf(m_features.images, items) * kFeatureScale);
    if (plan.own && m_features.ownVectors.columns)
        inputs.push_back(nn::rowsOf(m_features.ownVectors, items) * kFeatureScale);
    Tensor gates = recurrent.project(inputs.empty() ? at::zeros({std::ssize(items), 1}) : dropout(at::cat(inputs, 1)));
    if (!plan.text)
        return gates;
    std::vector<int> terms, offsets;
    std::vector<float> weights;
    for (const int item : items) {
        offsets.push_back(static_cast<int>(terms.size()));
        const int first = m_features.starts[item], count = m_features.starts[item + 1] - first;
        std::copy_n(m_features.terms.begin() + first, count, std::back_inserter(terms));
        std::copy_n(m_features.weights.begin() + first, count, std::back_inserter(weights));
    }
    if (terms.empty())
        return gates;
    const nn::Lookup lookup = nn::Lookup::of(terms, m_features.termCount);
    return gates + std::get<0>(at::embedding_bag(termTable->gather(lookup.rows), nn::toTensor(lookup.positions),
                                                 nn::toTensor(offsets), false, 0, false, dropout(at::tensor(weights))));
}

Tensor SessionNetwork::query(int subnet, const Tensor& state, const Tensor& firstState) const {
    return subnet > 0 && m_interacts ? state * firstState : state;
}

std::vector<std::span<const Event>> cutIntoSessions(std::span<const Event> events, double gapSeconds) {
    std::vector<std::span<const Event>> sessions;
    for (std::size_t first = 0, end = 1; end <= events.size(); ++end)
        if (end == events.size() || (gapSeconds > 0 && events[end].time - events[end - 1].time > gapSeconds)) {
            sessions.push_back(events.subspan(first, end - first));
            first = end;
        }
    return sessions;
}

SessionRanker::SessionRanker(const SequenceInput& input)
    : Ranker(input.items), gapSeconds(input.sessions ? 0 : 3600 * input.settings.real("session_gap")), features(input),
      network(input.settings, features, items.size(), input.seed) {}

SessionRanker::SessionRanker(const Settings& settings, const TensorFile& file)
    : Ranker(file), gapSeconds(file.note("gap_seconds").toDouble()), features(file, items.size()),
      network(settings, features, items.size(), 0), startedSubnets(file.note("started_subnets").toInt()) {
    requireIntact(startedSubnets > 0 && startedSubnets <= network.subnetCount());
    network.parameters.load(file);
}

TensorFile SessionRanker::save() const {
    TensorFile file = Ranker::save();
    file.setNote("gap_seconds", gapSeconds);
    file.setNote("started_subnets", startedSubnets);
    features.save(file);
    network.parameters.save(file);
    return file;
}

std::vector<Tensor> SessionRanker::read(std::span<const Query> queries) const {
    std::vector<int> events, answered;
    nn::Starts starts{0};
    for (int index = 0; index < std::ssize(queries); ++index) {
        const std::span<const Event> history = queries[index].history;
        if (history.empty())
            continue;
        const auto sessions = cutIntoSessions(history.last(std::min(kLongestHistory, history.size())), gapSeconds);
        for (const Event& event : sessions.back())
            events.push_back(event.item);
        starts.push_back(static_cast<int>(events.size()));
        answered.push_back(index);
    }
    const nn::Lookup lookup = nn::Lookup::of(events, items.size());
    std::vector<Tensor> states;
    for (int subnet = 0; subnet < startedSubnets; ++subnet) {
        const nn::Recurrent& recurrent = network.recurrent(subnet);
        const Tensor state = at::zeros({std::ssize(queries), recurrent.width()});
        if (!answered.empty()) {
            const Tensor gates = network.project(subnet, lookup.rows, network.itemVectors(0).gather(lookup.rows), {});
            state.index_copy_(0, nn::toTensor(answered),
                              recurrent.finalStates(recurrent.over(gates, starts, lookup.positions), starts));
        }
        states.push_back(network.query(subnet, state, states.empty() ? state : states.front()));
    }
    return states;
}

Matrix SessionRanker::scores(std::span<const Query> queries) const {
    Matrix result(queries.size(), items.size());
    const Tensor sums = nn::viewOf(result);
    sums.copy_(network.itemBiases().value.t());
    const std::vector<Tensor> states = read(queries);
    for (int subnet = 0; subnet < startedSubnets; ++subnet)
        nn::multiplyInto(sums, states[subnet], network.itemVectors(subnet).value.t(), true);
    return result;
}

Ranker::Account SessionRanker::account(const Query& query, int item) const {
    const std::vector<Tensor> states = read({&query, 1});
    Account result;
    for (int subnet = 0; subnet < startedSubnets; ++subnet)
        result.parts.emplace_back(subnetLabel(network.plan(subnet).key),
                                  states[subnet][0].dot(network.itemVectors(subnet).value[item]).item<double>());
    result.parts.emplace_back(Tr::tr("Popularity"), network.itemBiases().value[item].item<double>());
    return result;
}

} // namespace rl
