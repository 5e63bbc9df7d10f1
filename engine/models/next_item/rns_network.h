#pragma once

#include "models/ranker.h"
#include "models/word_table.h"
#include "nn/layers.h"
#include "nn/text_convolution.h"

namespace rl {

using nn::Tensor;

/// RNS (Li et al. 2019): filters over reviews give vectors for items and for a user's long-term taste, and attention
/// over attention picks from the last few items.
class RnsNetwork {
public:
    /// By query and candidate.
    struct Match {
        Tensor scores;
        Tensor weights;    ///< [queries, history, candidates]: the attention on each past item
        Tensor unionPart;  ///< what their weighted mean adds to the score
        Tensor singlePart; ///< what the one that matches best adds
        Tensor unionShare;
    };

    RnsNetwork(const Settings& settings, int words, int items, int seed);

    int width() const { return itemFilters.width(); }
    nn::TextConvolution::Result read(const nn::TextConvolution& filters, const Tensor& vectors,
                                     const nn::Starts& starts, const std::vector<int>& rows) const;
    /// [queries, history, width]: the past items' vectors, the newest first, each with its position's.
    Tensor placed(const Tensor& pastItems) const;
    /// `products` is [queries, history, candidates], of placed() and the candidates' vectors. `present` is
    /// [queries, history], false past a short history's end.
    Match match(const Tensor& longTerm, const Tensor& products, const Tensor& present) const;

    nn::Parameters parameters;
    nn::Parameter& wordVectors;
    nn::TextConvolution userFilters, itemFilters;
    /// Null unless items also have vectors of their own, which the paper's do not. The last column is a bias.
    nn::Parameter* itemOffsets = nullptr;
    int historyLength;
    double shortTermWeight;

private:
    bool m_union, m_single;
    Tensor m_aspects;   ///< [aspects × word size, word size]
    Tensor m_positions; ///< [history, width]
};

/// It ranks from vectors that were computed once, and reads reviews again only to show phrases.
class RnsRanker : public Ranker {
public:
    explicit RnsRanker(const SequenceInput& input);
    RnsRanker(const Settings& settings, const TensorFile& file);

    qint64 parameterCount() const override { return network.parameters.count(); }
    TensorFile save() const override;
    Matrix scores(std::span<const Query> queries) const override;
    Account account(const Query& query, int item) const override;
    std::vector<Phrase> phrases(const Query& query, int item, const Corpus& reviews) const override;

    int maxTokens;
    std::size_t reviewsRead;
    Vocabulary owners, words;
    RnsNetwork network;
    Tensor itemVectors; ///< [items, width]
    Tensor itemBiases;
    Tensor tastes; ///< [owners + 1, width]; the last row, of zeros, is a stranger's

private:
    struct Reading {
        Tensor taste;
        Tensor past;
        RnsNetwork::Match match;
    };

    RnsRanker(const Settings& settings, Vocabulary catalogue, Vocabulary users, Vocabulary known, int seed);
    /// Of the items [first, first + count).
    Reading read(std::span<const Query> queries, int first, int count) const;
};

} // namespace rl
