#include "nn/products.h"

#include "nn/plain.h"

#include <ATen/Functions.h>
#include <ATen/Parallel.h>
#include <torch/csrc/autograd/custom_function.h>

namespace rl::nn {

namespace {

using at::Tensor;
using torch::autograd::AutogradContext;
using torch::autograd::variable_list;

constexpr std::int64_t kFewestRowsPerThread = 128;

std::int64_t blockCount(std::int64_t rows) {
    return std::clamp<std::int64_t>(rows / kFewestRowsPerThread, 1, at::get_num_threads());
}

/// Calls `work(block, firstRow, rowCount)` on each thread's share of `rows`.
template <class Work>
void forEachBlock(std::int64_t rows, Work work) {
    const std::int64_t blocks = blockCount(rows);
    at::parallel_for(0, blocks, 1, [&](std::int64_t begin, std::int64_t end) {
        const at::AutoDispatchBelowADInplaceOrView untracked;
        for (std::int64_t block = begin; block < end; ++block) {
            const std::int64_t first = rows * block / blocks;
            work(block, first, rows * (block + 1) / blocks - first);
        }
    });
}

struct Affine : torch::autograd::Function<Affine> {
    static Tensor forward(AutogradContext* context, const Tensor& rows, const Tensor& weights, const Tensor& bias) {
        context->save_for_backward({rows, weights});
        Tensor out = at::empty({rows.size(0), weights.size(0)}, at::kFloat);
        forEachBlock(rows.size(0), [&](std::int64_t, std::int64_t first, std::int64_t count) {
            Tensor part = out.narrow(0, first, count);
            at::addmm_out(part, bias, rows.narrow(0, first, count), weights.t());
        });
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

void multiplyInto(const Tensor& out, const Tensor& rows, const Tensor& matrix, bool accumulate) {
    forEachBlock(rows.size(0), [&](std::int64_t, std::int64_t first, std::int64_t count) {
        out.narrow(0, first, count).addmm_(rows.narrow(0, first, count), matrix, accumulate ? 1 : 0);
    });
}

Tensor sumOfOuterProducts(const Tensor& a, const Tensor& b) {
    std::vector<Tensor> parts(blockCount(a.size(0)));
    forEachBlock(a.size(0), [&](std::int64_t block, std::int64_t first, std::int64_t count) {
        parts[block] = at::mm(a.narrow(0, first, count).t(), b.narrow(0, first, count));
    });
    for (std::size_t block = 1; block < parts.size(); ++block)
        parts[0].add_(parts[block]);
    return parts[0];
}

Tensor affine(const Tensor& rows, const Tensor& weights, const Tensor& bias) {
    return plain::isInUse() ? plain::affine(rows, weights, bias) : Affine::apply(rows, weights, bias);
}

} // namespace rl::nn
