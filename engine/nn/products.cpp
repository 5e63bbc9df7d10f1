#include "nn/products.h"

#include "kernels/products.h"
#include "nn/hardware.h"
#include "nn/plain.h"

#include <ATen/Functions.h>
#include <ATen/Parallel.h>
#include <dnnl.h>
#include <torch/csrc/autograd/custom_function.h>

namespace rl::nn {

namespace {

using at::Tensor;
using torch::autograd::AutogradContext;
using torch::autograd::variable_list;

/// A matrix as oneDNN reads it: row after row, or column after column.
struct Operand {
    explicit Operand(const Tensor& matrix)
        : byColumns(matrix.stride(0) == 1 && matrix.stride(1) >= matrix.size(0)),
          values(byColumns || (matrix.stride(1) == 1 && matrix.stride(0) >= matrix.size(1))
                     ? matrix
                     : matrix.detach().clone(at::MemoryFormat::Contiguous)) {}

    const float* at(std::int64_t row, std::int64_t column) const {
        return values.data_ptr<float>() + row * values.stride(0) + column * values.stride(1);
    }
    char form() const { return byColumns ? 'T' : 'N'; }
    std::int64_t stride() const { return values.stride(byColumns ? 1 : 0); }

    bool byColumns;
    Tensor values;
};

/// The rows and columns of a result, and the terms of each of its sums.
enum Axis { Rows, Columns, Terms };

/// Shares a × b out among the threads along one axis. Along Terms, each writes a whole result of its own.
class Product {
public:
    Product(const Tensor& a, const Tensor& b, Axis axis)
        : m_a(a), m_b(b), m_axis(axis), m_sizes{a.size(0), b.size(1), a.size(1)} {}

    std::int64_t blocks() const {
        constexpr std::int64_t kFewestMultiplications = 1 << 18, kThinnest = 24;
        const std::int64_t most = std::min(m_sizes[Rows] * m_sizes[Columns] * m_sizes[Terms] / kFewestMultiplications,
                                           m_sizes[m_axis] / kThinnest);
        return std::clamp<std::int64_t>(most, 1, at::get_num_threads());
    }

    /// `start` is as for addProduct.
    void into(float* out, const float* start) const {
        const std::int64_t stride = m_sizes[Columns], count = m_sizes[Rows] && stride ? blocks() : 0;
        at::parallel_for(0, count, 1, [&](std::int64_t begin, std::int64_t end) {
            for (std::int64_t block = begin; block < end; ++block) {
                std::array<std::int64_t, 3> first{}, size = m_sizes;
                first[m_axis] = m_sizes[m_axis] * block / count;
                size[m_axis] = m_sizes[m_axis] * (block + 1) / count - first[m_axis];
                float* part = out + (m_axis == Terms ? block * size[Rows] : first[Rows]) * stride + first[Columns];
                for (std::int64_t row = 0; start && start != out && row < size[Rows]; ++row)
                    std::copy_n(start + first[Columns], size[Columns], part + row * stride);
                const dnnl_status_t status =
                    dnnl_sgemm(m_a.form(), m_b.form(), size[Rows], size[Columns], size[Terms], 1,
                               m_a.at(first[Rows], first[Terms]), m_a.stride(), m_b.at(first[Terms], first[Columns]),
                               m_b.stride(), start ? 1 : 0, part, stride);
                TORCH_CHECK(status == dnnl_success, "oneDNN's sgemm failed with status ", status);
            }
        });
    }

private:
    Operand m_a, m_b;
    Axis m_axis;
    std::array<std::int64_t, 3> m_sizes;
};

kernels::Strided stridedOf(const Tensor& matrix) {
    return {matrix.data_ptr<float>(), static_cast<std::size_t>(matrix.size(0)),
            static_cast<std::size_t>(matrix.size(1)), static_cast<std::size_t>(matrix.stride(0)),
            static_cast<std::size_t>(matrix.stride(1))};
}

/// out = start + a × b. `start` is null for zeros, one row for all, or `out` itself.
void addProduct(const Tensor& out, const Tensor& a, const Tensor& b, const float* start) {
    // With fewer, rounding b would take longer than bf16 saves.
    constexpr std::int64_t kFewestRowsForBf16 = 256;
    auto* sums = out.data_ptr<float>();
    if (Precision::isBf16() && a.size(0) >= kFewestRowsForBf16 && a.stride(1) == 1)
        kernels::multiply(
            {stridedOf(a), stridedOf(b), start, start == sums ? static_cast<std::size_t>(b.size(1)) : 0, sums});
    else
        Product(a, b, b.size(1) > 4 * a.size(0) ? Columns : Rows).into(sums, start);
}

struct Affine : torch::autograd::Function<Affine> {
    static Tensor forward(AutogradContext* context, const Tensor& rows, const Tensor& weights, const Tensor& bias) {
        context->save_for_backward({rows, weights});
        Tensor out = at::empty({rows.size(0), weights.size(0)}, at::kFloat);
        addProduct(out, rows, weights.t(), bias.contiguous().data_ptr<float>());
        return out;
    }

    static variable_list backward(AutogradContext* context, const variable_list& gradients) {
        const variable_list saved = context->get_saved_variables();
        const Tensor &rows = saved[0], &weights = saved[1], &gradient = gradients[0];
        Tensor gradRows = at::empty(rows.sizes(), at::kFloat);
        multiplyInto(gradRows, gradient, weights, false);
        if (!weights.requires_grad())
            return {gradRows, {}, {}};
        return {gradRows, sumOfOuterProducts(gradient, rows), gradient.sum(0)};
    }
};

} // namespace

void multiplyInto(const Tensor& out, const Tensor& a, const Tensor& b, bool accumulate) {
    addProduct(out, a, b, accumulate ? out.data_ptr<float>() : nullptr);
}

Tensor sumOfOuterProducts(const Tensor& a, const Tensor& b) {
    constexpr std::int64_t kFewTerms = 256;
    if (a.size(0) == 0)
        return at::zeros({a.size(1), b.size(1)}, at::kFloat);
    if (a.size(0) < kFewTerms) {
        Tensor out = at::empty({a.size(1), b.size(1)}, at::kFloat);
        multiplyInto(out, a.t(), b, false);
        return out;
    }
    // oneDNN reads the transposed side in place, which for a wide one overflows the cache.
    const bool swapped = a.size(1) > b.size(1);
    const Tensor &narrow = swapped ? b : a, &wide = swapped ? a : b;
    const Product product(narrow.t(), wide, Terms);
    const Tensor parts = at::empty({product.blocks(), narrow.size(1), wide.size(1)}, at::kFloat);
    product.into(parts.data_ptr<float>(), nullptr);
    const Tensor sum = parts.sum(0);
    return swapped ? sum.t().contiguous() : sum;
}

Tensor affine(const Tensor& rows, const Tensor& weights, const Tensor& bias) {
    return plain::isInUse() ? plain::affine(rows, weights, bias) : Affine::apply(rows, weights, bias);
}

} // namespace rl::nn
