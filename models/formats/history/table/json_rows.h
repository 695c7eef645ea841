#pragma once

#include "models/formats/history/table/job_rows.h"

// Plain JSON records, in an array or one to a line, read as a table whose headings are their keys.

namespace corehour {

/// The keys that the start of a file shows.
std::vector<std::string> jsonKeysIn(std::string_view head);
/// Whether only records of jobs would have these.
bool areKeysOfJobs(std::span<const std::string> keys);
bool startsAsJson(std::string_view head);

Result<std::unique_ptr<JobRows>> openJsonRows(LineReader &lines, const ColumnMapping &choices);

} // namespace corehour
