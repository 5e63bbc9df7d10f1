#include "ui/data/histogram_strip.h"

#include "core/format.h"
#include "data/times.h"
#include "ui/widgets/controls.h"

#include <QDateTime>

#include <cmath>

namespace rl::ui {

namespace {

constexpr std::size_t kMostClassBars = 21;

template <class Counts, class Key>
int countIn(const Counts& counts, const Key& from, const Key& to) {
    int total = 0;
    for (auto entry = counts.lower_bound(from); entry != counts.end() && entry->first < to; ++entry)
        total += entry->second;
    return total;
}

QDate firstDayOf(int month) {
    return {month / 12, month % 12 + 1, 1};
}

} // namespace

HistogramStrip::HistogramStrip() {
    const QStringList titles{Tr::tr("Rating or label"), Tr::tr("Length in characters"), Tr::tr("Time")};
    QBoxLayout* layout = row({}, 10);
    for (int index = 0; index < titles.size(); ++index) {
        Panel& panel = m_panels.at(index);
        panel.histogram = new Histogram(titles[index]);
        panel.card = card(column({label(titles[index], "small"), panel.histogram}, 4), 10);
        layout->addWidget(panel.card, 2 + index);
        connect(panel.histogram, &Histogram::picked, this, [this, &panel](int bar) {
            Q_EMIT picked(Condition(panel.conditions[bar]), QString(panel.bars[bar].name));
        });
    }
    setLayout(layout);
}

void HistogramStrip::describe(const Dataset& dataset, const Matches& matches) {
    for (Panel& panel : m_panels) {
        panel.bars.clear();
        panel.conditions.clear();
    }
    addClasses(m_panels[0], dataset, matches);
    for (int band = 0; dataset.has(Role::Text) && band < std::ssize(kLengthBands); ++band)
        m_panels[1].add(
            {compact(kLengthBands.at(band)), lengthBandLabel(band), matches.byLength.at(band)},
            {{Field::Kind::Length},
             {},
             static_cast<double>(kLengthBands.at(band)),
             band + 1 < std::ssize(kLengthBands) ? static_cast<double>(kLengthBands.at(band + 1)) : INFINITY});
    addTimes(m_panels[2], dataset, matches);
    for (Panel& panel : m_panels) {
        panel.histogram->setBars(panel.bars);
        panel.card->setVisible(!panel.bars.empty());
    }
}

void HistogramStrip::addClasses(Panel& panel, const Dataset& dataset, const Matches& matches) {
    const auto addRatings = [&](double from, double to, const QString& range) {
        panel.add({QLocale().toString(from, 'g', 3), labelOf(Role::Rating) + ": " + range,
                   countIn(matches.byRating, from, to)},
                  {{Field::Kind::Rating}, {}, from, to});
    };
    if (dataset.ratingCounts.size() > kMostClassBars) {
        constexpr int kBins = 10;
        const double low = std::min(dataset.scale.lowest, dataset.ratingCounts.begin()->first),
                     width = (dataset.scale.highest - low) / kBins;
        for (int bin = 0; bin < kBins; ++bin)
            addRatings(low + bin * width, bin + 1 < kBins ? low + (bin + 1) * width : INFINITY,
                       decimal(low + bin * width, 1) + "–" + decimal(low + (bin + 1) * width, 1));
        return;
    }
    for (const auto& [rating, count] : dataset.ratingCounts)
        addRatings(rating, std::nextafter(rating, INFINITY), QLocale().toString(rating));
    if (dataset.ratingCounts.empty() && dataset.labelCounts.size() <= kMostClassBars)
        for (const auto& [name, count] : dataset.labelCounts)
            panel.add(
                {toQt(name), labelOf(Role::Label) + ": " + toQt(name), countIn(matches.byLabel, name, name + '\0')},
                {{Field::Kind::Label}, name});
}

void HistogramStrip::addTimes(Panel& panel, const Dataset& dataset, const Matches& matches) {
    constexpr int kMostBars = 60;
    if (!dataset.firstTime || !dataset.lastTime)
        return;
    const int first = std::max(12, monthOf(*dataset.firstTime)), last = monthOf(*dataset.lastTime),
              span = last - first + 1;
    const int months = span <= kMostBars ? 1 : span <= 3 * kMostBars ? 3 : 12 * (span / 12 / kMostBars + 1);
    const auto startOf = [](int month) {
        return static_cast<double>(firstDayOf(month).startOfDay(Qt::UTC).toSecsSinceEpoch());
    };
    for (int month = first - first % months; month <= last; month += months) {
        const QString from = QLocale().toString(firstDayOf(month), "MMM yyyy"),
                      to = QLocale().toString(firstDayOf(month + months - 1), "MMM yyyy");
        panel.add({span <= 12        ? QLocale().toString(firstDayOf(month), "MMM")
                   : month % 12 == 0 ? QString::number(month / 12)
                                     : QString(),
                   months == 1 ? from : from + " – " + to, countIn(matches.byMonth, month, month + months)},
                  {{Field::Kind::Time}, {}, startOf(month), startOf(month + months)});
    }
}

} // namespace rl::ui
