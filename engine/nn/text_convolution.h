#pragma once

#include "nn/parameters.h"

namespace rl::nn {

/// Filters of several widths slid over word vectors, each keeping its strongest response in a sequence.
class TextConvolution {
public:
    struct Result {
        Tensor peaks;   ///< [sequences, width()], bias included, before any activation
        Tensor winners; ///< the same shape: the word at which the strongest window starts
    };

    /// `filters` is the number of each width.
    TextConvolution(Parameters& parameters, const std::string& name, int inputs, std::vector<int> widths, int filters);

    /// Token t reads row `rows[t]` of `vectors`. If the filters read vectors × `mixingᵀ`, that product is folded into
    /// them, which costs far less than applying it to every word.
    Result operator()(const Tensor& vectors, const Starts& starts, const std::vector<int>& rows,
                      const Tensor& mixing = {}) const;
    int width() const { return static_cast<int>(m_widths.size()) * m_filters; }
    int wordsOf(int filter) const { return m_widths.at(filter / m_filters); }

private:
    std::vector<int> m_widths;
    int m_filters;
    Tensor m_weights; ///< [widths × taps × filters, inputs]
    Tensor m_bias;
};

} // namespace rl::nn
