#include "models/next_item/subnets.h"

#include "core/tr.h"

namespace rl {

std::vector<SubnetPlan> planSubnets(const Settings& settings) {
    const QString architecture = settings.text("architecture");
    const SubnetPlan all{"joint", architecture != "feature-only", settings.isOn("text"), settings.isOn("images"),
                         settings.isOn("own_vectors")};
    if (architecture == "concatenated")
        return {all};
    std::vector<SubnetPlan> plans;
    if (all.id)
        plans.push_back({.key = "id", .id = true});
    if (all.text)
        plans.push_back({.key = "text", .text = true});
    if (all.image)
        plans.push_back({.key = "image", .image = true});
    if (all.own)
        plans.push_back({.key = "own", .own = true});
    return plans;
}

QString subnetLabel(const QString& key) {
    return key == "id"      ? Tr::tr("Ids")
           : key == "text"  ? Tr::tr("Text")
           : key == "image" ? Tr::tr("Pictures")
           : key == "own"   ? Tr::tr("Own vectors")
                            : Tr::tr("Ids and features");
}

} // namespace rl
