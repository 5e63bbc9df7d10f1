#include "core/settings.h"

#include "core/error.h"

#include <QFileInfo>
#include <QJsonArray>

#include <array>
#include <cmath>

namespace rl {

QJsonValue SettingSpec::parse(const QString& text) const {
    const QString word = text.trimmed().toLower();
    switch (type) {
    case Type::Integer:
    case Type::Real: {
        bool ok = false;
        const double value = word.toDouble(&ok);
        if (ok && value >= minimum && value <= maximum && (type == Type::Real || value == std::floor(value)))
            return value;
        break;
    }
    case Type::Switch:
        if (word == "on" || word == "true" || word == "yes" || word == "1")
            return true;
        if (word == "off" || word == "false" || word == "no" || word == "0")
            return false;
        break;
    case Type::Choice:
        if (choices.contains(word))
            return word;
        break;
    case Type::File:
        if (text.isEmpty())
            return text;
        if (const QFileInfo file(text); file.isFile())
            return file.absoluteFilePath();
        throw Error(Tr::tr("There is no file “%1” for the setting %2. Check the path."), text, key);
    case Type::Text:
        return text;
    }
    throw UsageError(Tr::tr("The setting %1 cannot be “%2”. Give %3."), key, text, allowed());
}

QString SettingSpec::allowed() const {
    switch (type) {
    case Type::Integer:
        return fill(Tr::tr("a whole number from %1 to %2"), settingText(minimum), settingText(maximum));
    case Type::Real:
        return fill(Tr::tr("a number from %1 to %2"), settingText(minimum), settingText(maximum));
    case Type::Switch:
        return Tr::tr("on or off");
    case Type::Choice:
        return choices.size() == 1 ? choices.first() : fill(Tr::tr("one of %1"), choices.join(", "));
    case Type::File:
        return Tr::tr("a file");
    case Type::Text:
        break;
    }
    return Tr::tr("text");
}

QJsonObject SettingSpec::toJson() const {
    static constexpr std::array names{"integer", "real", "switch", "choice", "file", "text"};
    QJsonObject json{{"type", names.at(static_cast<std::size_t>(type))}, {"default", fallback}, {"help", help}};
    if (type == Type::Integer || type == Type::Real) {
        json["minimum"] = minimum;
        json["maximum"] = maximum;
    }
    if (type == Type::Choice)
        json["choices"] = QJsonArray::fromStringList(choices);
    return json;
}

Settings::Settings(const std::vector<SettingSpec>& specs, const SettingTexts& given) {
    for (const SettingSpec& spec : specs)
        m_values[spec.key] = given.contains(spec.key) ? spec.parse(given[spec.key]) : spec.fallback;
    for (const QString& key : given.keys())
        if (!m_values.contains(key))
            throw UsageError(Tr::tr("This model has no setting “%1”. Its settings are: %2."), key,
                             m_values.keys().join(", "));
}

SettingTexts Settings::texts() const {
    SettingTexts texts;
    for (const QString& key : m_values.keys())
        texts[key] = settingText(m_values[key]);
    return texts;
}

SettingTexts Settings::shareableTexts() const {
    SettingTexts shareable = texts();
    if (has("vectors"))
        shareable["vectors"] = QFileInfo(text("vectors")).fileName();
    return shareable;
}

QString settingText(const QJsonValue& value) {
    if (value.isBool())
        return value.toBool() ? "on" : "off";
    return value.isDouble() ? QString::number(value.toDouble(), 'f', QLocale::FloatingPointShortest) : value.toString();
}

} // namespace rl
