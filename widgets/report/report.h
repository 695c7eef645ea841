#pragma once

#include "models/project/results.h"
#include "widgets/report/printed_page.h"

// Both need a QApplication, and may be called on any thread.

namespace corehour {

/// Charts are drawn on the window's thread, one in each turn of its event loop, which must be running if this is
/// another. The only failures are a stop, a missing font and a damaged logo. The paper is the plan's by default.
Result<PrintedReport> layOutReport(const Results &results, std::optional<Paper> paperChoice = {},
                                   const Progress &progress = {});

/// A failure or a stop leaves any old file as it was.
Status writePdf(const PrintedReport &report, const QString &path, const std::stop_token &stop = {});

} // namespace corehour
