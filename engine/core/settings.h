#pragma once

#include <QJsonObject>
#include <QMap>
#include <QStringList>

#include <vector>

namespace rl {

/// One setting of a model. Forms, `--set` checks and the settings diff all derive from it.
struct SettingSpec {
    enum class Type { Integer, Real, Switch, Choice, File, Text };

    QString key;
    QString label;
    QString help;
    Type type = Type::Integer;
    QJsonValue fallback;
    double minimum = 0;
    double maximum = 0;
    QStringList choices;
    /// Shown at once in the form; the others wait behind "More settings".
    bool prominent = false;

    /// Throws UsageError naming what is allowed.
    QJsonValue parse(const QString& text) const;
    QString allowed() const;
    QJsonObject toJson() const;
};

/// Values as the user typed them, by key.
using SettingTexts = QMap<QString, QString>;

/// A checked value for every setting of a model.
class Settings {
public:
    Settings() = default;
    explicit Settings(QJsonObject values) : m_values(std::move(values)) {}
    /// Defaults overridden by `given`. Throws UsageError for an unknown key or a bad value.
    Settings(const std::vector<SettingSpec>& specs, const SettingTexts& given);

    int integer(const char* key) const { return m_values[QLatin1String(key)].toInt(); }
    double real(const char* key) const { return m_values[QLatin1String(key)].toDouble(); }
    bool isOn(const char* key) const { return m_values[QLatin1String(key)].toBool(); }
    QString text(const char* key) const { return m_values[QLatin1String(key)].toString(); }
    bool has(const char* key) const { return m_values.contains(QLatin1String(key)); }
    void set(const QString& key, const QJsonValue& value) { m_values[key] = value; }

    const QJsonObject& json() const { return m_values; }
    SettingTexts texts() const;
    /// The same with files named without their folders, which are nobody else's business.
    SettingTexts shareableTexts() const;
    bool operator==(const Settings&) const = default;

private:
    QJsonObject m_values;
};

/// A value in the form that SettingSpec::parse reads.
QString settingText(const QJsonValue& value);

} // namespace rl
