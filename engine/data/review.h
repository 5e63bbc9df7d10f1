#pragma once

#include <QString>

#include <array>
#include <cstdint>
#include <optional>
#include <string>
#include <vector>

namespace rl {

/// Where a split puts a row. The numbers are stored in projects.
enum class Part : std::uint8_t { Unused = 0, Train = 1, Valid = 2, Test = 3 };

/// What a column means.
enum class Role { Text, Title, Rating, Label, User, Item, Time, Session, Split };
inline constexpr std::array kRoles{Role::Text, Role::Title, Role::Rating,  Role::Label, Role::User,
                                   Role::Item, Role::Time,  Role::Session, Role::Split};

/// The fixed name in files and on the command line, and the name for people.
QString keyOf(Role role);
QString labelOf(Role role);
QString keyOf(Part part);
QString labelOf(Part part);

/// One row of a dataset. Strings are UTF-8, exactly as they came, and empty when absent.
struct Review {
    std::string text;
    std::string title;
    std::string user;
    std::string item;
    std::string session;
    std::string label;
    std::optional<double> rating;
    std::optional<double> time; ///< seconds since 1970, UTC
    Part split = Part::Unused;
    /// The other columns, in the order of Dataset::keptColumns; may stop early.
    std::vector<std::string> kept;

    bool operator==(const Review&) const = default;
};

struct Item {
    std::string id;
    std::string name;
    std::string description;
    std::string category;
    std::string price;
    std::string image;

    /// The facts that a classifier may use, such as "category=Thai".
    std::vector<std::string> traits() const;
};

} // namespace rl
