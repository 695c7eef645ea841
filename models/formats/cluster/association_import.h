#pragma once

#include "models/formats/cluster/qos_book.h"

namespace corehour::cluster {

/// The tree in depth-first order, each association holding only what it does not inherit. Accounts are named in lower
/// case, as Slurm stores them.
std::vector<Association> importAssociations(const std::vector<Association> &baseline,
                                            const std::vector<Partition> &partitions, const Records &records,
                                            QosBook &qos, Findings &findings);

} // namespace corehour::cluster
