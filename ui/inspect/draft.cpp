#include "ui/inspect/draft.h"

#include "insight/highlight.h"

namespace rl::ui {

void Draft::retype(const std::string& text) {
    const std::string before = std::exchange(review.text, text);
    if (struck.empty())
        return;
    const std::vector<HighlightedWord> was = wordsOf(before), now = wordsOf(text);
    const auto same = [&](std::size_t old, std::size_t fresh) {
        return before.compare(was[old].begin, was[old].end - was[old].begin, text, now[fresh].begin,
                              now[fresh].end - now[fresh].begin) == 0;
    };
    std::vector<bool> marks = std::exchange(struck, {});
    marks.resize(was.size());
    const std::size_t shorter = std::min(was.size(), now.size());
    std::size_t head = 0;
    for (; head < shorter && same(head, head); ++head)
        if (marks[head])
            toggle(static_cast<int>(head));
    for (std::size_t tail = 1; head + tail <= shorter && same(was.size() - tail, now.size() - tail); ++tail)
        if (marks[was.size() - tail])
            toggle(static_cast<int>(now.size() - tail));
}

void Draft::toggle(int word) {
    struck.resize(std::max<std::size_t>(struck.size(), word + 1));
    struck[word].flip();
    while (!struck.empty() && !struck.back())
        struck.pop_back();
}

} // namespace rl::ui
