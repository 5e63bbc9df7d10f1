#include "nn/parameters.h"

#include <ATen/ops/empty.h>
#include <ATen/ops/from_blob.h>
#include <ATen/ops/tensor.h>

namespace rl::nn {

Lookup Lookup::of(std::span<const int> ids, int tableSize) {
    Lookup lookup;
    lookup.rows.reserve(ids.size());
    lookup.positions.reserve(ids.size());
    // Kept between calls, so that a step does not take longer the larger the table is.
    thread_local std::vector<int> kept;
    kept.resize(std::max<std::size_t>(kept.size(), tableSize), -1);
    const std::span indexOf(kept);
    for (const int id : ids) {
        if (indexOf[id] < 0) {
            indexOf[id] = static_cast<int>(lookup.rows.size());
            lookup.rows.push_back(id);
        }
        lookup.positions.push_back(indexOf[id]);
    }
    for (const int row : lookup.rows)
        indexOf[row] = -1;
    return lookup;
}

Tensor toTensor(std::span<const int> values) {
    Tensor tensor = at::empty({std::ssize(values)}, at::kLong);
    std::ranges::copy(values, tensor.data_ptr<std::int64_t>());
    return tensor;
}

Tensor viewOf(Matrix& matrix) {
    return at::from_blob(matrix.values.data(),
                         {static_cast<std::int64_t>(matrix.rows()), static_cast<std::int64_t>(matrix.columns)},
                         at::kFloat);
}

Tensor toTensor(const Matrix& matrix) {
    Tensor tensor =
        at::empty({static_cast<std::int64_t>(matrix.rows()), static_cast<std::int64_t>(matrix.columns)}, at::kFloat);
    std::ranges::copy(matrix.values, tensor.data_ptr<float>());
    return tensor;
}

Tensor rowsOf(const Matrix& matrix, std::span<const int> rows) {
    Tensor tensor = at::empty({std::ssize(rows), static_cast<std::int64_t>(matrix.columns)}, at::kFloat);
    float* next = tensor.data_ptr<float>();
    for (const int row : rows)
        next = std::ranges::copy(matrix[row], next).out;
    return tensor;
}

Matrix toMatrix(const Tensor& tensor) {
    Matrix matrix(tensor.size(0), tensor.size(1));
    std::copy_n(tensor.contiguous().data_ptr<float>(), matrix.values.size(), matrix.values.begin());
    return matrix;
}

Tensor sequenceOfEach(const Starts& starts) {
    Tensor owners = at::empty({starts.back()}, at::kLong);
    for (std::size_t s = 0; s + 1 < starts.size(); ++s)
        std::fill_n(owners.data_ptr<std::int64_t>() + starts[s], starts[s + 1] - starts[s], s);
    return owners;
}

Tensor Parameter::gather(const std::vector<int>& rows) {
    if (gathered.defined() && rows == gatheredRows) // a second pass over one batch adds to the first's gradient
        return gathered;
    Tensor selected = value.index_select(0, toTensor(rows));
    if (learns) {
        gatheredRows = rows;
        gathered = selected.requires_grad_();
    }
    return selected;
}

Tensor Parameter::lookUp(std::span<const int> ids) {
    const Lookup lookup = Lookup::of(ids, static_cast<int>(value.size(0)));
    return gather(lookup.rows).index_select(0, toTensor(lookup.positions));
}

Tensor Parameter::gradient() const {
    const Tensor& leaf = isTable ? gathered : value;
    return leaf.defined() ? leaf.grad() : Tensor();
}

Parameter& Parameters::add(std::string name, at::IntArrayRef shape, double bound) {
    Tensor value = at::empty(shape, at::kFloat);
    for (float& number : std::span(value.data_ptr<float>(), value.numel()))
        number = static_cast<float>((2 * m_random.uniform() - 1) * bound);
    return m_parameters.emplace_back(Parameter{std::move(name), value});
}

Parameter& Parameters::addTable(std::string name, int rows, int width, double bound) {
    Parameter& table = add(std::move(name), {rows, width}, bound);
    table.isTable = true;
    return table;
}

void Parameters::startLearning() {
    for (Parameter& parameter : m_parameters) {
        parameter.learns = true;
        parameter.value.requires_grad_(!parameter.isTable);
    }
}

std::int64_t Parameters::count() const {
    std::int64_t total = 0;
    for (const Parameter& parameter : m_parameters)
        total += parameter.value.numel();
    return total;
}

void Parameters::approach(const Parameters& target, double share) {
    for (std::size_t index = 0; index < m_parameters.size(); ++index)
        m_parameters[index].value.detach().mul_(1 - share).add_(target.m_parameters[index].value.detach(), share);
}

void Parameters::follow(const Parameters& live, qint64 steps, qint64 stepsPerEpoch) {
    // The average reaches back over about this share of the steps so far.
    constexpr double kAveragedShare = 0.15;
    // A pass over a large table costs a good part of a step, so it is made only every few.
    const qint64 interval = std::clamp<qint64>(count() / 100'000, 1, 1 + stepsPerEpoch / 16);
    if (steps % interval == 0)
        approach(live,
                 std::min(1.0, static_cast<double>(interval) / (1 + kAveragedShare * static_cast<double>(steps))));
}

void Parameters::save(TensorFile& file, const std::string& prefix) const {
    for (const Parameter& parameter : m_parameters)
        saveTensor(file, prefix + parameter.name, parameter.value);
}

void Parameters::load(const TensorFile& file, const std::string& prefix) {
    for (const Parameter& parameter : m_parameters)
        loadTensor(file, prefix + parameter.name, parameter.value);
}

void saveTensor(TensorFile& file, const std::string& name, const Tensor& tensor) {
    file.refer(name, std::span<const float>(tensor.data_ptr<float>(), tensor.numel()), tensor.sizes().vec());
}

void loadTensor(const TensorFile& file, const std::string& name, const Tensor& tensor) {
    std::ranges::copy(file.get<float>(name, tensor.sizes().vec()), tensor.data_ptr<float>());
}

} // namespace rl::nn
