#pragma once

#include "core/settings.h"

namespace rl {

/// The inputs that one GRU reads.
struct SubnetPlan {
    /// "id", "text", "image", "own", or "joint" for several at once.
    QString key;
    bool id = false, text = false, image = false, own = false;
};

/// GRU4Rec's settings give one subnet, of ids.
std::vector<SubnetPlan> planSubnets(const Settings& settings);
QString subnetLabel(const QString& key);

} // namespace rl
