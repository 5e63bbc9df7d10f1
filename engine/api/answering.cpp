#include "api/answering.h"

namespace rl {

void forEachChunk(const TrainedModel& model, ReadOptions file, const std::function<void(const RowChunk&)>& visit,
                  const Progress& progress) {
    constexpr std::size_t kChunkRows = 8192;
    // Dates play no part, so an ambiguous one must not stand in the way.
    file.columns[Role::Time] = "";
    ReviewReader reader(file, progress);
    reader.requireNoQuestion();
    if (!reader.roles().contains(Role::Text))
        throw Error(Tr::tr("“%1” has no text for %2 to read. Choose its text column (--text)."), file.table.path,
                    model.run.model);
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
