#pragma once

#include "models/common_settings.h"
#include "models/registry.h"

namespace rl {

/// bigru-attention, bilstm-attention, bigru, gru and lstm.
std::vector<ModelSpec> recurrentSpecs();
ModelSpec huapaSpec();
ModelSpec tfidfLinearSpec();
ModelSpec svmSpec();

/// The settings that the task itself reads, which every sentiment model has.
std::vector<SettingSpec> taskSettings(double balance);
/// Those, and the ones that all neural models share.
std::vector<SettingSpec> neuralSettings();
SettingSpec itemFeaturesSetting();

Block outputBlock(const Settings& settings, const QString& title, const QString& help);

} // namespace rl
