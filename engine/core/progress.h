#pragma once

#include "core/error.h"

#include <functional>
#include <stop_token>

namespace rl {

/// How a long job reports and learns that it should stop. The default does neither.
struct Progress {
    /// Called on the job's thread; `fraction` is negative when unknown.
    std::function<void(const QString& stage, double fraction)> listener;
    std::stop_token stop;

    void throwIfCancelled() const {
        if (stop.stop_requested())
            throw Cancelled();
    }

    void report(const QString& stage, double fraction = -1) const {
        throwIfCancelled();
        if (listener)
            listener(stage, fraction);
    }
};

} // namespace rl
