#include "insight/themes/theme.h"

#include <QJsonArray>
#include <QJsonDocument>
#include <QJsonObject>

namespace rl {

namespace {

void takeKeywords(std::vector<ThemeRule>& rules, const QStringList& taken) {
    for (ThemeRule& rule : rules)
        rule.keywords.removeIf([&](const QString& keyword) { return taken.contains(keyword, Qt::CaseInsensitive); });
    std::erase_if(rules, [](const ThemeRule& rule) { return rule.keywords.isEmpty(); });
}

} // namespace

ThemeEdits::ThemeEdits(const QByteArray& json) {
    const QJsonDocument document = QJsonDocument::fromJson(json);
    for (const QJsonValue& rule : document["themes"].toArray())
        rules.push_back({rule["name"].toString(), rule["keywords"].toVariant().toStringList(), rule["hidden"].toBool(),
                         rule["claims_all"].toBool()});
    dropped = document["dropped"].toVariant().toStringList();
    for (const QJsonValue& quote : document["quotes"].toArray())
        quotes.emplace(quote[0].toInt(), quote[1].toInt());
}

QByteArray ThemeEdits::toJson() const {
    QJsonArray themes, chosen;
    for (const ThemeRule& rule : rules)
        themes.append(QJsonObject{{"name", rule.name},
                                  {"keywords", QJsonArray::fromStringList(rule.keywords)},
                                  {"hidden", rule.hidden},
                                  {"claims_all", rule.claimsAll}});
    for (const auto& [row, begin] : quotes)
        chosen.append(QJsonArray{row, static_cast<qint64>(begin)});
    return QJsonDocument({{"themes", themes}, {"dropped", QJsonArray::fromStringList(dropped)}, {"quotes", chosen}})
        .toJson(QJsonDocument::Compact);
}

void ThemeEdits::put(const ThemeRule& rule) {
    takeKeywords(rules, rule.keywords);
    rules.push_back(rule);
}

void ThemeEdits::replace(const ThemeRule& before, const ThemeRule& after) {
    takeKeywords(rules, before.keywords);
    dropped += before.keywords;
    dropped.removeIf([&](const QString& keyword) { return after.keywords.contains(keyword); });
    put(after);
}

std::vector<ThemeRule> ThemeEdits::over(std::vector<ThemeRule> discovered) const {
    takeKeywords(discovered, dropped);
    for (const ThemeRule& rule : rules)
        takeKeywords(discovered, rule.keywords);
    discovered.insert(discovered.begin(), rules.begin(), rules.end());
    return discovered;
}

} // namespace rl
