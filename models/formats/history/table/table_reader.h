#pragma once

#include "models/formats/history/record_file.h"

// Jobs as a table: sacct's output, parsable or of fixed width, XDMoD's export, JSON records, or any other.

namespace corehour {

/// Whether the file starts with headings that only a table of jobs would have.
bool isJobTable(std::string_view head);

/// Stops after so many rows, if that is given.
Status readTable(RecordFile &file, std::optional<std::int64_t> rowLimit = {});

} // namespace corehour
