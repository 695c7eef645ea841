#pragma once

#include "widgets/charts/result_sections.h"

namespace corehour {

/// Why jobs wait, and where and when the cluster is short.
ResultSection waitCausesSection(const Comparison &comparison);

/// What owners, holders of allocations and the campus get. It has no table where no option has any of these.
ResultSection ownersSection(const Comparison &comparison);

} // namespace corehour
