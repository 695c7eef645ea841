#pragma once

#include "models/formats/text/byte_source.h"

#include <vector>

// A path such as “bids.xlsx#Round 2” names one sheet of a workbook. The workbook's own path stands for the sheet that
// was shown when it was saved, as it does when a spreadsheet saves CSV.

namespace corehour {

/// The sheet as CSV, or the bytes of any other file.
Result<ByteSource> openFileOrSheet(const std::string &path);

/// A path for each sheet that is neither empty nor hidden, the one shown first. Just this path, unless it is that of a
/// workbook with several.
std::vector<std::string> sheetPathsOf(const std::string &path);

/// What `read` makes of the first sheet that it takes, or else its failure on the one shown.
template <typename Reader>
auto readFirstFittingSheet(const std::string &path, Reader read)
{
    const std::vector<std::string> sheets = sheetPathsOf(path);
    auto first = read(sheets.front());
    for (std::size_t index = 1; !first && index < sheets.size(); ++index) {
        if (auto other = read(sheets[index]))
            return other;
    }
    return first;
}

} // namespace corehour
