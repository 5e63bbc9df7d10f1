#pragma once

#include "models/learner.h"
#include "text/corpus.h"

#include <array>

namespace rl {

/// Indexes whatever a rating model has once for users and once for items.
enum Side { UserSide, ItemSide };
inline constexpr std::array kSides{UserSide, ItemSide};
inline Side opposite(Side side) {
    return side == UserSide ? ItemSide : UserSide;
}
std::string nameOf(Side side);

/// A user and an item, by their numbers in a model.
using Pair = std::array<int, 2>;
/// The number of any user or item without a training rating. Its name is empty.
constexpr int kStranger = 0;

/// The training rows of a rating model.
struct RatingInput : LearnerSetup {
    std::array<Vocabulary, 2> owners;
    std::vector<Pair> pairs;
    std::vector<float> ratings;
    /// A document per row, for models that read text.
    Corpus corpus;
    /// How each word of the corpus's lexicon is usually written.
    std::vector<std::string> spellings;
};

/// rating = mean + the user's bias + the item's bias + the product of their factors, kept within the scale.
struct Factors {
    Factors() = default;
    /// All zero.
    Factors(const RatingInput& input, int factorCount);
    explicit Factors(const TensorFile& file);
    void save(TensorFile& file) const;

    int count() const { return static_cast<int>(rows[UserSide].columns) - 1; }
    Pair find(std::string_view user, std::string_view item) const;
    float bias(Side side, const Pair& pair) const { return rows[side][pair[side]].back(); }
    float product(const Pair& pair, int factor) const {
        return rows[UserSide][pair[UserSide]][factor] * rows[ItemSide][pair[ItemSide]][factor];
    }
    float unclipped(const Pair& pair) const;
    float rate(const Pair& pair) const { return std::clamp(unclipped(pair), lowest, highest); }

    /// An explanation makes this many remarks.
    static constexpr int kRemarks = 3;
    /// How many of them praise: all from 3.8 of five stars, and none below 2.6.
    int praises(const Pair& pair) const;
    /// The tone of the majority comes first.
    static bool praisesAt(int place, int praises) {
        return 2 * praises > kRemarks ? place < praises : place >= kRemarks - praises;
    }

    std::array<Vocabulary, 2> owners;
    /// [owners, factors + 1]; the last column is the bias.
    std::array<Matrix, 2> rows;
    float mean = 0, lowest = 0, highest = 0;
};

/// Shows where each factor's attention rests in a user's or an item's reviews.
class TopicReader {
public:
    virtual ~TopicReader() = default;
    /// By review, [words read, factors]. Each factor's weights add up to 1 over all the reviews.
    virtual std::vector<Matrix> attend(Side side, const Corpus& reviews) const = 0;
};

/// Writes review-like explanations.
class Writer {
public:
    struct Request {
        /// A stranger on one side gives the other side's own generation.
        Pair pair;
        double temperature = 0.7;
        /// The same request gives the same text; another draw gives another.
        int draw = 0;
    };

    struct Text {
        std::string text;
        /// Its content words that no training review of the item has.
        std::vector<std::string> unsupported;
    };

    /// Held-out sentences in the writer's own words, and how likely it finds them.
    struct Likelihood {
        std::vector<std::vector<int>> sentences;
        double logSum = 0; ///< over all words, and each sentence's end
    };

    virtual ~Writer() = default;
    virtual Text write(const Request& request) const = 0;
    virtual std::string spell(const std::vector<int>& sentence) const = 0;
    /// Words are numbered below this.
    virtual int wordCount() const = 0;
    /// The sentences of `reviews` that are of the kind that it learns from; of more, `most` evenly spread.
    virtual std::vector<std::vector<int>> sentencesOf(const Corpus& reviews, std::size_t most) const = 0;
    /// Of those sentences, given only each review's user and item.
    virtual Likelihood likelihood(const Corpus& reviews, std::span<const Pair> pairs) const = 0;
};

/// Predicts the rating of a pair whose review it has not seen.
class Rater : public Predictor {
public:
    explicit Rater(Factors fitted) : factors(std::move(fitted)) {}

    /// Pages ask for these, and never for a model's name. Null if it cannot.
    virtual const TopicReader* topics() const { return nullptr; }
    virtual const Writer* writer() const { return nullptr; }

    qint64 parameterCount() const override;
    TensorFile save() const override;

    Factors factors;
};

} // namespace rl
