#include "api/slurm_table.h"

#include "core/format.h"

namespace rl {

TextTable jobTable(std::span<const slurm::Job> jobs) {
    constexpr int kLongestError = 70;
    TextTable table{{Tr::tr("Name"), Tr::tr("Seed"), Tr::tr("Job"), Tr::tr("Epoch"), Tr::tr("Status")}};
    for (const auto& [job, planned, state, merged] : jobs)
        table.append({planned.name, toQt(planned.seed), toQt(job), decimal(state.progress.epochs(), 1),
                      merged                  ? fill(Tr::tr("Merged as run %1"), *merged)
                      : state.error.isEmpty() ? labelOf(state.status)
                                              : labelOf(state.status) + ": " + excerpt(state.error, kLongestError)});
    return table;
}

} // namespace rl
