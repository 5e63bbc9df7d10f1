#pragma once

#include "core/random.h"

#include <QtGlobal>

#include <span>

namespace rl {

/// Deals examples into each epoch's minibatches, in an order that follows from the seed and the epoch alone.
class EpochOrder {
public:
    EpochOrder(std::size_t examples, std::size_t batchSize, int seed)
        : m_examples(examples), m_batchSize(batchSize), m_seed(seed) {}

    qint64 stepsPerEpoch() const { return static_cast<qint64>((m_examples + m_batchSize - 1) / m_batchSize); }

    /// Valid until the next call.
    std::span<const int> batch(qint64 step) {
        if (const qint64 epoch = step / stepsPerEpoch(); std::exchange(m_epoch, epoch) != epoch) {
            m_order = indices(m_examples);
            Random(m_seed, epoch + 1).shuffle(m_order);
        }
        const std::size_t first = step % stepsPerEpoch() * m_batchSize;
        return std::span(m_order).subspan(first, std::min(m_batchSize, m_examples - first));
    }

private:
    std::size_t m_examples;
    std::size_t m_batchSize;
    int m_seed;
    std::vector<int> m_order;
    qint64 m_epoch = -1;
};

} // namespace rl
