#pragma once

#include "models/formats/cluster/findings.h"
#include "models/formats/cluster/records.h"
#include "models/scenario/policy/access.h"
#include "models/workload/time_zone.h"

namespace corehour::cluster {

/// With no zone, local times are read as UTC, and their zone is left open.
std::vector<Reservation> importReservations(const std::vector<Reservation> &baseline, const Records &records,
                                            const std::optional<TimeZone> &zone, Findings &findings);

} // namespace corehour::cluster
