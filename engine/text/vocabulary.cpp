#include "text/vocabulary.h"

#include "core/random.h"
#include "core/tr.h"

#include <algorithm>

namespace rl {

Vocabulary::Vocabulary(const QJsonArray& words) {
    for (const QJsonValue& word : words)
        add(word.toString().toStdString());
}

QJsonArray Vocabulary::toJson() const {
    QJsonArray words;
    for (const std::string& word : m_words)
        words.append(toQt(word));
    return words;
}

qsizetype Vocabulary::slotOf(std::string_view word) const {
    const qsizetype mask = m_slots.size() - 1;
    auto slot = static_cast<qsizetype>(std::hash<std::string_view>()(word) & mask);
    while (m_slots[slot] != kAbsent && m_words[m_slots[slot]] != word)
        slot = (slot + 1) & mask;
    return slot;
}

int Vocabulary::find(std::string_view word) const {
    return m_slots[slotOf(word)];
}

int Vocabulary::add(std::string_view word) {
    const qsizetype slot = slotOf(word);
    if (m_slots.at(slot) != kAbsent)
        return m_slots.at(slot);
    m_slots[slot] = size();
    m_words.emplace_back(word);
    if (2 * m_words.size() > m_slots.size()) {
        m_slots.fill(kAbsent, 4 * m_slots.size());
        for (int id = 0; id < size(); ++id)
            m_slots[slotOf(m_words[id])] = id;
    }
    return size() - 1;
}

std::vector<int> Vocabulary::translate(const Vocabulary& other, int absent) const {
    std::vector<int> ids;
    ids.reserve(other.m_words.size());
    for (const std::string& word : other.m_words) {
        const int id = find(word);
        ids.push_back(id == kAbsent ? absent : id);
    }
    return ids;
}

void Vocabulary::addCommonest(const Vocabulary& source, std::span<const int> counts, int minimumCount, int limit) {
    std::vector<int> order = indices(counts.size());
    std::erase_if(order, [&](int id) { return counts[id] < minimumCount; });
    std::ranges::sort(
        order, [&](int a, int b) { return counts[a] != counts[b] ? counts[a] > counts[b] : source[a] < source[b]; });
    for (const int id : order)
        if (size() < limit)
            add(source[id]);
}

} // namespace rl
