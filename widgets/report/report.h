#pragma once

#include "models/analysis/comparison.h"
#include "models/project/studies.h"

#include <QPageSize>

namespace corehour {

/// Letter in the countries that use it, else A4.
QPageSize::PageSizeId localPaper();

/// The comparison must be the project's current one. Needs a QApplication. A failure leaves any old file as it was.
Status writeReport(const Project &project, const Comparison &comparison, const SideStudies &studies,
                   const QString &path, QPageSize::PageSizeId paper);

} // namespace corehour
