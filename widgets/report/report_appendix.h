#pragma once

#include "models/project/report_facts.h"
#include "widgets/report/page_flow.h"

namespace corehour {

/// The technical sections that the settings ask for. With none of them and no note, there is no appendix.
void addAppendix(PageFlow &flow, const ReportFacts &facts);

} // namespace corehour
