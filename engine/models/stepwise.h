#pragma once

#include "core/matrix.h"
#include "text/corpus.h"

#include <QString>

namespace rl {

/// One quantity inside a recurrent layer, as the layer reads a review from left to right.
struct Trace {
    QString name;
    QString help;
    /// [words read, units]. A gate's lie in 0 to 1, and a state's in −1 to 1.
    Matrix values;
    bool isGate = true;
};

/// A classifier that can show its first layer at work.
class Stepwise {
public:
    virtual ~Stepwise() = default;

    /// The gates and then the state, for a corpus of one review. Empty if it does not read a review in one run.
    virtual std::vector<Trace> traces(const Corpus& review) const = 0;
};

} // namespace rl
