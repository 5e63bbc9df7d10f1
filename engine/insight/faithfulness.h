#pragma once

#include "evaluation/trained_model.h"
#include "insight/highlight.h"

namespace rl {

Highlight highlight(const TrainedModel& model, const Review& review, Method method,
                    const std::vector<bool>& struck = {}, const Progress& progress = {});

/// The same for many reviews, on all cores.
std::vector<Highlight> highlightAll(const TrainedModel& model, std::span<const Review> reviews, Method method,
                                    const Progress& progress = {});

/// What happens to a prediction when a highlight's top words are removed, or kept alone.
struct DeletionCheck {
    /// ERASER's shares of the words.
    static constexpr std::array kShares{0.01, 0.05, 0.1, 0.2, 0.5};

    /// Probabilities of the class that was predicted for the whole review.
    struct Outcome {
        double removed = 0;
        double alone = 0;
    };
    struct Step {
        int words = 0;
        Outcome top;
        Outcome random; ///< the mean of several draws
    };

    QString className;
    double full = 0;
    std::vector<Step> steps; ///< by share; none for a review without words

    /// The mean drop in probability over the steps. ERASER calls that of `removed` comprehensiveness (higher is
    /// better) and that of `alone` sufficiency (lower is better).
    Outcome drop(Outcome Step::* choice) const;
    QString sentence() const;
};

DeletionCheck checkByDeletion(const TrainedModel& model, const Review& review, const Highlight& highlight,
                              const Progress& progress = {});

/// How a method does over many reviews. Figures that were not measured are NaN.
struct MethodScore {
    std::optional<Method> method; ///< none for the random control
    double comprehensiveness = NAN;
    double sufficiency = NAN;
    double auprc = NAN;
    int reviews = 0;

    QString label() const { return method ? labelOf(*method) : Tr::tr("Random words"); }
};

constexpr int kCheckedReviews = 200;

/// Every method and the random control on up to `limit` validation reviews, the most faithful first.
std::vector<MethodScore> scoreFaithfulness(const Project& project, const TrainedModel& model, int limit,
                                           const Progress& progress = {});

/// The mean AUPRC per review against words that people marked, the best first. The file has `text` and `marked`,
/// a list of [start, end] in code points. Punctuation is left out.
std::vector<MethodScore> scoreAgainstMarks(const TrainedModel& model, const QString& path,
                                           const Progress& progress = {});

} // namespace rl
