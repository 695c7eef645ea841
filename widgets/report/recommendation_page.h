#pragma once

#include "models/project/report_facts.h"
#include "widgets/report/page_flow.h"

namespace corehour {

/// Takes one page, whatever the options are called. Only the author's notes, or a table of more than a dozen options,
/// may run on.
void addRecommendation(PageFlow &flow, const ReportFacts &facts);

} // namespace corehour
