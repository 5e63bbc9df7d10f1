// Highway compiles this once per target, so the include guard toggles.
#if defined(REVIEWLENS_PANELS_INL_H) == defined(HWY_TARGET_TOGGLE)
#ifdef REVIEWLENS_PANELS_INL_H
#undef REVIEWLENS_PANELS_INL_H
#else
#define REVIEWLENS_PANELS_INL_H
#endif

#include "kernels/products.h"

#include <hwy/aligned_allocator.h>
#include <hwy/highway.h>

#include <algorithm>
#include <array>
#include <bit>
#include <vector>

HWY_BEFORE_NAMESPACE();
namespace rl::kernels::HWY_NAMESPACE {

namespace hn = hwy::HWY_NAMESPACE;

constexpr std::size_t kPanel = 16;
using Tag = hn::CappedTag<float, kPanel>;
using Vec = hn::Vec<Tag>;
constexpr Tag d;
constexpr std::size_t kLanes = hn::MaxLanes(d);
/// Rows that are multiplied together. Six rows of two vectors fill AVX2's sixteen registers.
constexpr int kTileRows = 6;
using Rows = std::array<const float*, kTileRows>;
/// Only x86's widest targets have the instruction.
constexpr bool kMayHaveBf16 = HWY_ARCH_X86 && HWY_TARGET <= HWY_AVX3;

HWY_INLINE Vec load(const float* from) {
    return hn::LoadU(d, from);
}

HWY_INLINE void store(Vec value, float* to) {
    hn::StoreU(value, d, to);
}

/// Two numbers rounded to bf16, in the place of one float.
HWY_INLINE float pairOf(float low, float high) {
    constexpr std::uint32_t kHalf = 0x8000;
    return std::bit_cast<float>((std::bit_cast<std::uint32_t>(low) + kHalf) >> 16 |
                                ((std::bit_cast<std::uint32_t>(high) + kHalf) & 0xFFFF0000));
}

template <bool kPaired, class Vector>
HWY_INLINE Vector addProduct(Vector a, Vector b, Vector sum) {
    if constexpr (kPaired) {
        auto raw = sum.raw; // a member as the operand would be kept in memory
        asm("vdpbf16ps %2, %1, %0" : "+v"(raw) : "v"(a.raw), "v"(b.raw)); // Highway 1.0 has no operation for it
        return {raw};
    } else {
        return hn::MulAdd(a, b, sum);
    }
}

/// A matrix stored as panels of kPanel columns, so that a product reads it in order. In bf16, each row of its first
/// half is paired with one of its second, which halves the depth.
class Panels {
public:
    Panels(const Strided& matrix, bool bf16)
        : m_paired(kMayHaveBf16 && bf16), m_terms(matrix.rows), m_depth(m_paired ? (m_terms + 1) / 2 : m_terms),
          m_width(hwy::RoundUpTo(matrix.columns, kPanel)), m_values(hwy::AllocateAligned<float>(m_depth * m_width)) {
        const auto at = [&](std::size_t row, std::size_t column) {
            return row < matrix.rows && column < matrix.columns
                       ? matrix.values[row * matrix.rowStride + column * matrix.columnStride]
                       : 0;
        };
        float* to = m_values.get();
        for (std::size_t first = 0; first < m_width; first += kPanel)
            for (std::size_t k = 0; k < m_depth; ++k)
                for (std::size_t column = first; column < first + kPanel; ++column)
                    *to++ = m_paired ? pairOf(at(k, column), at(m_depth + k, column)) : at(k, column);
    }

    /// The matrix's columns, filled up to a whole panel.
    std::size_t width() const { return m_width; }

    /// out[count, width] = rows × this.
    void multiply(int count, Rows rows, float* out) const {
        if (!m_paired)
            return multiplyRows<false>(count, rows, out);
        thread_local std::vector<float> pairs;
        pairs.resize(kTileRows * m_depth);
        for (int r = 0; r < count; ++r) {
            const float *low = rows[r], *high = low + m_depth;
            float* to = &pairs[r * m_depth];
            for (std::size_t k = 0, whole = m_terms / 2; k < whole; ++k)
                to[k] = pairOf(low[k], high[k]);
            if (m_terms % 2)
                to[m_depth - 1] = pairOf(low[m_depth - 1], 0);
            rows[r] = to;
        }
        multiplyRows<kMayHaveBf16>(count, rows, out);
    }

private:
    /// Fewer rows take more columns at a time, to keep the multipliers busy.
    template <bool kPaired, int kRows = kTileRows>
    void multiplyRows(int count, const Rows& rows, float* out) const {
        if constexpr (kRows > 1)
            if (count < kRows)
                return multiplyRows<kPaired, kRows - 1>(count, rows, out);
        constexpr int kVectors = kRows == 1 ? 8 : kRows == 2 || kLanes == 16 ? 4 : kRows == 3 ? 3 : 2;
        std::size_t column = 0;
        for (; column + kVectors * kLanes <= m_width; column += kVectors * kLanes)
            multiplyBlock<kPaired, kRows, kVectors>(rows, column, out);
        for (; column + 2 * kLanes <= m_width; column += 2 * kLanes)
            multiplyBlock<kPaired, kRows, 2>(rows, column, out);
        if (column < m_width)
            multiplyBlock<kPaired, kRows, 1>(rows, column, out);
    }

    template <bool kPaired, int kRows, int kVectors>
    HWY_INLINE void multiplyBlock(const Rows& rows, std::size_t column, float* out) const {
        Vec sums[kRows][kVectors];
        const float* panels[kVectors];
        for (int v = 0; v < kVectors; ++v) {
            const std::size_t first = column + v * kLanes;
            panels[v] = m_values.get() + first / kPanel * m_depth * kPanel + first % kPanel;
            for (int r = 0; r < kRows; ++r)
                sums[r][v] = hn::Zero(d);
        }
        for (std::size_t k = 0; k < m_depth; ++k) {
            Vec weights[kVectors];
            for (int v = 0; v < kVectors; ++v)
                weights[v] = hn::Load(d, panels[v] + k * kPanel);
            for (int r = 0; r < kRows; ++r) {
                const Vec x = hn::Set(d, rows[r][k]);
                for (int v = 0; v < kVectors; ++v)
                    sums[r][v] = addProduct<kPaired>(x, weights[v], sums[r][v]);
            }
        }
        const std::size_t width = m_width;
        for (int r = 0; r < kRows; ++r)
            for (int v = 0; v < kVectors; ++v)
                store(sums[r][v], out + r * width + column + v * kLanes);
    }

    bool m_paired;
    std::size_t m_terms, m_depth, m_width;
    hwy::AlignedFreeUniquePtr<float[]> m_values;
};

} // namespace rl::kernels::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();

#endif
