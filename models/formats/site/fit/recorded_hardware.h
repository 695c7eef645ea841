#pragma once

#include "models/formats/site/fit/record.h"

namespace corehour::fit {

/// The listings of Grid Engine, LSF and PBS may lack queues and GPUs. Adds those that jobs used.
void completeOtherScheduler(Scenario &scenario, const Record &record, Names &sentences);

} // namespace corehour::fit
