#pragma once

#include "data/readers/table.h"
#include "data/review.h"

#include <map>

namespace rl {

/// Column indices by role; a role without a column is absent.
using RoleColumns = std::map<Role, int>;

struct RoleProposal {
    RoleColumns columns;
    /// Columns that are equally likely to be the text. The user must choose if there is more than one.
    std::vector<int> textCandidates;
};

/// Proposes roles from the columns' names and first rows. `chosen` maps roles to a column name or number from 1,
/// or to "" for none. Throws Error if it names no column of the table.
RoleProposal proposeRoles(const Table& table, const std::map<Role, QString>& chosen);

/// Whether a header cell is a usual name for a column of reviews or items.
bool isKnownColumnName(const QString& name);
/// The column with the first of the space-separated plain `names` that the table has, or −1.
int findColumn(const QStringList& columns, const QString& names);
/// The usual plain names for a role, likeliest first.
QString usualNames(Role role);
/// The non-blank cells of a column in the table's sample.
std::vector<std::string_view> sampleOf(const Table& table, int column);

} // namespace rl
