#pragma once

#include <QJsonArray>
#include <QList>

#include <span>
#include <string>
#include <string_view>
#include <vector>

namespace rl {

/// Distinct strings, numbered in the order that they were added. Copies share their memory until one changes.
class Vocabulary {
public:
    static constexpr int kAbsent = -1;

    Vocabulary() = default;
    explicit Vocabulary(const QJsonArray& words);
    QJsonArray toJson() const;

    /// The id of `word`, new if need be.
    int add(std::string_view word);
    int find(std::string_view word) const;
    const std::string& operator[](int id) const { return m_words[id]; }
    int size() const { return static_cast<int>(m_words.size()); }

    /// For each word of `other`, its id here or `absent`.
    std::vector<int> translate(const Vocabulary& other, int absent = kAbsent) const;
    /// Adds the commonest words of `source` with at least `minimumCount`, until this holds `limit`.
    void addCommonest(const Vocabulary& source, std::span<const int> counts, int minimumCount, int limit);

private:
    qsizetype slotOf(std::string_view word) const;

    QList<std::string> m_words;
    /// Open addressing over ids: a lookup per token is the hot spot of tokenising.
    QList<int> m_slots = QList<int>(64, kAbsent);
};

} // namespace rl
