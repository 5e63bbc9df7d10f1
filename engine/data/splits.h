#pragma once

#include "data/dataset.h"
#include "text/vocabulary.h"

namespace rl {

/// Which rows train, validate and test. Runs are compared only on one split.
struct Split {
    QString method;
    int seed = 0;
    std::vector<Part> parts; ///< by row
};

/// The methods that a dataset has the columns for, its default first: column, random, time, user, last.
QStringList splitMethods(const Dataset& dataset);
QString splitLabel(const QString& method);
/// What the method does, and what it does not guard against.
QString splitDescription(const QString& method);
/// Throws Error, naming the missing column, unless the dataset allows `method`.
void requireSplitMethod(const Dataset& dataset, const QString& method);

/// Divides rows, keeping only the few bytes of each that a split depends on.
class Splitter {
public:
    struct Facts {
        std::uint64_t text; ///< fingerprint
        std::optional<double> time;
        int owner;   ///< the user, or else the session, from 1; 0 for none
        int stratum; ///< the label and whole rating
        Part stated;
    };

    void add(const Review& review);
    /// 80% training, 10% validation and 10% test, except as the file's column or each user's last events dictate.
    /// Outside the file's own column, no text occurs in two parts.
    std::vector<Part> split(const QString& method, int seed) const;

private:
    std::vector<Facts> m_rows;
    Vocabulary m_owners;
    Vocabulary m_strata;
};

/// Equal for texts that differ only in case or spacing; 0 for a blank text.
std::uint64_t textFingerprint(std::string_view text);

} // namespace rl
