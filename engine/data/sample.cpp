#include "data/sample.h"

#include "core/random.h"
#include "core/tr.h"
#include "data/sample_phrases.h"

#include <QDateTime>

namespace rl {

namespace {

using namespace phrases;

constexpr int kCuisineCount = kCuisines.size();
constexpr int kRestaurants = 48;
constexpr int kReviewsPerDiner = 16;
constexpr int kFirstDay = 18995; // Monday 3 January 2022
constexpr int kWeeks = 208;
constexpr double kLabelNoise = 0.02;

struct Restaurant {
    int cuisine;
    std::array<double, AspectCount> quality;
};

/// Builds one review's text and remembers where its opinion words stand.
class Writer {
public:
    Writer(Random& random, const Cuisine& cuisine, std::string_view weekday)
        : m_random(random), m_cuisine(cuisine), m_weekday(weekday) {}

    void sentence(std::string_view pattern) {
        append(pattern, nullptr, 0);
        finishSentence();
    }

    /// `level` is −2, −1, 1 or 2.
    void clause(const Aspect& aspect, int level) { append(m_random.pick(aspect.clauses), &aspect, level); }
    void join(bool contrast) { text += contrast ? ", but " : " and "; }

    void finishSentence(char mark = '.') {
        text[m_sentenceStart] = static_cast<char>(std::toupper(text[m_sentenceStart]));
        (text += mark) += ' ';
        m_sentenceStart = text.size();
    }

    std::string text;
    std::vector<Sample::Span> planted;

private:
    void append(std::string_view pattern, const Aspect* aspect, int level) {
        for (const char c : pattern) {
            if (c == '#')
                text += m_random.pick(m_cuisine.dishes);
            else if (c == '@')
                text += m_weekday;
            else if (c == '%' && aspect)
                opinion(*aspect, level);
            else
                text += c;
        }
    }

    void opinion(const Aspect& aspect, int level) {
        const bool negated = std::abs(level) == 1 && m_random.chance(level < 0 ? 0.3 : 0.12);
        if (!negated && m_random.chance(0.3))
            text += m_random.pick(kIntensifiers);
        const std::size_t begin = text.size();
        if (negated) {
            text += "not ";
            level = -level;
        }
        text += m_random.pick(aspect.opinions[level < 0 ? level + 2 : level + 1]);
        planted.push_back({begin, text.size()});
    }

    Random& m_random;
    const Cuisine& m_cuisine;
    std::string_view m_weekday;
    std::size_t m_sentenceStart = 0;
};

class Generator {
public:
    explicit Generator(int seed) : m_random(seed) {}

    Sample run(int reviews) {
        for (int index = 0; index < kRestaurants; ++index)
            addRestaurant(index);
        while (std::ssize(m_sample.reviews) < reviews)
            addDiner(std::min(kReviewsPerDiner, reviews - static_cast<int>(m_sample.reviews.size())));
        // Rows were made diner by diner; an export would mix them.
        Random(1).shuffle(m_sample.reviews);
        Random(1).shuffle(m_sample.planted);

        Dataset& dataset = m_sample.dataset;
        dataset.name = Tr::tr("Sample restaurants (synthetic)");
        dataset.synthetic = true;
        for (const Role role : {Role::Text, Role::Rating, Role::User, Role::Item, Role::Time})
            dataset.columns[role] = keyOf(role);
        dataset.keptColumns = {"visit"};
        for (const Review& review : m_sample.reviews)
            dataset.tally(review);
        dataset.receipt.imported = dataset.rows;
        return std::move(m_sample);
    }

private:
    void addRestaurant(int index) {
        Restaurant& restaurant = m_restaurants.emplace_back(Restaurant{index % kCuisineCount});
        const double overall = 0.25 + 0.4 * m_random.normal();
        for (double& quality : restaurant.quality)
            quality = overall + 0.5 * m_random.normal();
        const std::string id = QString::asprintf("r%02d", index + 1).toStdString();
        if (id == Sample::kSlowItem)
            restaurant.quality = {0.7, 0.6, 1.3, 0.1, 0.4};
        const Cuisine& cuisine = kCuisines[restaurant.cuisine];
        const double cheapness = restaurant.quality[Price];
        m_sample.items.push_back(
            {id, std::string(kNameStarts[index / kCuisineCount]) + ' ' + std::string(m_random.pick(cuisine.places)),
             "An invented " + std::string(cuisine.name) + " restaurant, known for its " +
                 std::string(cuisine.dishes[index % 5]) + " and " + std::string(cuisine.dishes[5]) + ", with a " +
                 std::string(m_random.pick(kAspects[Room].opinions[restaurant.quality[Room] > 0 ? 2 : 1])) +
                 " dining room.",
             std::string(cuisine.name),
             cheapness > 0.6    ? "$"
             : cheapness > -0.1 ? "$$"
                                : "$$$"});
    }

    void addDiner(int visits) {
        const Sample::Diner diner{QString::asprintf("diner-%03zu", m_sample.diners.size() + 1).toStdString(),
                                  m_random.below(kCuisineCount), 0.4 * m_random.normal()};
        m_sample.diners.push_back(diner);
        // Habits: a usual weekday and meal, an aspect that matters most, and a tour from one cuisine to the next.
        const int weekday = m_random.chance(0.6) ? 4 + m_random.below(3) : m_random.below(7);
        const bool lunches = m_random.chance(0.35);
        const int concern = m_random.below(AspectCount);
        std::vector<int> weeks = indices(kWeeks);
        m_random.shuffle(weeks);
        weeks.resize(visits);
        std::ranges::sort(weeks);
        std::vector<bool> visited(kRestaurants);
        int cuisine = diner.tasteGroup;
        for (const int week : weeks) {
            int place = cuisine + kCuisineCount * m_random.below(kRestaurants / kCuisineCount);
            while (visited[place])
                place = m_random.below(kRestaurants);
            visited[place] = true;
            const int day = kFirstDay + 7 * week + (m_random.chance(0.7) ? weekday : m_random.below(7));
            addReview(diner, concern, place, day, lunches != m_random.chance(0.15));
            cuisine = m_random.chance(0.35) ? diner.tasteGroup : (m_restaurants[place].cuisine + 1) % kCuisineCount;
        }
    }

    void addReview(const Sample::Diner& diner, int concern, int place, int day, bool lunch) {
        const Restaurant& restaurant = m_restaurants[place];
        Review review{.user = diner.name, .item = m_sample.items[place].id, .kept = {lunch ? "lunch" : "dinner"}};
        review.time = day * 86400.0 + (lunch ? 12 : 19) * 3600 + 60 * m_random.below(120);
        const bool slow =
            review.item == Sample::kSlowItem && QDate(1970, 1, 1).addDays(day).year() == Sample::kSlowYear;
        const int distance = (restaurant.cuisine - diner.tasteGroup + kCuisineCount) % kCuisineCount;
        const double mood = 0.55 * m_random.normal() + (distance == 0 ? 0.7 : distance == 3 ? -0.9 : -0.1);

        std::vector<std::pair<int, int>> opinions; // aspect, level
        double total = 0, weights = 0;
        for (int aspect = 0; aspect < AspectCount; ++aspect) {
            const bool delayed = slow && aspect == Wait;
            if (aspect != Food && !m_random.chance(delayed || aspect == concern ? 0.85 : 0.35))
                continue;
            const double felt = (delayed ? -1.6 : restaurant.quality[aspect]) + mood + 0.6 * m_random.normal();
            const int level = (felt < 0 ? -1 : 1) * (std::abs(felt) > 1 ? 2 : 1);
            const double weight = aspect == Food || aspect == concern ? 1.5 : 1;
            opinions.emplace_back(aspect, level);
            total += weight * level;
            weights += weight;
        }
        const double stars = 3 + 1.15 * total / weights - diner.harshness + 0.15 * m_random.normal();
        review.rating = m_random.chance(kLabelNoise) ? 1 + m_random.below(5) : std::clamp(std::round(stars), 1.0, 5.0);

        Writer writer(m_random, kCuisines[restaurant.cuisine], kWeekdays[day % 7]);
        write(writer, opinions);
        review.text = writer.text.substr(0, writer.text.size() - 1);
        m_sample.reviews.push_back(std::move(review));
        m_sample.planted.push_back(writer.planted);
    }

    void write(Writer& writer, std::vector<std::pair<int, int>> opinions) {
        m_random.shuffle(opinions);
        Words fillers = kFillers;
        m_random.shuffle(fillers);
        if (m_random.chance(0.8))
            writer.sentence(m_random.pick(kOpenings));
        for (std::size_t index = 0; index < opinions.size(); ++index) {
            if (m_random.chance(0.45))
                writer.sentence(fillers[index]);
            writer.clause(kAspects[opinions[index].first], opinions[index].second);
            if (index + 1 < opinions.size() && m_random.chance(0.55)) {
                ++index;
                writer.join(opinions[index].second * opinions[index - 1].second < 0);
                writer.clause(kAspects[opinions[index].first], opinions[index].second);
            }
            writer.finishSentence(m_random.chance(0.1) ? '!' : '.');
        }
        if (m_random.chance(0.5))
            writer.sentence(fillers.back());
    }

    Random m_random;
    Sample m_sample;
    std::vector<Restaurant> m_restaurants;
};

} // namespace

Sample makeSample(int reviews, int seed) {
    return Generator(seed).run(reviews);
}

} // namespace rl
