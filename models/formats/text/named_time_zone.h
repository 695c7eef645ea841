#pragma once

#include "models/core/error.h"
#include "models/workload/time_zone.h"

namespace corehour {

/// The offsets from 1970 to 2100 of a zone in the system's database, such as Europe/Zurich.
Result<TimeZone> namedTimeZone(const std::string &name);

} // namespace corehour
