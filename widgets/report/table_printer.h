#pragma once

#include "models/core/table.h"
#include "widgets/report/page_flow.h"

namespace corehour {

/// Breaks between rows and repeats its headings. Headings and words wrap to make room for the figures. A table that is
/// still too wide is set in smaller type, or with its rows as columns, or in parts that each repeat the words.
void addTable(PageFlow &flow, const Table &table);

} // namespace corehour
