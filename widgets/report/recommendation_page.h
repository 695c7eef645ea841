#pragma once

#include "models/project/report_facts.h"
#include "widgets/report/page_flow.h"

namespace corehour {

/// Takes one page, whatever the options are and are called. Only the author's notes may run on to another.
void addRecommendation(PageFlow &flow, const ReportFacts &facts);

} // namespace corehour
