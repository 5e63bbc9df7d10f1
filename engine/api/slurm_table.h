#pragma once

#include "jobs/slurm.h"
#include "reports/tables.h"

namespace rl {

TextTable jobTable(std::span<const slurm::Job> jobs);

} // namespace rl
