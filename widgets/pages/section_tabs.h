#pragma once

#include "models/sections/outlines.h"
#include "widgets/pages/lazy_tabs.h"

namespace corehour {

/// By title, so that they stay open when the tabs are made anew.
using OpenFolds = std::set<std::string>;

/// A tab for each part that has something to say. This takes time and may run on any thread, as a tab's widgets are
/// made only when it is shown.
Result<QList<LazyTabs::Tab>> tabsOf(const std::vector<OutlinePart> &parts, const Results &results, SectionOrder order,
                                    const Progress &progress,
                                    const std::shared_ptr<OpenFolds> &open = std::make_shared<OpenFolds>());

} // namespace corehour
