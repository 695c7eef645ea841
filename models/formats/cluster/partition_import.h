#pragma once

#include "models/formats/cluster/qos_book.h"

namespace corehour::cluster {

/// One entry for each partition. Listings of nodes, which may cut names, count only where nothing defines partitions.
std::vector<Entry> partitionEntries(const Records &records);

/// The cluster's preemption is given if these files settle it.
std::vector<Partition> importPartitions(const std::vector<Partition> &baseline, std::span<const Entry> entries,
                                        const std::optional<Preemption> &preemption, QosBook &qos, Findings &findings);

/// Whether the entry says that ordinary jobs do not go there.
bool isOutOfSight(const Entry &partition);

} // namespace corehour::cluster
