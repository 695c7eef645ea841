#pragma once

#include "models/analysis/study/tornado.h"
#include "models/project/sweep.h"
#include "widgets/charts/result_sections.h"

namespace corehour {

ResultSection sweepSection(const Sweep &sweep);

/// Tornado charts of one option. The swings of its wait may be empty.
ResultSection tornadoSection(const Outcome &outcome, const Scenario &baseline, std::span<const Swing> waitSwings);

} // namespace corehour
