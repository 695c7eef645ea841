#pragma once

#include "models/project/report_facts.h"
#include "widgets/report/printed_page.h"

// Both need a QApplication, and may be called on any thread.

namespace corehour {

/// Charts are drawn on the window's thread, one in each turn of its event loop, which must be running if this is
/// another. The only failures are a stop, a missing font and a damaged logo.
Result<PrintedReport> layOutReport(const ReportFacts &facts, Paper paperChoice, const std::stop_token &stop = {});

/// A failure or a stop leaves any old file as it was.
Status writePdf(const PrintedReport &report, const QString &path, const std::stop_token &stop = {});

} // namespace corehour
