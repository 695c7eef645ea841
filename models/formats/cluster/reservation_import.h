#pragma once

#include "models/formats/cluster/findings.h"
#include "models/formats/cluster/records.h"
#include "models/scenario/policy/access.h"
#include "models/workload/time_zone.h"

namespace corehour::cluster {

std::vector<Reservation> importReservations(const std::vector<Reservation> &baseline, const Records &records,
                                            const TimeZone &zone, Findings &findings);

} // namespace corehour::cluster
