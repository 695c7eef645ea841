#pragma once

#include "models/analysis/money/design_cost.h"
#include "models/project/report_facts.h"
#include "widgets/charts/result_sections.h"
#include "widgets/report/page_flow.h"

// What several chapters are made of.

namespace corehour {

/// What the author wrote for this chapter.
void addNotes(PageFlow &flow, const ReportFacts &facts, Chapter chapter);

/// As a numbered section. One with no chart and no row is left out.
void addResults(PageFlow &flow, const ResultSection &section);

/// One table, with a section for each design that has rows. `tableOf` must give all the same headings.
TextTable oneUnderAnother(std::span<const DesignCost> costs, TextTable (*tableOf)(const DesignCost &));

} // namespace corehour
