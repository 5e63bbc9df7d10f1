#pragma once

#include "models/registry.h"

namespace rl {

ModelSpec biasesSpec();
ModelSpec mfSpec();
ModelSpec tarmfSpec();
ModelSpec multiTaskSpec();

SettingSpec factorsSetting();
/// The last box of every rating model's diagram.
Block ratingBlock();

} // namespace rl
