#pragma once

#include "models/project/report_facts.h"
#include "widgets/report/page_flow.h"

namespace corehour {

/// Those between the recommendation and the appendix that the settings ask for.
void addChapters(PageFlow &flow, const ReportFacts &facts);

} // namespace corehour
