#pragma once

#include "store/search.h"
#include "ui/widgets/histogram.h"

namespace rl::ui {

/// How the rows in view spread over rating, length and time. A bar that is picked becomes a condition.
class HistogramStrip : public QWidget {
    Q_OBJECT

public:
    HistogramStrip();

    void describe(const Dataset& dataset, const Matches& matches);

Q_SIGNALS:
    void picked(const Condition& condition, const QString& description);

private:
    struct Panel {
        QWidget* card;
        Histogram* histogram;
        std::vector<Histogram::Bar> bars;
        std::vector<Condition> conditions; ///< by bar

        void add(Histogram::Bar bar, Condition condition) {
            bars.push_back(std::move(bar));
            conditions.push_back(std::move(condition));
        }
    };

    static void addClasses(Panel& panel, const Dataset& dataset, const Matches& matches);
    static void addTimes(Panel& panel, const Dataset& dataset, const Matches& matches);

    std::array<Panel, 3> m_panels;
};

} // namespace rl::ui
