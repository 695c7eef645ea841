#pragma once

#include "models/formats/history/history_options.h"
#include "models/workload/workload.h"

namespace corehour {

/// What a page for mapping columns shows. The meanings to choose from are mappableColumns().
struct TablePreview {
    std::vector<std::string> headings;
    /// The first rows, each with a cell for every heading.
    std::vector<std::vector<std::string>> rows;
    /// The options' choices, and guesses for the rest, each with its unit where the column has units.
    ColumnMapping mapping;
    /// Those rows as jobs, with the assumptions made in the origin's notes, or why they cannot be read.
    Result<Workload> jobs;
};

/// Quick enough to call after each change to the options. Fails if the file is not a table.
Result<TablePreview> previewTable(const std::string &path, const HistoryOptions &options, std::int64_t rowCount = 20);

} // namespace corehour
