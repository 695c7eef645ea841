#pragma once

#include "models/formats/site/fit/record.h"

namespace corehour::fit {

/// Chooses between the defaults of older and newer Slurm, for settings that slurm.conf leaves out.
void settleVersionDefaults(Scenario &scenario, const Record &record, Names &sentences);

} // namespace corehour::fit
