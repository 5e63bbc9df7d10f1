#pragma once

#include <QTest>

#include <rapidcheck.h>

#include <numeric>

namespace rl::test {

/// Runs a RapidCheck property with a fixed seed, unless RC_PARAMS gives another.
template <class Property>
bool holds(Property property) {
    if (qEnvironmentVariableIsEmpty("RC_PARAMS"))
        qputenv("RC_PARAMS", "seed=20270102 max_success=150");
    return rc::check(property);
}

/// Text made of pieces that trip parsers and tokenisers.
inline rc::Gen<std::string> awkwardText() {
    static const std::vector<std::string> pieces{
        "good",  "Don’t",  " ",     " ",  "\"",  "\"\"", ",",       ";",    "\t", "|",
        "\n",    "\r\n",   "\r",    "'",  ".",   "é",    "e\u0301", "好吃", "😀", "👩‍👩‍👧",
        "مرحبا", "<br />", "&amp;", "\\", "007", "null", "{",       "=1"};
    return rc::gen::map(rc::gen::scale(0.15, rc::gen::container<std::vector<std::string>>(rc::gen::elementOf(pieces))),
                        [](const std::vector<std::string>& chosen) {
                            return std::accumulate(chosen.begin(), chosen.end(), std::string());
                        });
}

} // namespace rl::test
