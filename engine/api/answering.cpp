#include "api/answering.h"

namespace rl {

void forEachChunk(const std::vector<Role>& needs, ReadOptions file, const std::function<void(const RowChunk&)>& visit,
                  const Progress& progress) {
    constexpr std::size_t kChunkRows = 8192;
    const auto isNeeded = [&](Role role) { return std::ranges::count(needs, role) > 0; };
    if (!isNeeded(Role::Text))
        file.columns[Role::Text] = "";
    if (!isNeeded(Role::Session))
        file.columns[Role::Time] = "";
    ReviewReader reader(file, progress);
    if (isNeeded(Role::Text) || (reader.question() && reader.question()->topic != Question::Topic::NoUsableColumns))
        reader.requireNoQuestion();
    for (const Role role : needs)
        if (!reader.roles().contains(role))
            throw Error(Tr::tr("“%1” has no %2 column, which this run needs. Choose one (--%2)."), file.table.path,
                        keyOf(role));
    for (bool more = true; more;) {
        progress.report(Tr::tr("Scoring reviews"), reader.table().fraction());
        RowChunk chunk;
        Review review;
        QString problem;
        while (chunk.reviews.size() < kChunkRows && (more = reader.next(review, problem))) {
            chunk.reviews.push_back(std::move(review));
            chunk.problems << (problem.isEmpty() ? problem
                                                 : fill(Tr::tr("Line %1 cannot be read: %2."), reader.line(), problem));
        }
        visit(chunk);
    }
}

} // namespace rl
