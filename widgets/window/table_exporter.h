#pragma once

#include "models/sections/export/table_export.h"
#include "widgets/document/document.h"

class QWidget;

namespace corehour {

/// Writes the document's tables in the background, and then tells the user how it went. Results go along only if they
/// are up to date. CSV files are many, so they get a folder of their own inside the chosen one.
void exportTablesOf(Document &document, const QString &chosen, TableFormat format, QWidget *window);

} // namespace corehour
