#pragma once

#include <QStringList>

#include <vector>

namespace rl {

/// Words for something that customers of any business judge, in English and Chinese. Counting alone would not join
/// "overpriced" to "bill", or "forever" to "queue". They are data, not interface, and are never translated.
struct Family {
    /// These can name the theme.
    QStringList nouns;
    /// These only point to it.
    QStringList pointers;
};

const std::vector<Family>& families();
/// Phrases in which a family's word means something else, such as "happy hour".
const QStringList& idioms();

} // namespace rl
