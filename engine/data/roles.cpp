#include "data/roles.h"

#include "core/error.h"
#include "data/cells.h"
#include "data/limits.h"
#include "data/times.h"

#include <QSet>

#include <set>

namespace rl {

namespace {

/// What a column's first cells look like.
struct Profile {
    Profile(const Table& table, int column) {
        const std::vector<std::string_view> cells = sampleOf(table, column);
        filled = static_cast<int>(cells.size());
        distinct = static_cast<int>(std::set(cells.begin(), cells.end()).size());
        const TimeParser parseTime(cells), parseMonthFirst(cells, DateOrder::MonthFirst);
        const double each = 1.0 / std::max(1, filled);
        for (const std::string_view cell : cells) {
            const std::optional<double> number = parseNumber(cell);
            const std::optional<Score> score = parseScore(cell);
            const bool time = parseTime(cell) || parseMonthFirst(cell);
            const bool spaced = trimmed(cell).find(' ') != std::string_view::npos || cell.back() < 0;
            numbers += number ? each : 0;
            scores += score ? each : 0;
            stars += score && score->value >= 0.5 && score->value <= 5 ? each : 0;
            times += time ? each : 0;
            dates +=
                time && (!number || (*number > 5e8 && *number < 4e9) || (*number > 5e11 && *number < 4e12)) ? each : 0;
            parts += parsePart(cell) ? each : 0;
            polar += cell.size() < 20 && parsePolarity(cell) ? each : 0;
            prose += spaced && !time && !(score && score->outOf > 0) && !cell.starts_with("[") && !cell.starts_with("{")
                         ? each
                         : 0;
            length += static_cast<double>(cell.size()) * each;
        }
    }

    bool suits(Role role) const {
        switch (role) {
        case Role::Text:
        case Role::Title:
            return numbers < 0.9;
        case Role::Rating:
            return filled == 0 || scores >= 0.5;
        case Role::Label:
            return distinct <= limits::kClasses && length < 60;
        case Role::Time:
            return filled == 0 || times >= 0.5;
        case Role::Split:
            return parts >= 0.5;
        default:
            return true;
        }
    }

    int filled = 0, distinct = 0;
    /// Shares of the filled cells.
    double numbers = 0, scores = 0, stars = 0, times = 0, dates = 0, parts = 0, polar = 0, prose = 0;
    double length = 0; ///< mean, in bytes
};

int resolveColumn(const QStringList& columns, Role role, const QString& wanted) {
    if (const qsizetype exact = columns.indexOf(wanted); exact >= 0)
        return static_cast<int>(exact);
    if (const int similar = findColumn(columns, plainName(wanted)); similar >= 0)
        return similar;
    if (const int position = wanted.toInt(); position >= 1 && position <= columns.size())
        return position - 1;
    throw Error(Tr::tr("The file has no column “%1” for --%2. Its columns are: %3."), wanted, keyOf(role),
                columns.mid(0, 40).join(", "));
}

class Proposer {
public:
    Proposer(const Table& table, const std::map<Role, QString>& chosen) : m_table(table) {
        for (int column = 0; column < table.columns().size(); ++column) {
            m_profiles.emplace_back(table, column);
            m_names << plainName(table.columns()[column]);
            m_leafNames << plainName(table.columns()[column].section('.', -1));
        }
        for (const auto& [role, name] : chosen) {
            m_settled.insert(role);
            if (!name.isEmpty())
                assign(role, resolveColumn(table.columns(), role, name));
        }
    }

    RoleProposal run() {
        for (const Role role : kRoles)
            if (role != Role::Text)
                assignFirst(role, named(role, role));
        // Ratings in words ("good", "力荐") are labels.
        if (!has(Role::Rating))
            assignFirst(Role::Label, named(Role::Rating, Role::Label));
        proposeText();
        proposeFromContents();
        return m_proposal;
    }

private:
    bool has(Role role) const { return m_proposal.columns.contains(role); }

    void assign(Role role, int column) {
        m_proposal.columns[role] = column;
        m_settled.insert(role);
        m_taken.insert(column);
    }

    void assignFirst(Role role, const std::vector<int>& columns) {
        if (!m_settled.contains(role) && !columns.empty())
            assign(role, columns.front());
    }

    void assignOnly(Role role, const std::vector<int>& columns) {
        if (columns.size() == 1)
            assignFirst(role, columns);
    }

    template <class Test>
    std::vector<int> freeColumns(Test test) const {
        std::vector<int> columns;
        for (int column = 0; column < m_names.size(); ++column)
            if (!m_taken.contains(column) && test(m_profiles[column], column))
                columns.push_back(column);
        return columns;
    }

    /// Free columns with a name usual for `nameRole` and contents that suit `role`, likeliest first.
    std::vector<int> named(Role nameRole, Role role) const {
        const QStringList usual = usualNames(nameRole).split(' ');
        const auto rank = [&](int column) {
            const qsizetype whole = usual.indexOf(m_names[column]), leaf = usual.indexOf(m_leafNames[column]);
            return whole >= 0 ? whole : leaf >= 0 ? leaf + usual.size() : -1;
        };
        std::vector<int> columns =
            freeColumns([&](const Profile& profile, int column) { return rank(column) >= 0 && profile.suits(role); });
        std::ranges::stable_sort(columns, {}, rank);
        return columns;
    }

    void proposeText() {
        if (m_settled.contains(Role::Text))
            return;
        std::vector<int> candidates = named(Role::Text, Role::Text);
        if (candidates.empty())
            candidates = freeColumns([this](const Profile& profile, int) {
                return m_names.size() == 1 ||
                       (profile.prose >= 0.5 && profile.length >= 12 && profile.distinct * 4 > profile.filled);
            });
        if (candidates.empty() && has(Role::Title) && !(has(Role::User) && has(Role::Item)))
            candidates = {m_proposal.columns.extract(Role::Title).mapped()};
        // A column far shorter than the longest is a name or a headline, and no rival.
        const auto size = [this](int column) { return m_profiles[column].length * m_profiles[column].filled; };
        if (!candidates.empty()) {
            const double largest = size(std::ranges::max(candidates, {}, size));
            std::erase_if(candidates, [&](int column) { return size(column) * 3 < largest; });
        }
        m_proposal.textCandidates = candidates;
        assignFirst(Role::Text, candidates);
    }

    void proposeFromContents() {
        assignOnly(Role::Split, freeColumns([](const Profile& profile, int) { return profile.parts > 0.99; }));
        assignOnly(Role::Time, freeColumns([this](const Profile& profile, int column) {
                       return profile.dates > 0.9 && !m_names[column].endsWith("id");
                   }));
        if (!has(Role::Rating) && !has(Role::Label)) {
            static const QStringList hints{"rating", "star", "score"};
            const auto hinted = [this](int column) {
                return std::ranges::any_of(hints, [&](const QString& hint) { return m_names[column].contains(hint); });
            };
            assignOnly(Role::Rating, freeColumns([&](const Profile& profile, int column) {
                           return hinted(column) && profile.scores > 0.9;
                       }));
        }
        if (!has(Role::Rating) && !has(Role::Label)) {
            // A named column of small numbers could count anything, so it is taken only when it is all there is.
            const bool unnamed = !m_table.hasHeader() || m_names.size() == 2;
            assignOnly(Role::Label, freeColumns([&](const Profile& profile, int) {
                           return unnamed && profile.polar > 0.99 && profile.distinct > 1;
                       }));
            if (!has(Role::Label))
                assignOnly(Role::Rating,
                           freeColumns([&](const Profile& profile, int) { return unnamed && profile.stars > 0.99; }));
        }
        proposeEventColumns();
    }

    /// MovieLens and Amazon publish "user, item, rating, time" without a header; Amazon 2018 puts the item first.
    void proposeEventColumns() {
        if (m_table.hasHeader() || m_names.size() != 4 || has(Role::Text) || m_profiles[2].stars < 0.99 ||
            m_profiles[3].dates < 0.9)
            return;
        constexpr double kAsinLength = 10;
        const int user =
            std::abs(m_profiles[0].length - kAsinLength) < 0.01 && m_profiles[1].length > kAsinLength + 1 ? 1 : 0;
        for (const auto& [role, column] : {std::pair{Role::User, user}, {Role::Item, 1 - user}, {Role::Rating, 2}})
            assignFirst(role, {column});
    }

    const Table& m_table;
    std::vector<Profile> m_profiles;
    QStringList m_names, m_leafNames;
    std::set<Role> m_settled;
    std::set<int> m_taken;
    RoleProposal m_proposal;
};

} // namespace

QString usualNames(Role role) {
    switch (role) {
    case Role::Text:
        return "text reviewtext review reviews reviewbody reviewcontent body content comment comments commenttext "
               "feedback "
               "verbatim sentence commentaire commentaires avis texte texto resena comentario kommentar rezension "
               "recensione 评论 评论内容 评价内容 内容 短评 評論 レビュー 本文";
    case Role::Title:
        return "title reviewtitle summary headline reviewheadline subject titre titulo titel 标题";
    case Role::Rating:
        return "rating ratings stars star starrating overall overallrating reviewrating reviewscore score rate note "
               "bewertung sterne puntuacion calificacion valoracion nota voto 评分 星级 評分 評価";
    case Role::Label:
        return "label labels sentiment polarity class liked recommended recommend recommende recommande votedup target "
               "标签 情感";
    case Role::User:
        return "user userid reviewerid customerid authorid memberid uid reviewer username author customer reviewername "
               "utilisateur usuario benutzer 用户 用户名";
    case Role::Item:
        return "item itemid productid businessid parentasin asin movieid restaurantid hotelid appid bookid listingid "
               "product "
               "restaurant restaurantname business businessname hotel hotelname productname movie app sku produit "
               "producto "
               "produkt 商品 店铺";
    case Role::Time:
        return "time timestamp unixreviewtime date datetime reviewdate reviewtime createdat created publishedat posted "
               "at "
               "fecha datum data 时间 日期";
    case Role::Session:
        return "session sessionid visitid";
    case Role::Split:
        break;
    }
    return "split set partition subset fold";
}

bool isKnownColumnName(const QString& name) {
    static const QSet<QString> known = [] {
        QStringList names{"id", "name", "description", "category", "price", "prediction"};
        for (const Role role : kRoles)
            names += usualNames(role).split(' ');
        return QSet(names.begin(), names.end());
    }();
    // "Great product!" is no header, although its last word would be one.
    return known.contains(plainName(name)) && !name.endsWith('!') && !name.endsWith('.');
}

int findColumn(const QStringList& columns, const QString& names) {
    for (const QString& name : names.split(' ', Qt::SkipEmptyParts))
        for (int column = 0; column < columns.size(); ++column)
            if (plainName(columns[column]) == name)
                return column;
    return -1;
}

std::vector<std::string_view> sampleOf(const Table& table, int column) {
    std::vector<std::string_view> cells;
    for (const Record& record : table.sample())
        if (record.problem.isEmpty() && !trimmed(record.cell(column)).empty())
            cells.push_back(record.cell(column));
    return cells;
}

RoleProposal proposeRoles(const Table& table, const std::map<Role, QString>& chosen) {
    return Proposer(table, chosen).run();
}

} // namespace rl
