#pragma once

#include "models/scenario/plan/scenario.h"

namespace corehour::test {

/// A cluster that uses everything Slurm can be told, with values that Slurm keeps exactly.
Scenario randomCluster(std::uint32_t seed);

/// With a type and a group for each node, and no ids, names or order but Slurm's, so that clusters can be compared.
Scenario asSlurmSeesIt(const Scenario &scenario);

} // namespace corehour::test
