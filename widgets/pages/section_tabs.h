#pragma once

#include "models/sections/outlines.h"
#include "widgets/pages/lazy_tabs.h"

namespace corehour {

/// A tab for each part that has something to say. This takes time and may run on any thread, as a tab's widgets are
/// made only when it is shown.
Result<QList<LazyTabs::Tab>> tabsOf(const std::vector<OutlinePart> &parts, const Results &results, SectionOrder order,
                                    const Progress &progress);

/// The same without waiting for the backtest: a note stands for the grade of trust, and what else needs it is left out.
Result<QList<LazyTabs::Tab>> earlyTabsOf(const std::vector<OutlinePart> &parts, const Results &results,
                                         const Progress &progress);

} // namespace corehour
