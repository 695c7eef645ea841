#pragma once

#include "models/formats/site/fit/record.h"

namespace corehour::fit {

/// Moves reservations that were read with no time zone into that of the history: the one given with it, or else the one
/// in which its jobs keep to them.
void settleReservationZone(Scenario &scenario, const Record &record, Names &sentences);

/// One of unknown zone that begins or ends within a history of epoch times, if there is any.
const Reservation *reservationInDoubt(const Scenario &scenario, const Workload &workload);

} // namespace corehour::fit
