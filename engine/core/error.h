#pragma once

#include "core/tr.h"

#include <stdexcept>

namespace rl {

/// A failure whose message is fit for users: it names the cause and the remedy.
class Error : public std::runtime_error {
public:
    template <class... Values>
    explicit Error(const QString& pattern, const Values&... values)
        : std::runtime_error(fill(pattern, values...).toStdString()) {}
    explicit Error(const QString& message) : std::runtime_error(message.toStdString()) {}
};

/// The request itself is wrong, such as an unknown setting. The command line exits with 2.
class UsageError : public Error {
public:
    using Error::Error;
};

class Cancelled : public Error {
public:
    Cancelled() : Error(Tr::tr("Cancelled.")) {}
};

inline QString messageOf(const std::exception& error) {
    return dynamic_cast<const std::bad_alloc*>(&error) ? Tr::tr("There is not enough memory. Try a smaller size.")
                                                       : QString::fromUtf8(error.what());
}

} // namespace rl
