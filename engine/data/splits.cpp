#include "data/splits.h"

#include "core/error.h"
#include "core/random.h"

#include <unordered_map>

namespace rl {

namespace {

using Groups = std::vector<std::vector<int>>;

/// The part for position `index` of `count`. Three or more give each part at least one.
Part partAt(std::size_t index, std::size_t count) {
    const std::size_t heldOut = count < 3 ? 0 : std::max<std::size_t>(1, (count + 5) / 10);
    return index + heldOut >= count ? Part::Test : index + 2 * heldOut >= count ? Part::Valid : Part::Train;
}

/// Rows that share a key, in order of first appearance. Rows with an empty key stand alone.
template <class KeyOf>
Groups groupBy(std::span<const int> rows, KeyOf keyOf) {
    using Key = decltype(keyOf(0));
    Groups groups;
    std::unordered_map<Key, std::size_t> indexOf;
    for (const int row : rows) {
        const Key key = keyOf(row);
        const std::size_t index = key == Key() ? groups.size() : indexOf.try_emplace(key, groups.size()).first->second;
        groups.resize(std::max(groups.size(), index + 1));
        groups[index].push_back(row);
    }
    return groups;
}

class Dealer {
public:
    Dealer(std::span<const Splitter::Facts> rows, int seed) : m_rows(rows), m_random(seed), m_parts(rows.size()) {}

    std::vector<Part> run(const QString& method) {
        const std::vector<int> all = indices(m_rows.size());
        if (method == "column") {
            followColumn();
            return m_parts;
        }
        if (method == "random") {
            stratify(all);
        } else if (method == "user") {
            deal(groupBy(all, [this](int row) { return m_rows[row].owner; }));
        } else if (method == "time") {
            std::vector<int> rows = inTimeOrder();
            std::erase_if(rows, [this](int row) { return !m_rows[row].time; });
            for (std::size_t index = 0; index < rows.size(); ++index)
                m_parts[rows[index]] = partAt(index, rows.size());
        } else {
            holdOutLastEvents();
        }
        dropRepeatedTexts(all);
        return m_parts;
    }

private:
    Groups sameTexts(std::span<const int> rows) const {
        return groupBy(rows, [this](int row) { return m_rows[row].text; });
    }

    std::vector<int> inTimeOrder() const {
        std::vector<int> rows = indices(m_rows.size());
        std::ranges::stable_sort(rows, {}, [this](int row) { return m_rows[row].time; });
        return rows;
    }

    void deal(Groups groups) {
        m_random.shuffle(groups);
        for (std::size_t index = 0; index < groups.size(); ++index)
            for (const int row : groups[index])
                m_parts[row] = partAt(index, groups.size());
    }

    void stratify(std::span<const int> rows) {
        std::map<int, Groups> strata;
        for (std::vector<int>& group : sameTexts(rows)) {
            const int stratum = m_rows[group.front()].stratum;
            strata[stratum].push_back(std::move(group));
        }
        for (auto& [key, groups] : strata)
            deal(std::move(groups));
    }

    void followColumn() {
        std::vector<int> training;
        for (std::size_t row = 0; row < m_rows.size(); ++row)
            if ((m_parts[row] = m_rows[row].stated) == Part::Train)
                training.push_back(static_cast<int>(row));
        if (std::ranges::count(m_parts, Part::Valid) > 0)
            return;
        // Stopping needs validation rows, and they must not come from the file's test rows.
        stratify(training);
        for (const int row : training)
            if (m_parts[row] == Part::Test)
                m_parts[row] = Part::Train;
    }

    void holdOutLastEvents() {
        const auto owner = [this](int row) { return m_rows[row].owner; };
        std::ranges::fill(m_parts, Part::Train);
        for (const std::vector<int>& history : groupBy(inTimeOrder(), owner))
            if (history.size() >= 3) {
                m_parts[history.back()] = Part::Test;
                m_parts[history[history.size() - 2]] = Part::Valid;
            }
    }

    /// Moving a repeated text would break the order in time or the separation of users, so it is left out.
    void dropRepeatedTexts(std::span<const int> rows) {
        for (const std::vector<int>& group : sameTexts(rows)) {
            Part earliest = Part::Test;
            for (const int row : group)
                earliest = m_parts[row] == Part::Unused ? earliest : std::min(earliest, m_parts[row]);
            for (const int row : group)
                m_parts[row] = m_parts[row] == earliest ? earliest : Part::Unused;
        }
    }

    std::span<const Splitter::Facts> m_rows;
    Random m_random;
    std::vector<Part> m_parts;
};

} // namespace

QStringList splitMethods(const Dataset& dataset) {
    QStringList methods;
    if (dataset.has(Role::Split))
        methods << "column";
    methods << "random";
    if (dataset.has(Role::Time))
        methods << "time";
    if (dataset.has(Role::User))
        methods << "user";
    if (dataset.has(Role::User) || dataset.has(Role::Session))
        methods << "last";
    return methods;
}

QString splitLabel(const QString& method) {
    return method == "column"   ? Tr::tr("The file's column")
           : method == "random" ? Tr::tr("Random")
           : method == "time"   ? Tr::tr("By time")
           : method == "user"   ? Tr::tr("By user")
                                : Tr::tr("Each user's last");
}

QString splitDescription(const QString& method) {
    if (method == "time")
        return Tr::tr("The oldest 80% train, and the newest 10% test. No training row is later than a test row.");
    const QString rule = method == "column"   ? Tr::tr("Rows go where the file's split column puts them.")
                         : method == "random" ? Tr::tr("80% of each rating train, 10% validate and 10% test.")
                         : method == "user"
                             ? Tr::tr("All reviews of a user stay together, so test users are new to the model.")
                             : Tr::tr("Each user's last review tests, and the one before it validates.");
    return rule + ' ' + Tr::tr("Training rows can be later than test rows.");
}

void requireSplitMethod(const Dataset& dataset, const QString& method) {
    if (!splitMethods(dataset).contains(method))
        throw Error(Tr::tr("“%1” lacks the column for a split by “%2”. It can be split by: %3."), dataset.name, method,
                    splitMethods(dataset).join(", "));
}

void Splitter::add(const Review& review) {
    const std::string& owner = review.user.empty() ? review.session : review.user;
    const std::string rating = review.rating ? std::to_string(std::lround(*review.rating)) : "";
    m_rows.push_back({textFingerprint(review.text), review.time, owner.empty() ? 0 : m_owners.add(owner) + 1,
                      m_strata.add(rating + ' ' + review.label), review.split});
}

std::vector<Part> Splitter::split(const QString& method, int seed) const {
    return Dealer(m_rows, seed).run(method);
}

std::uint64_t textFingerprint(std::string_view text) {
    std::uint64_t hash = 0;
    for (const unsigned char c : text)
        if (c > ' ')
            hash = (hash ^ (c >= 'A' && c <= 'Z' ? c + 32U : c)) * 0x100000001B3 + 1;
    return hash;
}

} // namespace rl
