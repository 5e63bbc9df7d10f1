#pragma once

#include <QElapsedTimer>
#include <QTimer>

#include <algorithm>
#include <vector>

namespace rl::bench {

template <class Action>
double millisecondsOf(Action action) {
    QElapsedTimer timer;
    timer.start();
    action();
    return static_cast<double>(timer.nsecsElapsed()) / 1e6;
}

inline double median(std::vector<double> values) {
    std::ranges::sort(values);
    return values.at(values.size() / 2);
}

/// Of `action(turn)`.
template <class Action>
double medianMilliseconds(int times, Action action) {
    std::vector<double> taken;
    for (int turn = 0; turn < times; ++turn)
        taken.push_back(millisecondsOf([&] { action(turn); }));
    return median(taken);
}

/// The longest gap between turns of the event loop while it lives.
class StallMeter {
public:
    StallMeter() {
        QObject::connect(&m_tick, &QTimer::timeout, [this] { longest = std::max(longest, m_since.restart()); });
        m_since.start();
        m_tick.start(1);
    }

    qint64 longest = 0;

private:
    QTimer m_tick;
    QElapsedTimer m_since;
};

} // namespace rl::bench
