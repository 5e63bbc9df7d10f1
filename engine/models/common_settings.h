#pragma once

#include "core/settings.h"

/// Settings that models of several tasks have, each with that model's own default.
namespace rl::setting {

SettingSpec whole(const QString& key, const QString& label, const QString& help, int fallback, double minimum,
                  double maximum);
SettingSpec real(const QString& key, const QString& label, const QString& help, double fallback, double minimum,
                 double maximum);
SettingSpec toggle(const QString& key, const QString& label, const QString& help, bool fallback = true);
/// The first choice is the default.
SettingSpec choice(const QString& key, const QString& label, const QString& help, const QStringList& choices);
SettingSpec prominent(SettingSpec spec);

SettingSpec hidden(int fallback);
SettingSpec vectors();
SettingSpec embedding(int fallback);
SettingSpec vocabulary(int fallback);
SettingSpec maxTokens(int fallback);

struct Schedule {
    int batch;
    int epochs;
    int patience;
    double learningRate;
    double dropout;
};

/// Appends those five settings, then `precision` and `device`.
void addSchedule(std::vector<SettingSpec>& specs, const Schedule& schedule);

/// Sets `embedding` to the width of the file of word vectors, if there is one.
void reconcileVectors(Settings& settings, const SettingTexts& given);

} // namespace rl::setting
