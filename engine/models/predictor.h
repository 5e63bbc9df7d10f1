#pragma once

#include "core/progress.h"
#include "core/tensor_file.h"

namespace rl {

/// A trained model of any task. Its methods may be called from several threads at once.
class Predictor {
public:
    virtual ~Predictor() = default;

    virtual qint64 parameterCount() const = 0;
    /// All that is needed to predict, besides the settings. It may refer to the weights, and so follow their changes.
    virtual TensorFile save() const = 0;
};

/// `predictor` as the kind that its task calls for. Throws Error if it is of another.
template <class Kind>
std::unique_ptr<Kind> as(std::unique_ptr<Predictor> predictor) {
    requireIntact(dynamic_cast<Kind*>(predictor.get()) != nullptr);
    return std::unique_ptr<Kind>(static_cast<Kind*>(predictor.release()));
}

} // namespace rl
