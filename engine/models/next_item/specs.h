#pragma once

#include "models/common_settings.h"
#include "models/registry.h"

namespace rl {

ModelSpec popularitySpec();
ModelSpec itemKnnSpec();
ModelSpec gru4recSpec();
ModelSpec prnnSpec();
ModelSpec rnsSpec();

/// The setting that the task itself reads, which every next-item model has.
SettingSpec sampledEvaluationSetting();
Block rankingBlock(const QString& help);

} // namespace rl
