#pragma once

#include "evaluation/trained_model.h"
#include "insight/themes/clauses.h"
#include "insight/themes/cues.h"
#include "insight/themes/theme.h"

namespace rl {

/// Whose judgement of which reviews.
struct ThemeSource {
    std::shared_ptr<const TrainedModel> model;
    Dataset dataset;
    /// Of the words in a sample of the reviews, the share that the model does not know.
    double unknownShare = 0;
};

/// What a sentiment model finds praised and complained of in a dataset, clause by clause. It reads each review once,
/// when a slice first needs it. One thread at a time may use it.
class OpinionIndex {
public:
    struct Opinion {
        Clause clause;
        /// The model's log-odds of a like: below zero for a complaint.
        float valence;
        /// A bit for each word that passes the judgement.
        std::uint64_t cues;
    };

    struct Entry {
        bool read = false;
        std::optional<float> rating;
        std::optional<double> time;
        std::vector<Opinion> opinions;
    };

    /// The model may have been trained on any dataset. Throws Error if its classes have no order, or there is no text.
    OpinionIndex(const Project& project, std::shared_ptr<const TrainedModel> trained, Dataset texts);

    /// What it has read stays read if it is cancelled.
    void read(const Project& project, std::span<const Row> rows, const Progress& progress = {});
    const Entry& operator[](Row row) const { return m_entries[row]; }
    const Vocabulary& lexicon() const { return *m_lexicon; }

    ThemeSource source;
    /// From reviews spread over the whole dataset, so that every slice has the same themes.
    std::vector<ThemeRule> discovered;

private:
    std::vector<float> valencesOf(const Corpus& clauses, const Progress& progress) const;

    std::shared_ptr<Vocabulary> m_lexicon = std::make_shared<Vocabulary>();
    std::vector<Entry> m_entries;
    Cues m_cues;
};

} // namespace rl
