#pragma once

#include "models/sections/report/report_content.h"
#include "widgets/report/page_flow.h"

namespace corehour {

/// Lays out the chapters, and returns the place of the page that follows the recommendation. That takes one page,
/// whatever the options are called. Only the author's notes may run on.
std::size_t addChapters(PageFlow &flow, const ReportContent &content);

} // namespace corehour
