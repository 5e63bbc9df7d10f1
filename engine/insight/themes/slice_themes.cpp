#include "insight/themes/slice_themes.h"

#include "data/times.h"
#include "insight/themes/keyword_matcher.h"
#include "metrics/statistics.h"
#include "text/stop_words.h"
#include "text/tokeniser.h"

namespace rl {

namespace {

constexpr std::size_t kMostThemes = 30, kQuotes = 3, kNameWords = 3, kPhrases = 3;
constexpr int kMostPeriods = 16;

struct Found {
    Mention mention;
    const Document* words;
    std::size_t keywordAt;
};

struct Tally {
    std::vector<Found> found;
    std::vector<Row> rows;
    std::map<int, int> keywordUses;
};

/// By stance and rule.
using Tallies = std::array<std::vector<Tally>, 2>;

Tallies tally(const OpinionIndex& index, KeywordMatcher& matcher, std::size_t rules, std::span<const Row> rows) {
    Tallies tallies;
    tallies.fill(std::vector<Tally>(rules));
    for (const Row row : rows)
        for (const auto& [clause, valence, cues] : index[row].opinions)
            for (const auto [theme, keyword, at] : matcher(clause.document, cues)) {
                Tally& own = tallies[valence > 0][theme];
                own.found.push_back({{row, clause.span, valence}, &clause.document, static_cast<std::size_t>(at)});
                ++own.keywordUses[keyword];
                if (own.rows.empty() || own.rows.back() != row)
                    own.rows.push_back(row);
            }
    return tallies;
}

/// Cuts the slice's dates into the finest of months, quarters and years that makes few enough periods.
class Calendar {
public:
    Calendar(const OpinionIndex& index, std::span<const Row> rows) : m_index(index) {
        int last = INT_MIN;
        for (const Row row : rows)
            if (const std::optional<double> time = index[row].time) {
                m_first = std::min(m_first, monthOf(*time));
                last = std::max(last, monthOf(*time));
            }
        if (last == INT_MIN)
            return;
        while (last / m_months - m_first / m_months >= kMostPeriods)
            m_months = m_months == 1 ? 3 : m_months == 3 ? 12 : 2 * m_months;
        for (int month = m_first / m_months * m_months; month <= last; month += m_months) {
            const QString year = QString::number(month / 12);
            periods.push_back({m_months == 1
                                   ? QLocale().toString(QDate(month / 12, month % 12 + 1, 1), Tr::tr("MMM yyyy"))
                               : m_months == 3 ? fill(Tr::tr("%1 Q%2"), year, month % 12 / 3 + 1)
                                               : year});
        }
        for (std::size_t period = 0; const int count : spread(rows))
            periods[period++].reviews = count;
    }

    std::vector<int> spread(std::span<const Row> rows) const {
        std::vector<int> counts(periods.size());
        for (const Row row : rows)
            if (const std::optional<double> time = m_index[row].time)
                ++counts[monthOf(*time) / m_months - m_first / m_months];
        return counts;
    }

    std::vector<Period> periods;

private:
    const OpinionIndex& m_index;
    int m_first = INT_MAX;
    int m_months = 1;
};

Moments ratingsOf(const OpinionIndex& index, std::span<const Row> rows) {
    Moments ratings;
    for (const Row row : rows)
        if (const std::optional<float> rating = index[row].rating)
            ratings.add(*rating);
    return ratings;
}

QString nameOf(const ThemeRule& rule, const Tally& own) {
    if (!rule.name.isEmpty())
        return rule.name;
    std::vector<std::pair<int, int>> uses(own.keywordUses.begin(), own.keywordUses.end());
    std::ranges::stable_sort(uses, std::greater(), &std::pair<int, int>::second);
    QStringList words;
    for (const auto& [keyword, count] : uses) {
        const QString& word = rule.keywords[keyword];
        const bool isPlural = words.contains(word + 's') || words.contains(word.chopped(1));
        if (KeywordMatcher::canName(word) && !isPlural && words.size() < qsizetype{kNameWords} &&
            (words.isEmpty() || count > 1))
            words << word;
    }
    if (!words.isEmpty())
        return words.join(", ");
    // Only pointers were met, so the family lends its first noun in their script.
    const bool unspaced = isUnspacedWord(rule.keywords[uses.front().first].toStdString());
    const auto noun = std::ranges::find(rule.keywords, unspaced,
                                        [](const QString& word) { return isUnspacedWord(word.toStdString()); });
    return *noun;
}

/// The last one or two of `words`, if they start with a negation. Without it, "worth the wait" would be a complaint.
std::vector<int> negationBefore(std::span<const Word> words, const Vocabulary& lexicon) {
    std::vector<int> run;
    for (std::size_t back = 1; back <= std::min<std::size_t>(2, words.size()); ++back) {
        run.insert(run.begin(), words[words.size() - back].id);
        const std::string_view word = lexicon[run.front()];
        if (word == "not" || word == "no" || word == "never" || word == "不" || word == "没")
            return run;
        if (!isWordLike(word))
            break;
    }
    return {};
}

/// The commonest runs of two to four words around a keyword that start and end on a word that says something.
QStringList phrasesOf(const Tally& own, const Vocabulary& lexicon, std::vector<signed char>& saysSomething) {
    constexpr std::size_t kMostClauses = 600, kLongest = 4;
    const auto says = [&](int word) {
        if (saysSomething[word] < 0)
            saysSomething[word] = static_cast<signed char>(isContentWord(lexicon[word]) ||
                                                           std::isdigit(static_cast<unsigned char>(lexicon[word][0])));
        return saysSomething[word] > 0;
    };
    std::map<std::vector<int>, int> counts;
    for (const Found& found : std::span(own.found).first(std::min(kMostClauses, own.found.size()))) {
        const std::vector<Word>& words = found.words->words;
        for (std::size_t first = 0; first <= found.keywordAt; ++first) {
            std::vector<int> run = negationBefore(std::span(words).first(first), lexicon);
            for (std::size_t at = first; says(words[first].id) && at < std::min(words.size(), first + kLongest) &&
                                         isWordLike(lexicon[words[at].id]);
                 ++at) {
                run.push_back(words[at].id);
                if (run.size() > 1 && at >= found.keywordAt && says(run.back()))
                    ++counts[run];
            }
        }
    }
    std::vector<std::pair<std::vector<int>, int>> ranked;
    std::ranges::copy_if(counts, std::back_inserter(ranked), [](const auto& entry) { return entry.second > 2; });
    std::ranges::stable_sort(ranked, std::greater(),
                             [](const auto& entry) { return entry.second * entry.first.size(); });
    QStringList phrases;
    for (const auto& [run, count] : ranked) {
        std::string phrase;
        for (const int word : run)
            appendSpaced(phrase, lexicon[word]);
        const QString text = toQt(phrase);
        if (std::ranges::none_of(phrases,
                                 [&](const QString& other) { return other.contains(text) || text.contains(other); }))
            phrases << text;
        if (phrases.size() == qsizetype{kPhrases})
            break;
    }
    return phrases;
}

std::vector<Mention> quotesOf(const Tally& own, const ThemeEdits& edits) {
    constexpr std::size_t kShortest = 7, kLongest = 24;
    std::vector<Mention> quotes;
    for (const Found& found : own.found)
        if (edits.quotes.contains({found.mention.row, found.mention.span.begin}))
            quotes.push_back(found.mention);
    std::vector<const Document*> said;
    const auto isNew = [&](const Document* clause) {
        return std::ranges::none_of(said, [&](const Document* other) {
            return std::ranges::equal(other->words, clause->words, [](Word one, Word two) { return one.id == two.id; });
        });
    };
    for (const bool anyLength : {false, true})
        for (const auto& [mention, clause, keywordAt] : own.found)
            if (const std::size_t length = clause->words.size();
                quotes.size() < kQuotes && (anyLength || (length >= kShortest && length <= kLongest)) &&
                std::ranges::count(quotes, mention.row, &Mention::row) == 0 && isNew(clause)) {
                quotes.push_back(mention);
                said.push_back(clause);
            }
    return quotes;
}

} // namespace

QString keyOf(Stance stance) {
    return stance == Stance::Complaint ? "complaint" : "praise";
}

SliceThemes findThemes(const Project& project, OpinionIndex& index, const ThemeEdits& edits, std::span<const Row> rows,
                       std::optional<std::span<const Row>> otherRows, const Progress& progress) {
    const std::span<const Row> others = otherRows.value_or(std::span<const Row>());
    index.read(project, rows, progress);
    index.read(project, others, progress);
    const std::vector<ThemeRule> rules = edits.over(index.discovered);
    KeywordMatcher matcher(rules, index.lexicon());
    Tallies ours = tally(index, matcher, rules.size(), rows);
    const Tallies theirs = tally(index, matcher, rules.size(), others);
    const Calendar calendar(index, rows);
    const Moments allRatings = ratingsOf(index, rows);
    const double starsPerPoint = 4 / (index.source.dataset.scale.highest - index.source.dataset.scale.lowest);
    const std::size_t fewest = rows.size() < 30 ? 2 : rows.size() < 50 ? 3 : 5;
    std::vector<signed char> saysSomething(index.lexicon().size(), -1);

    SliceThemes slice{static_cast<int>(rows.size()), otherRows ? std::optional<int>(others.size()) : std::nullopt,
                      calendar.periods};
    for (const Stance stance : {Stance::Complaint, Stance::Praise}) {
        std::vector<Tally>& tallies = ours[static_cast<int>(stance)];
        std::vector<Interval> stars;
        std::vector<float> weights;
        for (std::size_t rule = 0; rule < rules.size(); ++rule) {
            const Moments touched = ratingsOf(index, tallies[rule].rows);
            const double gap =
                stars.emplace_back(differenceOfMeans(touched, allRatings - touched)).estimate * starsPerPoint;
            const bool listed =
                !rules[rule].hidden && tallies[rule].rows.size() >= (rules[rule].claimsAll ? 1 : fewest);
            const double pull = std::max(0.0, stance == Stance::Praise ? gap : -gap);
            weights.push_back(listed ? static_cast<float>(static_cast<double>(tallies[rule].rows.size()) * (1 + pull))
                                     : 0);
        }
        std::size_t place = 0;
        for (const int rule : descendingOrder(weights)) {
            if (weights[rule] == 0 || (++place > kMostThemes && !rules[rule].claimsAll))
                continue;
            Tally& own = tallies[rule];
            std::ranges::stable_sort(own.found, std::greater(),
                                     [](const Found& found) { return std::abs(found.mention.valence); });
            RankedTheme& theme = slice.themes.emplace_back(RankedTheme{
                stance, rules[rule], nameOf(rules[rule], own), phrasesOf(own, index.lexicon(), saysSomething), own.rows,
                shareInterval(own.rows.size(), rows.size()), stars[rule], calendar.spread(own.rows)});
            std::ranges::transform(own.found, std::back_inserter(theme.mentions), &Found::mention);
            theme.quotes = quotesOf(own, edits);
            theme.otherShare = shareInterval(theirs[static_cast<int>(stance)][rule].rows.size(), others.size());
            theme.lead = differenceOfShares(theme.share, theme.otherShare);
        }
    }
    return slice;
}

std::vector<double> trendShares(const RankedTheme& theme, const SliceThemes& slice) {
    std::vector<double> shares;
    for (std::size_t period = 0; period < slice.periods.size(); ++period)
        shares.push_back(theme.trend[period] / std::max(1.0, 1.0 * slice.periods[period].reviews));
    return shares;
}

std::pair<std::string, Review> textOf(const Project& project, DatasetId dataset, const Mention& mention) {
    Review review = loadReviews(project, dataset, {&mention.row, 1}).front();
    return {std::string(mention.span.in(review.text)), std::move(review)};
}

} // namespace rl
