#pragma once

#include "core/random.h"
#include "core/tensor_file.h"

#include <ATen/core/Tensor.h>

#include <deque>

namespace rl::nn {

using at::Tensor;

/// Sequences that lie end to end: sequence s is positions [starts[s], starts[s + 1]).
using Starts = std::vector<int>;

/// Rows of a table that a batch reads, each named once.
struct Lookup {
    std::vector<int> rows;
    /// For each position of the batch, its index in `rows`.
    std::vector<int> positions;

    static Lookup of(std::span<const int> ids, int tableSize);
};

Tensor toTensor(std::span<const int> values);
/// Shares the matrix's memory.
Tensor viewOf(Matrix& matrix);
/// These copy.
Tensor toTensor(const Matrix& matrix);
Tensor rowsOf(const Matrix& matrix, std::span<const int> rows);
Matrix toMatrix(const Tensor& tensor);
/// For each position, the sequence that it belongs to.
Tensor sequenceOfEach(const Starts& starts);

struct Parameter {
    std::string name;
    Tensor value;
    /// A table's gradient covers only the rows that were last gathered.
    bool isTable = false;
    std::vector<int> gatheredRows;
    Tensor gathered;
    bool learns = false;
    /// Its learning rate as a share of the optimiser's.
    double rateShare = 1;

    /// A table's `rows`. While the parameter learns, they collect the gradient for the optimiser.
    Tensor gather(const std::vector<int>& rows);
    /// The same for ids that may repeat, a row for each.
    Tensor lookUp(std::span<const int> ids);
    Tensor gradient() const;
};

/// The named weights of a network, drawn from one seed.
class Parameters {
public:
    explicit Parameters(std::uint64_t seed) : m_random(seed) {}

    /// Uniform in ±bound. The reference stays valid.
    Parameter& add(std::string name, at::IntArrayRef shape, double bound);
    Parameter& addTable(std::string name, int rows, int width, double bound);

    void startLearning();
    std::deque<Parameter>& all() { return m_parameters; }
    const std::deque<Parameter>& all() const { return m_parameters; }
    std::int64_t count() const;
    /// Moves each value `share` of the way to its twin in `target`.
    void approach(const Parameters& target, double share);

    /// Keeps these a running average of `live`, which has taken `steps`. It is steadier and more accurate than the
    /// weights of any one step.
    void follow(const Parameters& live, qint64 steps, qint64 stepsPerEpoch);
    void save(TensorFile& file, const std::string& prefix = {}) const;
    void load(const TensorFile& file, const std::string& prefix = {});

private:
    Random m_random;
    std::deque<Parameter> m_parameters;
};

/// The file refers to the tensor's memory.
void saveTensor(TensorFile& file, const std::string& name, const Tensor& tensor);
/// Throws Error unless the stored shape is the tensor's.
void loadTensor(const TensorFile& file, const std::string& name, const Tensor& tensor);

} // namespace rl::nn
