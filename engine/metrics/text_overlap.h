#pragma once

#include <span>
#include <vector>

/// How far generated texts match their references. A text is a list of word numbers.
namespace rl {

using Words = std::vector<int>;

/// Corpus-level BLEU over 1- to `order`-grams, unsmoothed, from 0 to 1.
double bleu(std::span<const Words> outputs, std::span<const Words> references, int order);
/// The F1 of shared n-grams.
double rouge(const Words& output, const Words& reference, int order);
/// The F1 of the longest common subsequence.
double rougeL(const Words& output, const Words& reference);

} // namespace rl
