#include "data/review.h"

#include "core/tr.h"
#include "data/cells.h"

#include <QRegularExpression>

#include <cmath>

namespace rl {

QString keyOf(Role role) {
    static constexpr std::array keys{"text", "title", "rating", "label", "user", "item", "time", "session", "split"};
    return keys.at(static_cast<std::size_t>(role));
}

QString labelOf(Role role) {
    const std::array labels{Tr::tr("Text"), Tr::tr("Title"), Tr::tr("Rating"),  Tr::tr("Label"), Tr::tr("User"),
                            Tr::tr("Item"), Tr::tr("Time"),  Tr::tr("Session"), Tr::tr("Split")};
    return labels.at(static_cast<std::size_t>(role));
}

QString keyOf(Part part) {
    static constexpr std::array keys{"", "train", "valid", "test"};
    return keys.at(static_cast<std::size_t>(part));
}

QString labelOf(Part part) {
    const std::array labels{Tr::tr("Not used"), Tr::tr("Training"), Tr::tr("Validation"), Tr::tr("Test")};
    return labels.at(static_cast<std::size_t>(part));
}

std::vector<std::string> Item::traits() const {
    static const QRegularExpression separators("[|,\n]");
    std::vector<std::string> traits;
    for (const QString& part : toQt(category).split(separators, Qt::SkipEmptyParts))
        traits.push_back("category=" + part.trimmed().toStdString());
    // Amounts fall into bands that double; "$$" is a band already.
    if (const std::optional<Score> amount = parseScore(price))
        traits.push_back(
            "price<" + std::to_string(std::lround(std::exp2(std::floor(std::log2(std::max(1.0, amount->value))) + 1))));
    else if (!price.empty())
        traits.push_back("price=" + price);
    return traits;
}

} // namespace rl
