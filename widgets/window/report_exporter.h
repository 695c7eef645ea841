#pragma once

#include "widgets/document/document.h"

class QMainWindow;

namespace corehour {

/// Runs whatever the document lacks, writes its report in the background, and tells the user how it went.
/// An edit meanwhile is taken in if it needs no simulation, and else ends the export: no stale report is written.
void exportReportOf(Document &document, const QString &path, QMainWindow &window);

} // namespace corehour
