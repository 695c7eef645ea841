#pragma once

#include "models/project/document.h"
#include "widgets/report/table_export.h"

class QWidget;

namespace corehour {

/// Writes the document's tables in the background, and then tells the user how it went. Results go along only if they
/// are up to date.
void exportTablesOf(Document &document, const QString &path, TableFormat format, QWidget *window);

} // namespace corehour
