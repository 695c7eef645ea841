#pragma once

#include "models/analysis/text_table.h"
#include "widgets/report/page_flow.h"

namespace corehour {

/// Breaks between rows and repeats its headings. One with too many columns of figures is printed in parts.
void addTable(PageFlow &flow, const TextTable &table);

} // namespace corehour
