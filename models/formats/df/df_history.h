#pragma once

#include "models/formats/text/written_time.h"
#include "models/scenario/storage/storage_history.h"

namespace corehour {

/// What a file may leave open.
struct DfOptions {
    /// Of bare numbers under a heading that names no unit, as "1K", "bytes", "TB" or "%".
    std::string unit;
    std::optional<DateOrder> dateOrder;
};

/// Reads dated `df` output, or a table made from it: a row for each reading, and the file systems either named in a
/// column or each in a column of its own. They come in the order in which they first appear.
Result<std::vector<FullnessHistory>> readDfHistory(const std::string &path, const DfOptions &options = {});

} // namespace corehour
