#pragma once

#include "models/analysis/text_table.h"
#include "widgets/report/page_flow.h"

namespace corehour {

/// Breaks between rows and repeats its headings. Headings and words wrap to make room for the figures; only where
/// that is not enough are the columns of figures printed in parts, each beside the same words.
void addTable(PageFlow &flow, const TextTable &table);

} // namespace corehour
