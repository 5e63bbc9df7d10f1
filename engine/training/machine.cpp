#include "training/machine.h"

#include "core/format.h"
#include "core/platform.h"
#include "models/registry.h"
#include "nn/hardware.h"

namespace rl {

double memoryNeeded(const Run& run, const Dataset& dataset) {
    constexpr double kProgram = 3e8, kPerRow = 400, kPerText = 600; // a text of 150 words
    const ModelSpec& spec = findModel(run.model);
    return kProgram + kPerRow * dataset.rows + (spec.needsColumn(Role::Text) ? kPerText * dataset.rowsWithText : 0) +
           spec.memory(run.settings, dataset.rows);
}

void requireFittingMachine(const Run& run, const Dataset& dataset) {
    nn::requireDevice(run.settings.text("device"));
    if (const double bytes = memoryNeeded(run, dataset); bytes > platform::physicalMemoryBytes())
        throw Error(Tr::tr("This run needs about %1 GB of memory, and the machine has %2 GB. Lower batch, hidden, "
                           "max_tokens or vocabulary."),
                    decimal(bytes / 1e9, 1), decimal(platform::physicalMemoryBytes() / 1e9, 1));
}

} // namespace rl
